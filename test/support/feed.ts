import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";

/** Opens a live feed, and waits for its first push. It rejects with the status if the server refuses. */
export async function watch({ origin, ca }, path, headers = {}) {
  const socket = new WebSocket(origin.replace("http", "ws") + path, { headers, ca });
  onTestFinished(() => socket.terminate());
  const pushes = [];
  socket.on("error", () => undefined);
  socket.on("message", (data) => pushes.push(String(data)));
  await once(socket, "message");
  return {
    socket,
    /** All that was pushed since the last call. A pong comes after whatever was sent before it, so nothing is timed. */
    async take() {
      socket.ping();
      await once(socket, "pong");
      return pushes.splice(0);
    },
  };
}
