import { join } from "node:path";
import { Catalog, OWN_STORIES } from "../../dist/catalog/catalog.js";
import { Chance } from "../../dist/engine/chance.js";
import { libraryOf } from "../../dist/engine/editions.js";
import { GAMES } from "../../dist/games/index.js";
import { botNamed } from "../../dist/simulate/run.js";
import { STEPS_A_PAGE } from "../../dist/storage/timeline.js";
import { compress } from "../../dist/util/compress.js";
import { PACKAGE_ROOT } from "../../dist/util/package-root.js";
import { newFolder, startOurs } from "./servers.mjs";

const SEED = "bench";
const MOST_PLAYERS = 6;
/** The other games take their players as newcomers, or are for one. */
const SETUPS = { dreamscape: { heroes: MOST_PLAYERS } };
const MOST_MOVES = 200;

/** We ship no plain ink story, so the server is given this one as `--stories`. */
export const stories = join(PACKAGE_ROOT, "test", "fixtures", "ferry");

const catalog = new Catalog(GAMES).load(OWN_STORIES).load(stories);

function adventureOf(game) {
  const found = [...catalog.latest].find(([, edition]) => edition.game === game.id);
  if (!found) throw new Error(`No adventure is for ${game.id}, so it cannot be measured. Add one under stories.`);
  return found;
}

/** One game by the bot, worked out beforehand so that its thinking is not timed. It seats all the players that it can. */
function recordingOf(game) {
  const [adventure, edition] = adventureOf(game);
  const world = { chance: Chance.seeded(SEED), library: libraryOf(edition) };
  const saved = ({ state, log }) => ({ state, chance: [...world.chance.state], log });
  let first = saved(game.rules.begin(game.rules.schemas.setup.parse(SETUPS[game.id] ?? {}), world));
  for (let seated = game.seating.seats(first.state).length; seated < MOST_PLAYERS; seated++) {
    const command = game.seating.welcome?.(first.state, `Player ${seated + 1}`);
    if (command) first = saved(game.rules.play(first.state, command, world));
  }
  const bot = botNamed(game)(Chance.seeded(`${SEED} bot`));
  const [steps, commands] = [[first], []];
  while (commands.length < MOST_MOVES && !game.rules.status(steps.at(-1).state, world.library).over) {
    const { state } = steps.at(-1);
    commands.push(bot.choose(state, world.library));
    steps.push(saved(game.rules.play(state, commands.at(-1), world)));
  }
  return { name: game.id, adventure, seats: game.seating.seats(first.state).slice(0, MOST_PLAYERS), steps, commands };
}

export function recordings(names) {
  return GAMES.filter(({ id }) => names.includes(id)).map(recordingOf);
}

/**
 * An export that stands at the recording's start, with that many steps behind it. No game lasts 10,000 steps, so they
 * are the recording over and over. Each page is packed alone, so repeating them makes the file no smaller.
 */
export async function exportAt(server, { adventure, steps }, cursor) {
  const { id } = await server.post("/api/tables", { game: adventure, seed: SEED });
  const fresh = JSON.parse(await server.get(`/api/tables/${id}/export`));
  await server.post(`/api/tables/${id}/delete`, {});
  const pageAt = (page) =>
    compress(Array.from({ length: STEPS_A_PAGE }, (_, step) => steps[(page * STEPS_A_PAGE + step) % steps.length]));
  const lap = Array.from({ length: Math.ceil(steps.length / STEPS_A_PAGE) }, (_, page) => pageAt(page));
  const pages = Array.from({ length: cursor / STEPS_A_PAGE }, (_, page) => lap[page % lap.length].toString("base64"));
  return { ...fresh, cursor, pages, recent: [steps[0]] };
}

/** A data folder with that many tables, of the games in turn. */
export async function savedTables(games, tables) {
  const data = newFolder();
  const server = await startOurs({ data, stories });
  const files = [];
  for (const game of games) files.push({ ...(await exportAt(server, game, 0)), ...inMidPage(game) });
  for (let count = 0; count < tables; count++) await server.post("/api/tables/import", files[count % files.length]);
  await server.stop();
  return data;
}

/** Home reads only the live file, so it is given one of the usual size. */
function inMidPage({ steps }) {
  const recent = steps.slice(Math.floor(steps.length / 2)).slice(0, 5);
  return { recent, cursor: recent.length - 1 };
}
