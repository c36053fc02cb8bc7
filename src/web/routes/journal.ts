import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Response } from "express";
import type { Editions } from "../../catalog/editions.js";
import { journalOf, picturesIn } from "../../table/journal.js";
import type { OpenJournal } from "../../table/party/journals.js";
import type { Snapshot } from "../../table/snapshot.js";
import { VIEWS } from "../render/asset-paths.js";
import { render } from "../render/templates.js";

/** Sends a journal as one file, with its styles and pictures inside. A picture that is lost is left out. */
export async function sendJournalFile(response: Response, { journal, pictureOf }: OpenJournal): Promise<void> {
  const pictures = new Map<string, string>();
  for (const id of picturesIn(journal)) {
    const file = await pictureOf(id);
    if (file) pictures.set(id, `data:${file.type};base64,${await readFile(file.path, "base64")}`);
  }
  const styles = readFileSync(join(VIEWS, "styles", "journal.css"), "utf8");
  response.attachment(`${journal.title}.html`).send(render("journal", { journal, pictures, styles }));
}

export async function sendJournal(
  response: Response,
  table: Snapshot,
  seat: string,
  editions: Editions,
): Promise<void> {
  await sendJournalFile(response, { journal: journalOf(table, seat), pictureOf: (id) => editions.picture(id) });
}
