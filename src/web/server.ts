import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Refusal } from "../core/refusal.js";
import { errorCode } from "../table/files.js";
import { lockFolder } from "../table/lock.js";
import type { Shelf } from "../table/shelf.js";
import { Tables } from "../table/tables.js";
import { Doorkeeper, keyIn } from "./access.js";
import { createApp } from "./app.js";
import { LiveScreens } from "./live.js";

const LOOPBACK = "127.0.0.1";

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
  close(): Promise<void>;
}

async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const cause = { EADDRINUSE: "is already in use", EACCES: "is not open to this user" }[errorCode(error) ?? ""];
    if (!cause) throw error;
    const another = `--port ${port < 1024 || port === 65_535 ? 8080 : port + 1}`;
    throw new Refusal(
      "invalid",
      `Port ${port} ${cause}. Choose another with ${another} (in a checkout: npm start -- ${another}).`,
    );
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const unlock = lockFolder(options.dataFolder);
  try {
    const key = options.key ?? (await keyIn(options.dataFolder));
    const doorkeeper = new Doorkeeper(key);
    const tables = new Tables(options.dataFolder, options.shelf);
    const server = createServer(createApp(tables, doorkeeper));
    const port = await listen(server, options.port, options.lan ? "0.0.0.0" : LOOPBACK);
    const screens = new LiveScreens(server, tables, doorkeeper);
    const origin = `http://${LOOPBACK}:${port}`;
    return {
      origin,
      link: `${origin}/?key=${encodeURIComponent(key)}`,
      async close(): Promise<void> {
        server.close();
        await tables.settled();
        screens.close();
        server.closeAllConnections();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
