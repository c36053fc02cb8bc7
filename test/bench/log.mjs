import { medianTime, reportTenfold } from "./figures.mjs";
import { exportAt, stories } from "./games.mjs";
import { measureServer, newFolder, startOurs } from "./servers.mjs";

const READINGS = 3;

export const title = "The whole log, of a table ten times as long (medians)";

/** Another server imports the table, since that takes more memory than reading it. */
async function read(game, steps) {
  const data = newFolder();
  const importer = await startOurs({ data, stories });
  const { links } = await importer.post("/api/tables/import", await exportAt(importer, game, steps));
  await importer.stop();
  return measureServer({ data, stories }, (server) => medianTime(READINGS, () => server.get(`${links.console}/log`)));
}

export async function measure({ games }) {
  for (const game of games) await reportTenfold(game.name, 1000, "steps", (steps) => read(game, steps));
}
