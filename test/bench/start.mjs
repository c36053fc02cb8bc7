import { reportRatio, timed } from "./figures.mjs";
import { exportAt, stories } from "./games.mjs";
import { newFolder, startBaseline, startOurs } from "./servers.mjs";

const TABLES = 200;
const STARTS = 7;

export const title = `Start to first page with ${TABLES} saved tables, against the baseline's start (medians)`;

async function savedTables(games) {
  const data = newFolder();
  const server = await startOurs({ data, stories });
  const files = [];
  for (const game of games) files.push({ ...(await exportAt(server, game, 0)), ...inMidPage(game) });
  for (let count = 0; count < TABLES; count++) await server.post("/api/tables/import", files[count % files.length]);
  await server.stop();
  return data;
}

/** Home reads only the live file, so it is given one of the usual size. */
function inMidPage({ steps }) {
  const recent = steps.slice(Math.floor(steps.length / 2)).slice(0, 5);
  return { recent, cursor: recent.length - 1 };
}

async function toFirstPage(start) {
  const { ms, result } = await timed(async () => {
    const server = await start();
    await server.get("/");
    return server;
  });
  await result.stop();
  return ms;
}

export async function measure({ games }) {
  const data = await savedTables(games);
  const [ours, theirs] = [[], []];
  for (let count = 0; count < STARTS; count++) {
    ours.push(await toFirstPage(() => startOurs({ data })));
    theirs.push(await toFirstPage(startBaseline));
  }
  reportRatio("the games in turn", ours, theirs, 2);
}
