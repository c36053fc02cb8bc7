// Saves a table of each game in mid-play, any party, and their exports, as the fixtures of today's save format.
// A game's fixture stands for saves that people have, so one that exists is never made again.
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Catalog, OWN_STORIES } from "../dist/catalog/catalog.js";
import { Chance } from "../dist/engine/chance.js";
import { GAMES } from "../dist/games/index.js";
import { botNamed } from "../dist/simulate/run.js";
import { exportOf } from "../dist/storage/export-file.js";
import { FORMAT } from "../dist/storage/format/save-file.js";
import { markdownOf } from "../dist/table/log-markdown.js";
import { showPicture } from "../dist/table/own-picture.js";
import { Parties } from "../dist/table/party/parties.js";
import { PartyRecorder } from "../dist/table/party/recorder.js";
import { Tables } from "../dist/table/tables.js";
import { labelsOf } from "../dist/table/undo-labels.js";
import { updateDesk } from "../dist/table/update-desk.js";
import { PACKAGE_ROOT } from "../dist/util/package-root.js";
import { linksOf, pathTo } from "../dist/web/links.js";

/** Enough for two pages, and for some steps left to redo. */
const [STEPS, UNDONE] = [26, 2];
const FIXTURES = join(PACKAGE_ROOT, "test", "fixtures");
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';

const catalog = new Catalog(GAMES).load(OWN_STORIES).load(join(FIXTURES, "ferry"));

/** Gives what the Narrator saw at each step. A short story is begun again. */
async function play(table) {
  const bot = botNamed(table.game)(Chance.seeded("candles"));
  const steps = [];
  const look = () => steps.push({ summary: table.save.summary, undo: labelsOf(table).undo, over: table.save.over });
  if (table.game.seating.seats(table.state).length === 0) await table.welcome("Zoë");
  for (look(); steps.length <= STEPS || steps.at(-1 - UNDONE).over; look()) {
    const command = table.save.over ? { type: "restart" } : bot.choose(table.state, table.library);
    await table.act(table.save.revision, command);
  }
  for (let count = 0; count < UNDONE; count++) await table.undo(table.save.revision);
  return steps;
}

/** Uses all that the desk can hold, and gives the link of a phone. */
async function furnish(table) {
  const [{ id: seat }] = table.game.seating.seats(table.state);
  const secret = table.save.seats[seat]?.secret ?? (await table.claim(seat));
  await showPicture(table, Buffer.from(PICTURE));
  await updateDesk(table, { title: "Thursday’s game", textSize: "large", picture: "behind", host: seat });
  await updateDesk(table, { note: { text: "Bring candles." }, whisper: { seat, text: "You hear a bell." } });
  await updateDesk(table, { note: { seat, text: "Owes a favour." } });
  return pathTo("seat", table, secret);
}

/** A party that has played one short night to its end, and so has journals. */
async function saveParty(adventure, folder) {
  const data = mkdtempSync(join(tmpdir(), "dreamscape-fixture-"));
  const [tables, parties] = [new Tables(data, catalog), new Parties(data, catalog)];
  const recorder = new PartyRecorder(tables, parties);
  const table = await tables.create(adventure, "candles", { heroes: 2, length: "short" });
  const bot = botNamed(table.game)(Chance.seeded("candles"));
  while (!table.save.over) await table.act(table.save.revision, bot.choose(table.state, table.library));
  const { id, members } = await recorder.keep(table);
  await parties.rename(id, "Thursday’s party");
  cpSync(join(data, "parties"), join(folder, "parties"), { recursive: true });
  await parties.export(id, ({ text }) => writeFile(join(folder, "party-export.json"), text));
  writeFileSync(join(folder, "party-seen.json"), `${JSON.stringify({ id, heroes: members }, null, 2)}\n`);
  rmSync(data, { recursive: true });
}

for (const game of GAMES) {
  const folder = join(FIXTURES, `format-${FORMAT}`, game.id);
  if (existsSync(folder)) continue;
  const data = mkdtempSync(join(tmpdir(), "dreamscape-fixture-"));
  const [adventure] = [...catalog.latest].find(([, edition]) => edition.game === game.id);
  const tables = new Tables(data, catalog);
  const table = await tables.create(adventure, "candles");
  const steps = await play(table);
  const phone = await furnish(table);
  const { id, save } = table;
  const seen = {
    id,
    links: linksOf(table),
    phone,
    cursor: save.timeline.cursor,
    steps,
    log: markdownOf(table, "narrator"),
  };
  cpSync(data, folder, { recursive: true });
  await tables.export(id, (archive) => writeFile(join(folder, "export.json"), exportOf(archive)));
  writeFileSync(join(folder, "seen.json"), `${JSON.stringify(seen, null, 2)}\n`);
  rmSync(data, { recursive: true });
  if (game.parties) await saveParty(adventure, folder);
  console.log(`Saved ${folder}`);
}
