import type { Authoring } from "../../../engine/authoring.js";
import { MANIFEST } from "../../../engine/manifest.js";
import { refuse } from "../../../util/refusal.js";
import type { Command } from "../commands/schema.js";
import { planOf } from "../content/compile.js";
import { manifestSchema } from "../content/manifest.js";
import type { State } from "../state.js";
import { chartDraftOf, lead } from "./chart.js";
import { improvised } from "./improvised.js";
import { INSERTS } from "./inserts.js";
import { LISTS } from "./lists.js";
import { rehearsal } from "./rehearsal.js";
import { wordsOf } from "./words.js";

export const authoring: Authoring<State, Command> = {
  manifest: ({ texts }) => (Object.hasOwn(texts, MANIFEST) ? manifestSchema : undefined),
  lists: LISTS,
  labels: {
    co: "Coordination",
    ph: "Physique",
    in: "Intellect",
    es: "Essence",
    dmg: "Damage",
    def: "Defence",
    story: "Story file",
    extras: "Extras file",
    frame: "Prologue and epilogue file",
  },
  scenes(folder) {
    const { sites, frame } = planOf(folder);
    return new Map([...sites, ...(frame ? [["", frame] as const] : [])]);
  },
  words: wordsOf,
  inserts: INSERTS,
  illustrate(edit, { scene }, picture) {
    if (edit.folder.story) refuse(`One ink file names its picture in a tag. Write # image: ${picture} at the top.`);
    edit.yaml().set(scene ? ["sites", scene, "picture"] : ["opening", "picture"], picture);
  },
  chart: chartDraftOf,
  lead,
  rehearsal,
  improvised,
};
