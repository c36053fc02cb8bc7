import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { folderWith } from "./folders.js";
import { serve } from "./server.js";

export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

/** A gate, a yard with a wolf, and a well. Its YAML is as a person might keep it. */
export const FARM = {
  "adventure.yaml": `# My first try.
title: The Farm
party: together
first: gate # where they come in

sites:
  gate: {name: Gate}
  # The big one.
  yard: { name: Yard, meetings: { 1-5: wolf } }
  well: { name: Well }

chart:
  gate: { 1-6: yard, 7-10: well }
  yard: { 1-10: well }

creatures:
  wolf: # grey
    name: wolf
    co: 5
    ph:   6 # was 8
    in: 3
    es: 3
    dmg: 2
    def: -1

items:
  rope: { name: rope }
endings:
  home: { name: Home, means: "{the(wolf)} stays at {place(yard)}." }
`,
  "gate.ink": `INCLUDE rules.ink
> The gate hangs open.
It is never shut.
-> hub
=== hub ===
+ [Climb it # action: average Agility]
    { outcome:
    - success:
        > {hero()} is over in one.
    - failure:
        > It swings, and drops you.
    - mishap:
        > It comes off its hinges.
    }
+ [Walk to the yard] -> go_to("Yard")
- -> hub
`,
  "yard.ink": `INCLUDE rules.ink
> The yard is all mud, and "yard" is painted on a wall.
{ here("wolf"):
    > {an("wolf")} looks up.
}
-> hub
=== hub ===
+ {standing("wolf")} [Fight the wolf] -> fight("wolf")
+ {has("rope")} [Tie the gate] -> hub
=== after_fight(who, how) ===
{ who == "wolf":
    > The mud settles.
}
-> hub
`,
  "well.ink": `INCLUDE rules.ink
> The well is dry.
-> hub
=== hub ===
+ [Go home] -> ending("home")
`,
};

/** The requests of the studio's page, for an adventure that a server has. */
export function studioOf(server, id, folder = join(server.dataFolder, "stories", id)) {
  const send = (route, body = {}) => server.post(`/api/games/${encodeURIComponent(id)}/studio/${route}`, body);
  const ask = async (route, body) => {
    const { status, body: answer } = await send(route, body);
    if (status !== 200) throw new Error(answer.error.message);
    return answer;
  };
  const look = (request) =>
    ask("review", { view: "text", file: "", entry: "", scene: null, picks: {}, steps: [], ...request });
  const review = async (request) => (await look(request)).page;
  const read = (file) => readFileSync(join(folder, file), "utf8");
  return {
    ...{ server, folder, send, ask, look, review, read },
    edit: (change) => ask("edit", change),
    /** Saves a file with some of its words replaced, as typing would. */
    type: (file, old, typed) => ask("save", { file, base: read(file), text: read(file).replace(old, typed) }),
    faults: async () => wordsIn((await review()).regions.faults),
  };
}

/** A server with none of our games, and the studio open on these files. */
export async function openStudio(files = FARM) {
  const stories = folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`farm/${name}`, text])));
  return studioOf(await serve({ stories, catalog: new Catalog(GAMES) }), "farm", join(stories, "farm"));
}

/** A new adventure, from one of the starters. */
export async function startStudio(from, catalog = new Catalog(GAMES)) {
  const server = await serve({ catalog });
  await server.post("/api/games", { name: "Mine", from }).expect(201);
  return studioOf(server, "Mine");
}

export function wordsIn(html) {
  const entities = { "&#34;": '"', "&#39;": "'", "&gt;": ">", "&lt;": "<", "&amp;": "&" };
  return html
    .replace(/<[^>]*>/g, " ")
    .replace(/&[#\w]+;/g, (each) => entities[each] ?? each)
    .replace(/\s+/g, " ")
    .trim();
}

/** Steps for a rehearsal, each a label or a label and an outcome. */
export const stepsOf = (...picks) =>
  picks.map((pick) => ({ label: [pick].flat()[0], outcome: [pick].flat()[1] ?? "", place: 0, among: 0 }));
