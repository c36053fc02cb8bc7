import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./server.js";

/** A site's story. Its first choice is on line 5. */
export const hub = (...lines) => ["INCLUDE rules.ink", "> Here you are.", "-> hub", "=== hub ===", ...lines].join("\n");

/** Writes an adventure with a site for each story, beginning at the first, and gives its folder. */
export function tale(stories, manifest = {}, files = {}) {
  const folder = join(scratchFolder(), "Bob's tale");
  const ids = Object.keys(stories);
  const sites = Object.fromEntries(ids.map((id) => [id, { name: id }]));
  const yaml = { title: "Tale", first: ids[0], endings: { out: { name: "Out" } }, sites, ...manifest };
  mkdirSync(folder);
  writeFileSync(join(folder, "adventure.yaml"), JSON.stringify(yaml));
  for (const id of ids) writeFileSync(join(folder, `${id}.ink`), stories[id]);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
