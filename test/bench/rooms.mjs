import { once } from "node:events";
import { WebSocket } from "ws";
import { exportAt } from "./games.mjs";
import { AS_NARRATOR } from "./servers.mjs";

const SCREENS = 8;

/** Opens these feeds, and gives a way to time a request from its sending to the last push that it causes. */
async function watching({ origin }, paths) {
  const sockets = paths.map((path) => new WebSocket(origin.replace("http", "ws") + path, { headers: AS_NARRATOR }));
  let heard = { at: 0, bytes: 0, pushes: 0 };
  for (const socket of sockets) {
    socket.on("message", ({ length }) => {
      heard = { at: performance.now(), bytes: heard.bytes + length, pushes: heard.pushes + 1 };
    });
  }
  // A screen that has not changed is sent nothing. A pong comes after whatever was sent, so it shows that all is in.
  const settle = () => Promise.all(sockets.map((socket) => socket.ping() ?? once(socket, "pong")));
  await Promise.all(sockets.map((socket) => once(socket, "message")));
  await settle();
  return async (send) => {
    heard = { at: 0, bytes: 0, pushes: 0 };
    const sentAt = performance.now();
    await send();
    await settle();
    if (heard.pushes === 0) throw new Error("A command reached no screen, so there is nothing to time.");
    return { ms: heard.at - sentAt, bytes: Math.round(heard.bytes / heard.pushes) };
  };
}

/** A console, a TV and a phone for each seat. More TVs make up the eight screens. */
export async function screensOn(server, links, seats) {
  const paths = [`${links.console}/feed`];
  for (const seat of seats) paths.push(`${(await server.post(`${links.join}/seats`, { seat })).link}/feed`);
  return watching(server, [...paths, ...Array(SCREENS - paths.length).fill(links.feed)]);
}

/** A table at that step, with its eight screens. */
export async function ourRoom(server, recording, step) {
  const table = await server.post("/api/tables/import", await exportAt(server, recording, step));
  const time = await screensOn(
    server,
    table.links,
    recording.seats.map(({ id }) => id),
  );
  let { revision } = JSON.parse(await server.get(`/api/tables/${table.id}`));
  let played = 0;
  let isRewinding = false;
  return {
    /** Plays the recording to its end, undoes it to its start, and so on for ever. */
    async next() {
      const route = isRewinding ? "undo" : "commands";
      const body = isRewinding ? { revision } : { revision, command: recording.commands[played] };
      const timing = await time(async () => {
        ({ revision } = await server.post(`/api/tables/${table.id}/${route}`, body));
      });
      played += isRewinding ? -1 : 1;
      if (played === 0 || played === recording.commands.length) isRewinding = !isRewinding;
      return { ...timing, route, body };
    },
  };
}

export async function baselineRoom(server) {
  const time = await watching(server, Array(SCREENS).fill("/"));
  return { echo: ({ body, bytes }) => time(() => server.post(`/commands?bytes=${bytes}`, body)) };
}
