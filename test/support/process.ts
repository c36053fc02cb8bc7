import { Agent, request } from "node:http";
import { onTestFinished } from "vitest";
import { launch, linkOf } from "./cli.js";
import { KEY, scratchFolder } from "./server.js";

/** The built server in a process of its own, on the loopback, and a client that sends whatever it is given. */
export async function serveApart(args = [], nodeArgs = []) {
  const dataFolder = scratchFolder();
  const running = launch(["--port", "0", "--no-open", "--data", dataFolder, ...args], KEY, undefined, nodeArgs);
  const { origin, hostname, port } = await linkOf(running);
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());

  const send = (method, path, body, headers = {}) =>
    new Promise((resolve, reject) => {
      const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body) ?? "");
      const usual = { authorization: `Bearer ${KEY}`, "content-length": bytes.length };
      const options = { hostname, port, agent, method, path, headers: { ...usual, ...headers } };
      const sending = request(options, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        const isJson = text && response.headers["content-type"]?.includes("json");
        resolve({ status: response.statusCode, text, body: isJson ? JSON.parse(text) : undefined });
      });
      sending.on("error", (error) => reject(new Error(`${method} ${path}: ${error}\n${running.output.stderr}`)));
      sending.end(bytes);
    });
  return {
    ...running,
    origin,
    dataFolder,
    send,
    get: (path) => send("GET", path),
    post: (path, body) => send("POST", path, body),
  };
}
