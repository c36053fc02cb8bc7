import { createServer } from "node:http";
import { join } from "node:path";
import type { Catalog } from "../catalog/catalog.js";
import type { Compiler } from "../catalog/compile-queue.js";
import { CatalogWatcher } from "../catalog/watcher.js";
import { lockFolder } from "../storage/lock.js";
import { Studio, type StudioThreads } from "../studio/studio.js";
import { Parties } from "../table/party/parties.js";
import { PartyRecorder } from "../table/party/recorder.js";
import { Tables } from "../table/tables.js";
import type { Writer } from "../util/fs/durable.js";
import { keyIn, NarratorAuth } from "./access.js";
import { createApp } from "./app.js";
import { Gate } from "./gate/gate.js";
import { LiveScreens } from "./live/sockets.js";
import { LOOPBACK, Network } from "./network.js";

/** Node's own limit on a whole request is five minutes, and a large import over weak Wi-Fi can take longer. */
const TIMEOUTS = { headersTimeout: 60_000, requestTimeout: 60 * 60_000 };

export interface ServerOptions {
  catalog: Catalog;
  dataFolder: string;
  port: number;
  lan: boolean;
  publicUrl?: URL | undefined;
  proxyPort?: number | undefined;
  key?: string | undefined;
  /** The Narrator's own adventures, besides those in the data folder. */
  stories?: string | undefined;
  compiler: Compiler;
  writer: Writer;
  studioThreads: StudioThreads;
}

export interface RunningServer {
  origin: string;
  /** Opens the home page as the Narrator. */
  link: string;
  network: Network;
  /** Settles once the Narrator's own adventures have compiled. The server answers meanwhile. */
  compiled: Promise<unknown>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const unlock = await lockFolder(options.dataFolder);
  const { catalog, compiler, dataFolder, stories } = options;
  const watcher = new CatalogWatcher(
    catalog,
    compiler,
    join(dataFolder, "stories"),
    stories === undefined ? [] : [stories],
  );
  try {
    await watcher.open();
    const key = options.key ?? keyIn(options.dataFolder);
    const auth = new NarratorAuth(key);
    const tables = new Tables(options.dataFolder, options.catalog, options.writer);
    const recorder = new PartyRecorder(tables, new Parties(dataFolder, catalog));
    const server = createServer(TIMEOUTS);
    const network = new Network(server, options.dataFolder);
    const gate = new Gate(network);
    const screens = new LiveScreens(server, tables, auth, network, gate);
    const studio = new Studio(catalog, watcher, join(dataFolder, "history"), options.studioThreads);
    server.on("request", createApp(tables, auth, screens, watcher, studio, recorder));
    try {
      if (options.publicUrl) await network.openToProxy(options.publicUrl, options.proxyPort);
      await network.open(options.port, options.lan);
    } catch (error) {
      // One port may be open though the other was busy.
      network.close();
      throw error;
    }
    const showEdits = (): void => screens.refreshAll();
    catalog.on("change", showEdits);
    watcher.refresh();
    const origin = `http://${LOOPBACK}:${network.port}`;
    return {
      origin,
      link: `${origin}/?key=${encodeURIComponent(key)}`,
      network,
      compiled: Promise.all(watcher.queue.compiling.map(({ id }) => watcher.queue.ready(id))),
      async close(): Promise<void> {
        catalog.off("change", showEdits);
        screens.close();
        gate.waitingRoom.close();
        await studio.stopTrials();
        await watcher.close();
        await tables.close();
        await recorder.parties.idle();
        network.close();
        unlock();
      },
    };
  } catch (error) {
    await watcher.close();
    unlock();
    throw error;
  }
}
