import { RELICS } from "../../dist/games/fortress/rules/position.js";
import { MADE_UP, writeGarden } from "./adventures.mjs";
import { median, reportTenfold } from "./figures.mjs";
import { screensOn } from "./rooms.mjs";
import { measureServer } from "./servers.mjs";

const TRIES = 5;

export const title = "The slowest Fortress move with every relic, on a map of ten times the spaces (medians)";

async function slowestMove(server) {
  const { id, links } = await server.post("/api/tables", {
    game: MADE_UP,
    seed: "bench",
    setup: { practice: MADE_UP },
  });
  const path = `/api/tables/${id}`;
  let { revision } = JSON.parse(await server.get(path));
  const send = async (route, command) => {
    ({ revision } = await server.post(`${path}/${route}`, { revision, command }));
  };
  const offered = async () => JSON.parse(await server.get(path)).moves.map(({ command }) => command);
  while (!(await offered()).some(({ type }) => type === "move")) await send("commands", (await offered())[0]);
  for (const relic of RELICS) await send("commands", { type: "give", relic });

  const time = await screensOn(server, links, ["hero"]);
  const timeOf = async (command) => {
    const times = [];
    for (let count = 0; count < TRIES; count++) {
      times.push((await time(() => send("commands", command))).ms);
      await time(() => send("undo"));
    }
    return median(times);
  };
  // A plain move, and taking each relic in hand, which works out all that it allows.
  const commands = await offered();
  const times = [await timeOf(commands.find(({ type }) => type === "move"))];
  for (const command of commands.filter(({ type }) => type === "use")) times.push(await timeOf(command));
  if (times.length === 1) throw new Error("No relic could be used, so there is nothing to time.");
  return Math.max(...times);
}

export async function measure() {
  await reportTenfold("an open garden", 64, "spaces", (spaces) =>
    measureServer({ stories: writeGarden(Math.round(Math.sqrt(spaces))) }, slowestMove),
  );
}
