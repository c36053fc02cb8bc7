import type { Blank, Cursor, Insert } from "../../../engine/authoring.js";
import type { FolderEdit } from "../../../engine/folder-edit.js";
import { idFrom } from "../../../engine/manifest.js";
import {
  appendTo,
  asProse,
  hasKnot,
  indented,
  insertAt,
  insertChoice,
  insertInKnot,
  LINE_INSERTS,
} from "../../../ink/inserting.js";
import { capitalised } from "../../../util/english.js";
import { fileNamed } from "../../../util/paths.js";
import { refuse } from "../../../util/refusal.js";
import { planOf } from "../content/compile.js";
import { ABILITIES } from "../rules/abilities.js";
import { DIFFICULTIES } from "../rules/actions.js";
import { outcomesBlock, removeStockExit } from "./templates.js";

const ACTION: Blank[] = [
  { name: "difficulty", label: "How hard is it?", options: [...new Set(["average", ...DIFFICULTIES])] },
  { name: "ability", label: "What does it take?", options: ABILITIES.map(capitalised) },
];

const NEEDS: Blank = { name: "needs", label: "An item that it needs, if any", list: "items", isOptional: true };
const HERE = "Where my cursor is in the text";
const WAITS = "Only if the heroes attack it";

/** Within quotes, and then in a tag, ink has no way to write these. */
const NOT_IN_QUOTES = /["“”\\{}[\]|#<>/]/g;

const STOCK_OUTCOMES = {
  success: ["> It works."],
  failure: ["> It does not work."],
  mishap: ["> It goes badly wrong.", "-> wound(1) ->"],
};

function addChoice(edit: FolderEdit, at: Cursor, choice: string, body: readonly string[]): void {
  const lines = [choice, ...indented(body)];
  if (hasKnot(edit, at.file, "hub")) insertChoice(edit, at, "hub", lines);
  else insertAt(edit, at, lines);
}

function siteAt(edit: FolderEdit, { scene }: Cursor, what: string): string {
  if (edit.folder.story) refuse(`One ink file cannot have ${what}. Start a new adventure on Home, and paste this in.`);
  return scene || refuse(`Only a site can have ${what}. Open one first.`);
}

function addFight(edit: FolderEdit, at: Cursor, { creature, when }: Record<string, string>): void {
  const { file } = at;
  const [name, appears] = [`{an("${creature}")}`, `~ appear("${creature}")`];
  const beaten = [
    `{ who == "${creature}" and not standing(who): // If it is beaten`,
    ...indented([`> {the("${creature}")} is beaten.`]),
    "}",
  ];
  if (when === HERE) insertAt(edit, at, [appears, `> ${name} attacks.`, `-> fight("${creature}")`]);
  else if (when === WAITS) insertInKnot(edit, file, "", [appears, `> ${name} is watching you.`]);
  else
    insertInKnot(edit, file, "", [appears, `> ${name} attacks.`, `{standing("${creature}"): -> fight("${creature}")}`]);
  const { focus } = edit;
  if (!hasKnot(edit, file, "after_fight")) appendTo(edit, file, ["=== after_fight(who, how) ===", "-> hub"]);
  insertInKnot(edit, file, "after_fight", beaten);
  edit.focus = focus;
}

function addGift(edit: FolderEdit, at: Cursor, { item, itemName = "", when }: Record<string, string>): void {
  const lines = [`~ give("${item}")`, `> {hero()} takes the ${asProse(itemName)}.`];
  if (when === HERE) insertAt(edit, at, lines);
  else addChoice(edit, at, `+ {not has("${item}")} [Take the ${asProse(itemName)}]`, lines);
}

/** The start of a choice that is offered every time, to a party that has whatever it needs. */
function bullet(needs: string | undefined): string {
  return needs ? `+ {has("${needs}")}` : "+";
}

function addShape(edit: FolderEdit, at: Cursor, { name = "" }: Record<string, string>): void {
  const site = siteAt(edit, at, "a shape");
  const shapes = Object.keys(planOf(edit.folder).yaml.draft?.sites?.[site]?.shapes ?? {});
  const id = idFrom(name, ["usual", ...shapes]);
  if (shapes.length === 0) edit.yaml().set(["sites", site, "shapes", "usual"], {});
  edit.yaml().set(["sites", site, "shapes", id], { known: name });
  insertInKnot(edit, at.file, "", [`{ shaped("${id}"):`, ...indented([`> This time it is {place("${site}")}.`]), "}"]);
}

function addCueCard(edit: FolderEdit, at: Cursor, { who = "", manner, want, line }: Record<string, string>): void {
  const site = siteAt(edit, at, "a cue card");
  const { yaml, vocabulary } = planOf(edit.folder);
  const files = Object.keys(edit.folder.texts);
  const written = yaml.draft?.sites?.[site]?.extras;
  const file =
    (written && fileNamed(written, files)) ??
    `${idFrom(
      site,
      files.map((each) => each.replace(/\.yaml$/, "")),
    )}.yaml`;
  const id = idFrom(who, vocabulary.known("a part"));
  edit.yaml().set(["sites", site, "extras"], file);
  edit.yaml(file).set(["parts", id], [{ who, manner, want, lines: [line] }]);
  insertAt(edit, at, [`~ cue("${id}")`]);
}

export const INSERTS: Insert[] = [
  {
    label: "An action, with three outcomes",
    about: "A choice that takes a card: success, failure or mishap.",
    blanks: [{ name: "deed", label: "What does a hero try?", hint: "Climb the wall" }, ...ACTION, NEEDS],
    apply: (edit, at, { deed = "", difficulty, ability, needs }) =>
      addChoice(
        edit,
        at,
        `${bullet(needs)} [${asProse(deed)} # action: ${difficulty} ${ability}]`,
        outcomesBlock(STOCK_OUTCOMES),
      ),
  },
  {
    label: "A fight",
    about: "A creature, new or not. The rules run the fight.",
    blanks: [
      {
        name: "creature",
        label: "With what? Use capitals only for a name, such as Old Tom.",
        hint: "giant crab",
        list: "creatures",
      },
      { name: "when", label: "When?", options: ["As the heroes arrive", WAITS, HERE] },
    ],
    apply: addFight,
  },
  {
    label: "A gift",
    about: "An item to be found, or won.",
    blanks: [
      { name: "item", label: "What do the heroes get?", hint: "iron key", list: "items" },
      { name: "when", label: "When?", options: ["By a choice of its own", HERE] },
    ],
    apply: addGift,
  },
  {
    label: "A plain choice",
    about: "Something that simply happens, with no card.",
    blanks: [{ name: "deed", label: "What does a hero do?", hint: "Knock at the door" }, NEEDS],
    apply: (edit, at, { deed = "", needs }) =>
      addChoice(edit, at, `${bullet(needs)} [${asProse(deed)}]`, ["> Say what comes of it."]),
  },
  {
    label: "A way to another site",
    about: "A choice that leads there, besides the chart's cards.",
    blanks: [{ name: "site", label: "To where?", hint: "Cellar", list: "sites" }, NEEDS],
    apply: (edit, at, { site, needs }) =>
      addChoice(edit, at, `${bullet(needs)} [Go to {place("${site}")}]`, ["> You set off.", `-> go_to("${site}")`]),
  },
  {
    label: "An ending",
    about: "A choice that ends the adventure.",
    blanks: [{ name: "ending", label: "What is it called?", hint: "Home at last", list: "endings" }, NEEDS],
    apply(edit, at, { ending, endingName = "", needs }) {
      removeStockExit(edit, at.file);
      addChoice(edit, at, `${bullet(needs)} [${asProse(endingName)}]`, ["> And so it ends.", `-> ending("${ending}")`]);
    },
  },
  {
    label: "A test that nobody chose",
    about: "Asks for a card at the cursor, as a trap would.",
    blanks: [{ name: "deed", label: "What is it for?", hint: "Notice the tripwire" }, ...ACTION],
    apply: (edit, at, { deed = "", difficulty, ability }) =>
      insertAt(edit, at, [
        `-> test_to("${difficulty} ${ability}", "${deed.replace(NOT_IN_QUOTES, "")}") ->`,
        ...outcomesBlock(STOCK_OUTCOMES),
      ]),
  },
  {
    label: "A shape",
    about: "Another form for this site, so that it differs from night to night.",
    blanks: [{ name: "name", label: "What else may this site be?", hint: "rope bridge" }],
    apply: addShape,
  },
  {
    label: "A cue card",
    about: "A small part for a player to voice, sent to their phone.",
    blanks: [
      { name: "who", label: "Whom does a waiting player voice?", hint: "The ferryman" },
      { name: "manner", label: "How do they speak?", hint: "Slowly, between yawns" },
      { name: "want", label: "What do they want?", hint: "To be paid first" },
      { name: "line", label: "A line to start from", hint: "It's double after dark." },
    ],
    apply: addCueCard,
  },
  ...LINE_INSERTS,
];
