import { createServer } from "node:http";
import { join } from "node:path";
import type { Writer } from "../table/durable.js";
import { lockFolder } from "../table/lock.js";
import type { Compiler } from "../table/shelf/compile-queue.js";
import type { Shelf } from "../table/shelf/shelf.js";
import { Workshop } from "../table/shelf/workshop.js";
import { Tables } from "../table/tables.js";
import { Doorkeeper, keyIn } from "./access.js";
import { createApp } from "./app.js";
import { LiveScreens } from "./live.js";
import { LOOPBACK, Network } from "./network.js";

/** Node's own limit on a whole request is five minutes, and a large import over weak Wi-Fi can take longer. */
const TIMEOUTS = { headersTimeout: 60_000, requestTimeout: 60 * 60_000 };

export interface ServerOptions {
  shelf: Shelf;
  dataFolder: string;
  port: number;
  lan: boolean;
  key?: string | undefined;
  /** The Narrator's own adventures, besides those in the data folder. */
  stories?: string | undefined;
  compiler: Compiler;
  writer: Writer;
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
  const { shelf, compiler, dataFolder, stories } = options;
  const workshop = new Workshop(shelf, compiler, join(dataFolder, "stories"), stories === undefined ? [] : [stories]);
  try {
    await workshop.open();
    const key = options.key ?? keyIn(options.dataFolder);
    const doorkeeper = new Doorkeeper(key);
    const tables = new Tables(options.dataFolder, options.shelf, options.writer);
    const server = createServer(TIMEOUTS);
    const network = new Network(server, options.dataFolder);
    const screens = new LiveScreens(server, tables, doorkeeper, network);
    server.on("request", createApp(tables, doorkeeper, screens, workshop));
    await network.open(options.port, options.lan);
    const showEdits = (): void => screens.refreshAll();
    shelf.on("change", showEdits);
    workshop.refresh();
    const origin = `http://${LOOPBACK}:${network.port}`;
    return {
      origin,
      link: `${origin}/?key=${encodeURIComponent(key)}`,
      network,
      compiled: Promise.all(workshop.queue.compiling.map(({ id }) => workshop.queue.ready(id))),
      async close(): Promise<void> {
        shelf.off("change", showEdits);
        screens.close();
        await workshop.close();
        await tables.close();
        network.close();
        unlock();
      },
    };
  } catch (error) {
    await workshop.close();
    unlock();
    throw error;
  }
}
