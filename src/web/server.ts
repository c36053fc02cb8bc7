import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Writer } from "../table/durable.js";
import { lockFolder } from "../table/lock.js";
import type { Shelf } from "../table/shelf/shelf.js";
import { type Compiler, Workshop } from "../table/shelf/workshop.js";
import { Tables } from "../table/tables.js";
import { Doorkeeper, keyIn } from "./access.js";
import { createApp } from "./app.js";
import { LiveScreens } from "./live.js";
import { LOOPBACK, Network } from "./network.js";

/** A story that takes longer than this to compile joins Home when it is ready. */
const LONGEST_WAIT_FOR_STORIES = 10_000;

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
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const unlock = await lockFolder(options.dataFolder);
  const { shelf, compiler, dataFolder, stories } = options;
  const workshop = new Workshop(shelf, compiler, join(dataFolder, "stories"), stories === undefined ? [] : [stories]);
  try {
    await workshop.open();
    await Promise.race([workshop.refresh(), setTimeout(LONGEST_WAIT_FOR_STORIES, null, { ref: false })]);
    const key = options.key ?? keyIn(options.dataFolder);
    const doorkeeper = new Doorkeeper(key);
    const tables = new Tables(options.dataFolder, options.shelf, options.writer);
    const server = createServer();
    const network = new Network(server, options.dataFolder);
    const screens = new LiveScreens(server, tables, doorkeeper, network);
    server.on("request", createApp(tables, doorkeeper, screens, workshop));
    await network.open(options.port, options.lan);
    const showEdits = (): void => screens.refreshAll();
    shelf.on("change", showEdits);
    const origin = `http://${LOOPBACK}:${network.port}`;
    return {
      origin,
      link: `${origin}/?key=${encodeURIComponent(key)}`,
      network,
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
