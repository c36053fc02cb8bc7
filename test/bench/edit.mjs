import { setTimeout } from "node:timers/promises";
import { KINDS, MADE_UP, writeAdventure } from "./adventures.mjs";
import { medianTime, reportTenfold } from "./figures.mjs";
import { measureServer } from "./servers.mjs";

const EDITS = 3;
const ASK_EVERY = 10;

export const title = "From saving an edit to a new table of it, in an adventure of ten times the size (medians)";

async function untilPlayable(server, title) {
  for (;;) {
    const game = JSON.parse(await server.get("/api/games")).find(({ id }) => id === MADE_UP);
    if (game?.fault) throw new Error(game.fault);
    if (game?.title === title && !game.compiling) return server.post("/api/tables", { game: MADE_UP });
    await setTimeout(ASK_EVERY);
  }
}

function edit(kind, size) {
  const { folder, retitle } = writeAdventure(kind, size);
  return measureServer({ stories: folder }, async (server) => {
    await untilPlayable(server, "First draft");
    return medianTime(EDITS, (count) => {
      retitle(`Draft ${count}`);
      return untilPlayable(server, `Draft ${count}`);
    });
  });
}

export async function measure() {
  for (const kind of KINDS) await reportTenfold(kind.name, kind.size, kind.unit, (size) => edit(kind, size));
}
