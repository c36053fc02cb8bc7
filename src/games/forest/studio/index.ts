import type { Authoring, List } from "../../../engine/authoring.js";
import type { Folder } from "../../../engine/editions.js";
import { draftIn, filesFound, yamlNamed } from "../../../engine/find-files.js";
import type { FolderEdit } from "../../../engine/folder-edit.js";
import { MANIFEST } from "../../../engine/manifest.js";
import type { Words } from "../../../engine/words.js";
import { asProse, indented, insertAt, LINE_INSERTS } from "../../../ink/inserting.js";
import { symbolsKnownIn } from "../../../ink/symbols.js";
import { capitalised } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import type { Command } from "../commands/schema.js";
import { storyFileOf } from "../content/content.js";
import { type House, houseSchema } from "../content/house.js";
import { manifestSchema, packSchema } from "../content/manifest.js";
import { SIDES } from "../rules/path.js";
import { RANKS, SKILLS } from "../rules/skills.js";
import { isBad, STATUS_IDS } from "../rules/statuses.js";
import type { State } from "../state.js";
import { rehearsal } from "./rehearsal.js";
import { newEncounterFile } from "./template.js";

function schemaOf({ base }: Folder): typeof manifestSchema {
  return (base ? packSchema : manifestSchema) as typeof manifestSchema;
}

function houseIn(folder: Folder): House | undefined {
  return draftIn(folder, yamlNamed("house.yaml", folder), houseSchema).value;
}

function scenesIn(folder: Folder): Map<string, string> {
  const { encounters = {}, frame } = draftIn(folder, MANIFEST, schemaOf(folder)).draft ?? {};
  return filesFound(folder, [...Object.keys(encounters).map((id) => [id, storyFileOf(id)] as const), ["", frame]]);
}

/** An encounter's picture is the one that is named after it. */
function picturesOf({ folder }: FolderEdit, id: string): string[] {
  return Object.keys(folder.pictures).filter((file) => file.toLowerCase().startsWith(`pictures/${id}.`));
}

function pictureName(id: string, like: string): string {
  return `pictures/${id}${like.slice(like.lastIndexOf(".")).toLowerCase()}`;
}

const encounters: List = {
  key: "encounters",
  kind: "an encounter",
  nameField: "title",
  add(edit, id, title) {
    const file = storyFileOf(id);
    const [item = ""] = Object.keys(houseIn(edit.folder)?.items ?? {});
    edit.yaml().set(["encounters", id], { title, danger: "testing" });
    edit.write(file, newEncounterFile(title, item, edit.folder));
    edit.focus = { file, line: 5 };
  },
  rename(edit, from, to) {
    const file = scenesIn(edit.folder).get(from);
    if (file) edit.move(file, storyFileOf(to));
    for (const picture of picturesOf(edit, from)) edit.move(picture, pictureName(to, picture));
  },
  remove(edit, id) {
    const file = scenesIn(edit.folder).get(id);
    if (file) edit.remove(file);
  },
};

function wordsOf(folder: Folder, file: string): Words {
  const { items = {}, dangers, needs } = houseIn(folder) ?? {};
  return {
    symbols: symbolsKnownIn(folder, file),
    kinds: {
      "a skill": SKILLS,
      "an item": Object.keys(items),
      "a need": Object.keys({ ...dangers?.testing, ...needs, ...RANKS }),
      "a good status": STATUS_IDS.filter((status) => !isBad(status)),
      "a bad status": STATUS_IDS.filter(isBad),
    },
    calls: {
      ...{ earn: [["a good status"]], suffer: [["a bad status"]], find: [["an item"]], by_rank: [["a need"]] },
      ...{ one_easier: [["a skill"]], one_harder: [["a skill"]] },
    },
    tags: { skill: ["a skill"], item: ["an item"] },
  };
}

export const authoring: Authoring<State, Command> = {
  manifest: schemaOf,
  lists: [encounters],
  scenes: scenesIn,
  words: wordsOf,
  inserts: [
    ...LINE_INSERTS,
    {
      label: "Words for each side",
      about: "What the party meets from the north, east, south or west.",
      blanks: [],
      apply: (edit, at) =>
        insertAt(edit, at, [
          "{ side:",
          ...SIDES.flatMap((side) => [`- ${side}:`, ...indented([`> From the ${side}.`])]),
          "}",
        ]),
    },
    {
      label: "Something that one character notices",
      about: "It goes to their phone alone.",
      blanks: [
        { name: "who", label: "Who?", hint: "Ranger" },
        { name: "words", label: "What?", hint: "The tracks go in, but none come out." },
      ],
      apply: (edit, at, { who = "", words = "" }) =>
        insertAt(edit, at, [`${asProse(capitalised(who))} notices: ${asProse(words)}`]),
    },
  ],
  illustrate(edit, { scene }, picture) {
    if (!scene) refuse("Only an encounter can be given a picture here. Open one first.");
    const name = pictureName(scene, picture);
    if (name !== picture) edit.copy(picture, name);
    for (const old of picturesOf(edit, scene)) if (old !== name) edit.remove(old);
  },
  rehearsal,
};
