import type { Authoring } from "../../../engine/authoring.js";
import { appendTo, asNote, asProse, indented, insertAt, lineInsert } from "../../../ink/inserting.js";
import { symbolsKnownIn } from "../../../ink/symbols.js";
import type { Command } from "../commands/schema.js";
import type { State } from "../state.js";

export const authoring: Authoring<State, Command> = {
  words: (folder, file) => ({
    // An included file may use whatever the story's own does.
    symbols: [...new Set([file, folder.story ?? file].flatMap((each) => symbolsKnownIn(folder, each)))],
    kinds: { "a picture": Object.keys(folder.pictures), "a sound": Object.keys(folder.sounds ?? {}) },
    calls: {},
    tags: {
      IMAGE: ["a picture"],
      BACKGROUND: ["a picture"],
      AUDIO: ["a sound"],
      AUDIOLOOP: ["a sound"],
      CLASS: [],
      CLEAR: [],
      RESTART: [],
    },
  }),
  inserts: [
    lineInsert("A line", "The door swings open.", asNote),
    {
      label: "A choice",
      about: "It goes in at the cursor, with what comes of it.",
      blanks: [{ name: "label", label: "What does it say?", hint: "Open the door" }],
      apply: (edit, at, { label = "" }) =>
        insertAt(edit, at, [`* [${asProse(label)}]`, ...indented(["Say what comes of it.", "-> END"])]),
    },
    {
      label: "A new part, and a choice that leads to it",
      about: "The choice goes in at the cursor, and the part at the end.",
      blanks: [{ name: "label", label: "What does the choice say?", hint: "Go down to the cellar" }],
      apply(edit, at, { label = "" }) {
        const knot = `to_${
          label
            .toLowerCase()
            .match(/[\p{L}\p{N}]+/gu)
            ?.join("_") ?? "part"
        }`;
        insertAt(edit, at, [`* [${asProse(label)}] -> ${knot}`]);
        appendTo(edit, at.file, [`=== ${knot} ===`, "Say what happens here.", "-> END"]);
      },
    },
  ],
  illustrate: (edit, at, picture) => insertAt(edit, at, [`# IMAGE: ${picture}`]),
};
