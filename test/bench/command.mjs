import { reportRatio } from "./figures.mjs";
import { stories } from "./games.mjs";
import { baselineRoom, ourRoom } from "./rooms.mjs";
import { startBaseline, startOurs } from "./servers.mjs";

const LEAST_COMMANDS = 100;
/** Each has new servers, so none is warmer than a Narrator's. */
const SITTINGS = 5;

export const title = "From a command to the last of eight screens, against the baseline (medians)";

async function sit(game, ours, theirs) {
  const servers = await Promise.all([startOurs({ stories }), startBaseline()]);
  const [room, bare] = [await ourRoom(servers[0], game, 0), await baselineRoom(servers[1])];
  const { length } = game.commands;
  const enough = ours.length + Math.ceil(LEAST_COMMANDS / length) * length;
  while (ours.length < enough) {
    const step = await room.next();
    // Turn and turn about, so that whatever else the machine is doing slows both alike.
    const echo = await bare.echo(step);
    if (step.route === "undo") continue;
    ours.push(step.ms);
    theirs.push(echo.ms);
  }
  await Promise.all(servers.map((server) => server.stop()));
}

export async function measure({ games }) {
  for (const game of games) {
    const [ours, theirs] = [[], []];
    for (let count = 0; count < SITTINGS; count++) await sit(game, ours, theirs);
    reportRatio(game.name, ours, theirs, 2, `, ${game.seats.length} on phones`);
  }
}
