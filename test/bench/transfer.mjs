import { inMs, MB, report, timed } from "./figures.mjs";
import { exportAt, stories } from "./games.mjs";
import { startOurs } from "./servers.mjs";

const [SHORT, LONG] = [1000, 10_000];

export const title = "Import and export of 10,000 steps, against 1,000";

/** Each length has a server of its own, since a process's peak of memory never comes down. */
async function roundTrip(game, steps) {
  const server = await startOurs({ stories });
  const file = Buffer.from(JSON.stringify(await exportAt(server, game, steps)));
  const before = await server.memory();
  const imported = await timed(() => server.post("/api/tables/import", file));
  const exported = await timed(() => server.get(`/api/tables/${imported.result.id}/export`));
  const { peak } = await server.memory();
  await server.stop();
  return { import: imported.ms, export: exported.ms, memory: peak - before.rss };
}

export async function measure({ games }) {
  const inMb = (bytes) => `${(bytes / MB).toFixed(0)} MB`;
  for (const game of games) {
    const [short, long] = [await roundTrip(game, SHORT), await roundTrip(game, LONG)];
    for (const [what, worded] of Object.entries({ import: inMs, export: inMs, memory: inMb })) {
      const detail = `${worded(long[what])} against ${worded(short[what])}`;
      report(`${game.name}, ${what}`, long[what] / short[what], LONG / SHORT, "times", detail);
    }
  }
}
