import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ORCHARD = {
  "adventure.yaml": `game: dreamscape
title: Zoë’s Orchard
first: orchard
sites:
  orchard:
    name: Orchard
    meetings: { 1-10: scarecrow }
  mill: { name: Mill }
chart:
  orchard: { 1-5: mill, 6-10: orchard }
  mill: { 1-10: orchard }
creatures:
  scarecrow: { name: scarecrow, co: 4, ph: 5, in: 1, es: 2, dmg: 2, def: -1 }
`,
  "orchard.ink": `INCLUDE rules.ink
> Pear trees stand in rows — “take one”, says a sign by the café.
Hunger is the hook here.
-> hub

=== hub ===
+ [Climb for a pear # action: challenging Dexterity]
    > The bough bends.
    -> hub
+ [Kick the scarecrow]
    -> fight("scarecrow")
+ [Follow the stream]
    -> go("mill", 1)
`,
  "mill.ink": `INCLUDE rules.ink
> The wheel turns backwards.
-> hub

=== hub ===
+ [Look in]
    > Flour hangs in the air.
    -> hub
`,
};

/** Writes a two-site adventure into a folder of stories. `saved` may change each file on its way to the disk. */
export function writeOrchard(stories, saved = (text, _file) => text, name = "orchard") {
  mkdirSync(join(stories, name), { recursive: true });
  for (const [file, text] of Object.entries(ORCHARD)) writeFileSync(join(stories, name, file), saved(text, file));
  return stories;
}
