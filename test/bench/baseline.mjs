// The least that any server could do for a command: take the POST, flush a file, and tell eight sockets.
import { open, rename } from "node:fs/promises";
import { join } from "node:path";
import express from "express";
import { WebSocketServer } from "ws";

const [folder] = process.argv.slice(2);
const SAVE = "x".repeat(16 * 1024);

async function flush(path, flags, content) {
  const handle = await open(path, flags);
  if (content) await handle.writeFile(content);
  await handle.sync();
  await handle.close();
}

const app = express();
app.get("/", (_, response) => response.send("<!doctype html><title>Baseline</title>"));
app.post("/commands", express.json(), async (request, response) => {
  await flush(join(folder, "draft"), "w", SAVE);
  await rename(join(folder, "draft"), join(folder, "save"));
  if (process.platform !== "win32") await flush(folder, "r");
  const message = "x".repeat(Number(request.query.bytes));
  for (const socket of sockets.clients) socket.send(message);
  response.json({ revision: request.body.revision + 1 });
});
const server = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
const sockets = new WebSocketServer({ server });
sockets.on("connection", (socket) => socket.send("{}"));
