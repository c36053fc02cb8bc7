import { createServer } from "node:http";
import { lockFolder } from "../table/lock.js";
import type { Shelf } from "../table/shelf.js";
import { Tables } from "../table/tables.js";
import { Doorkeeper, keyIn } from "./access.js";
import { createApp } from "./app.js";
import { LiveScreens } from "./live.js";
import { LOOPBACK, Network } from "./network.js";

export interface ServerOptions {
  shelf: Shelf;
  dataFolder: string;
  port: number;
  lan: boolean;
  key?: string | undefined;
}

export interface RunningServer {
  origin: string;
  /** Opens the home page as the Narrator. */
  link: string;
  network: Network;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const unlock = lockFolder(options.dataFolder);
  try {
    const key = options.key ?? (await keyIn(options.dataFolder));
    const doorkeeper = new Doorkeeper(key);
    const tables = new Tables(options.dataFolder, options.shelf);
    const server = createServer();
    const network = new Network(server, options.dataFolder);
    const screens = new LiveScreens(server, tables, doorkeeper, network);
    server.on("request", createApp(tables, doorkeeper, screens));
    await network.open(options.port, options.lan);
    const origin = `http://${LOOPBACK}:${network.port}`;
    return {
      origin,
      link: `${origin}/?key=${encodeURIComponent(key)}`,
      network,
      async close(): Promise<void> {
        screens.close();
        await tables.close();
        network.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
