import type { Authoring, ChartDraft, Insert, List } from "../../../engine/authoring.js";
import type { Folder } from "../../../engine/editions.js";
import { filesFound } from "../../../engine/find-files.js";
import type { FolderEdit } from "../../../engine/folder-edit.js";
import { idFrom } from "../../../engine/manifest.js";
import { appendTo, asProse, hasKnot, LINE_INSERTS } from "../../../ink/inserting.js";
import { symbolsKnownIn } from "../../../ink/symbols.js";
import { refuse } from "../../../util/refusal.js";
import type { Command } from "../commands/schema.js";
import { neighboursOf } from "../content/compass.js";
import { manifestIn } from "../content/compile.js";
import { ROOM_KNOTS, trickKnot } from "../content/knots.js";
import { manifestSchema } from "../content/manifest.js";
import type { State } from "../state.js";
import { rehearsal } from "./rehearsal.js";

/** East, south, west and north, and then the corners. */
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;
const CHALLENGES = ["3", "1", "2", "4", "5", "6"];

function scenesIn(folder: Folder): Map<string, string> {
  const { rooms = {}, story = "" } = manifestIn(folder).draft ?? {};
  return filesFound(folder, [
    ...Object.entries(rooms).map(([id, room]) => [id, room?.story ?? `${id}.ink`] as const),
    ["", story],
  ]);
}

function knotOf(name: string, words: string): string[] {
  return [`=== ${name} ===`, `> ${words}`, "-> DONE"];
}

function addKnot(edit: FolderEdit, file: string, name: string, words: string): void {
  if (!hasKnot(edit, file, name)) appendTo(edit, file, knotOf(name, words));
}

/** Beside the room that the author was in, or any other that a party can go on from. */
function addRoom(edit: FolderEdit, id: string, name: string, after = ""): void {
  const { rooms = {}, goal } = manifestIn(edit.folder).draft ?? {};
  const places = [after, ...Object.keys(rooms)].flatMap((from) => {
    const { column = 0, row = 0, picture } = rooms[from] ?? {};
    if (!column || !row || from === goal) return [];
    return STEPS.map(([east, south]) => ({ picture, column: column + east, row: row + south, ways: [from] }));
  });
  const place = places.find(
    ({ column, row }) =>
      column * row > 0 && !Object.values(rooms).some((room) => room?.column === column && room.row === row),
  );
  edit.yaml().set(["rooms", id], { name, ...place });
  edit.write(`${id}.ink`, `${knotOf("enter", `${asProse(name)}: write here what the party sees.`).join("\n")}\n`);
  edit.focus = { file: `${id}.ink`, line: 2 };
}

const rooms: List = {
  key: "rooms",
  kind: "a room",
  nameField: "name",
  values: ["start", "goal", "rooms.*.ways.*"],
  add: addRoom,
  rename(edit, from, to) {
    const file = scenesIn(edit.folder).get(from);
    if (file && !manifestIn(edit.folder).draft?.rooms?.[from]?.story) edit.move(file, `${to}.ink`);
  },
  remove(edit, id) {
    const files = scenesIn(edit.folder);
    for (const [other, { ways = [] } = {}] of Object.entries(manifestIn(edit.folder).draft?.rooms ?? {}))
      if (ways.includes(id))
        edit.yaml().set(
          ["rooms", other, "ways"],
          ways.filter((way) => way !== id),
        );
    if ([...files.values()].filter((file) => file === files.get(id)).length === 1) edit.remove(files.get(id) ?? "");
  },
};

function roomInsert(
  label: string,
  hint: string,
  add: (edit: FolderEdit, room: string, file: string, peril: { name: string; challenge: string }) => void,
): Insert {
  return {
    label,
    about: "It is added to this room's form, with words to read for it.",
    blanks: [
      { name: "name", label: "What is it called?", hint },
      { name: "challenge", label: "Challenge", options: CHALLENGES },
    ],
    apply: (edit, { scene, file }, { name = "", challenge = "" }) =>
      add(edit, scene || refuse("Only a room can have that. Open one first."), file, { name, challenge }),
  };
}

const INSERTS: Insert[] = [
  roomInsert("A monster", "The Elder Cheese", (edit, room, file, peril) => {
    edit.yaml().set(["rooms", room, "monster"], { ...peril, hp: 2 });
    addKnot(edit, file, "won", "It is beaten.");
  }),
  roomInsert("A trap", "The Step That Is Not There", (edit, room, file, peril) => {
    edit.yaml().set(["rooms", room, "trap"], peril);
    addKnot(edit, file, "passed", "Everyone is past it.");
  }),
  roomInsert("A trick", "Brandish a cracker", (edit, room, file, trick) => {
    const id = idFrom(trick.name, Object.keys(manifestIn(edit.folder).draft?.rooms?.[room]?.tricks ?? {}));
    edit.yaml().set(["rooms", room, "tricks", id], trick);
    addKnot(edit, file, trickKnot(id, true), "It works.");
    addKnot(edit, file, trickKnot(id, false), "It does not work.");
  }),
  {
    label: "Words for another moment",
    about: "Such as coming back, a hit or a death.",
    blanks: [{ name: "when", label: "When are they read?", options: Object.values(ROOM_KNOTS) }],
    apply(edit, { file }, { when }) {
      const [name = ""] = Object.entries(ROOM_KNOTS).find(([, moment]) => moment === when) ?? [];
      if (hasKnot(edit, file, name)) refuse(`This room has those already, under "${name}".`);
      addKnot(edit, file, name, "Write them here.");
    },
  },
  ...LINE_INSERTS,
];

function chartOf(folder: Folder): ChartDraft {
  const { rooms: listed = {}, start = "", goal } = manifestIn(folder).draft ?? {};
  const ids = Object.keys(listed).sort((one, other) => Number(other === start) - Number(one === start));
  const reached = new Set([start]);
  for (const id of reached) if (id !== goal) for (const next of neighboursOf(listed, id)) reached.add(next);
  return {
    sites: ids.map((id) => ({ id, name: listed[id]?.name ?? id, isUnreached: !reached.has(id), leads: null })),
    ways: ids.flatMap((from) =>
      (listed[from]?.ways ?? []).flatMap((to = "") =>
        ids.includes(to) ? [{ from, to, label: "", byStory: false }] : [],
      ),
    ),
  };
}

export const authoring: Authoring<State, Command> = {
  manifest: () => manifestSchema,
  lists: [rooms],
  labels: { hp: "Hit points for each character" },
  scenes: scenesIn,
  words: (folder, file) => ({ symbols: symbolsKnownIn(folder, file), kinds: {}, calls: {}, tags: {} }),
  inserts: INSERTS,
  illustrate: (edit, { scene }, picture) => edit.yaml().set(scene ? ["rooms", scene, "picture"] : ["cover"], picture),
  chart: chartOf,
  rehearsal,
};
