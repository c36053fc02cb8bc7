import { reportRatio, timed } from "./figures.mjs";
import { savedTables } from "./games.mjs";
import { startBaseline, startOurs } from "./servers.mjs";

const TABLES = 200;
const STARTS = 7;

export const title = `Start to first page with ${TABLES} saved tables, against the baseline's start (medians)`;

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
  const data = await savedTables(games, TABLES);
  const [ours, theirs] = [[], []];
  for (let count = 0; count < STARTS; count++) {
    ours.push(await toFirstPage(() => startOurs({ data })));
    theirs.push(await toFirstPage(startBaseline));
  }
  reportRatio("the games in turn", ours, theirs, 2);
}
