import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { dreamscape } from "../../src/games/dreamscape/index.js";
import { collectFaults, faultInWords } from "../../src/util/faults.js";
import { decodeText } from "../../src/util/fs/text.js";
import { PACKAGE_ROOT } from "../../src/util/package-root.js";

/** An adventure with nothing wrong in it, which uses every kind of name. */
export const MARSH = {
  "adventure.yaml": `title: Zoë’s Marsh
first: causeway
sites:
  causeway:
    name: Causeway
    picture: pictures/wet road.svg
    accent: "#a0c070"
    meetings: { 1-10: heron }
  old-mill: { name: Old Mill }
chart:
  causeway: { 1-5: old-mill, 6-10: causeway }
  old-mill:
    1-10: causeway
creatures:
  heron: { name: heron, co: 4, ph: 1, in: 1, es: 2, dmg: 2, def: -1, pronoun: she }
items:
  lantern: { name: lantern }
bonuses:
  dry-feet: { name: dry feet, actions: 1, lasts: journey }
endings:
  home: { name: Home }
`,
  "causeway.ink": `INCLUDE rules.ink
INCLUDE weather.ink
> “Mind the eels”, says a sign — by the café.
The eels are harmless.
-> hub

=== hub ===
+ [Wade out # action: challenging Dexterity # seems: tempting]
    { outcome:
    - success:
        ~ give("lantern")
        > You fish up a lantern.
    - failure:
        > You find mud.
    - mishap:
        > The mud finds you.
    }
+ [Shoo the heron]
    -> fight("heron")
+ {has("lantern")} [Follow the dyke]
    -> rain ->
    -> go("old-mill", 1)
- -> hub

=== after_fight(who, how) ===
{ who == "heron" and how == "won":
    > {the("heron")} shuts {his("heron")} eyes.
}
-> hub
`,
  "weather.ink": `=== rain ===
> It rains, but not on you.
~ bonus("dry-feet")
->->
`,
  "old-mill.ink": `INCLUDE rules.ink
INCLUDE weather.ink
> The wheel is still.
-> hub

=== hub ===
+ [Go home]
    -> ending("home")
`,
  "pictures/wet road.svg": "<svg/>",
};

const SUPPLIED = Object.fromEntries(
  dreamscape.content.supplies.map((file) => [basename(file), readFileSync(join(PACKAGE_ROOT, file), "utf8")]),
);

/** The marsh with each `[right, wrong]` swapped, in the files' names as in their text. */
export function marshWith(...swaps) {
  return swaps.reduce((files, [right, wrong]) => {
    const swapped = Object.entries(files).map((entry) => entry.map((text) => text.replace(right, wrong)));
    if (JSON.stringify(swapped) === JSON.stringify(Object.entries(files))) throw new Error(`Nothing has ${right}`);
    return Object.fromEntries(swapped);
  }, MARSH);
}

/** What the game makes of these files, each text or bytes. */
export function examined(files) {
  const entries = Object.entries(files);
  const texts = entries
    .filter(([name]) => !/svg$/i.test(name))
    .map(([name, text]) => [name, decodeText(Buffer.from(text), name)]);
  const pictures = entries.filter(([name]) => /svg$/i.test(name)).map(([name]) => [name, "the-picture"]);
  const folder = {
    name: "marsh",
    texts: { ...SUPPLIED, ...Object.fromEntries(texts) },
    pictures: Object.fromEntries(pictures),
  };
  const faults = [];
  const compiled = collectFaults(faults, () => dreamscape.content.compile(folder));
  return {
    edition: compiled && { ...compiled, hash: "marsh", game: "dreamscape" },
    faults: faults.map(faultInWords),
    warnings: dreamscape.content.warnings(folder).map(faultInWords),
  };
}
