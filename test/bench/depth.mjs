import { reportRatio } from "./figures.mjs";
import { stories } from "./games.mjs";
import { ourRoom } from "./rooms.mjs";
import { startOurs } from "./servers.mjs";

const MOVES_A_LAP = 30;
const LAPS = 2;

export const title = "The same commands, and undoing them, at step 10,000 against step 100 (medians)";

export async function measure({ games }) {
  for (const game of games) {
    const server = await startOurs({ stories });
    const opening = { ...game, commands: game.commands.slice(0, MOVES_A_LAP) };
    const sides = [];
    for (const step of [10_000, 100]) {
      sides.push({ room: await ourRoom(server, opening, step), commands: [], undo: [] });
    }
    for (let turn = 0; turn < 2 * LAPS * MOVES_A_LAP; turn++) {
      // Whichever goes second finds the code warm, so they take turns to.
      for (const side of turn % 2 ? sides.toReversed() : sides) {
        const { route, ms } = await side.room.next();
        side[route].push(ms);
      }
    }
    const [late, early] = sides;
    reportRatio(game.name, late.commands, early.commands, 1.3);
    reportRatio(`${game.name}, undo`, late.undo, early.undo, 1.3);
    await server.stop();
  }
}
