import { readFileSync } from "node:fs";
import { forest } from "../../src/games/forest/index.js";
import { hashOf } from "../../src/util/hash.js";

// A Story Book with no story, in which a card's name says what it does.

const textOf = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

export const SIDES = ["north", "east", "south", "west"];
export const ITEMS = ["potion", "rope", "lantern", "axe", "map", "rations", "net", "cloak", "flute", "purse"];
export const GRANTS = { barrow: "amulet", tourney: "mask", wyrm: "aegis", surveyor: "compass", fever: "potion" };

/** Each skill's good status, and its bad one. */
export const STATUSES = {
  care: ["focused", "reckless"],
  force: ["mighty", "weakened"],
  guile: ["sly", "exposed"],
  speed: ["energetic", "sluggish"],
  wits: ["sharp", "confused"],
  style: ["dashing", "dishevelled"],
};

const FACES = { bog: ["care", "force", "guile", "speed"], court: ["guile", "speed", "wits", "style"] };
const NEEDS = ["fair", "good", "great", "epic", "legendary"];

/** The card that shows this skill, and asks this of every skill on it: "epic-bog". */
export function cardNeeding(need, skill = "speed") {
  return `${need}-${FACES.bog.includes(skill) ? "bog" : "court"}`;
}

const CARDS = Object.fromEntries([
  ...NEEDS.flatMap((need) => Object.entries(FACES).map(([face, skills]) => [`${need}-${face}`, { need, skills }])),
  ...ITEMS.map((item) => [`${item}-gate`, { item }]),
  ["crossroads", { suits: { care: "north", force: "east", guile: "south", speed: "west" } }],
  ["hoard", { need: "fair", beaten: (skill) => (skill === "care" ? 'find("rope")' : 'find("")') }],
  ["treacle", { need: "legendary", missed: () => 'suffer("sluggish")' }],
]);

/**
 * Unless a card says otherwise, beating its need earns the skill's good status, missing it risks the bad one, and
 * the Rope gets past it. From a side that a skill does not suit, it has another opening, and needs Legendary.
 */
function inkOf(id, scene, card) {
  const { need = "good", skills = FACES.bog, item = "rope", suits } = card;
  const { beaten = (skill) => `earn("${STATUSES[skill][0]}")` } = card;
  const { missed = (skill) => `suffer("${STATUSES[skill][1]}")` } = card;
  const paragraph = (number, ...lines) => ["", `=== p${number} ===`, ...lines];
  const result = (number, text, effect) => paragraph(number, `> ${text}`, `~ ${effect}`, "-> END");
  const choices = skills.flatMap((skill, index) => {
    const at = scene + 10 * (index + 1);
    const turn = suits ? `{ side == ${suits[skill]}: -> p${at} | -> p${at + 4} }` : `-> p${at}`;
    return [`+ [Use ${skill} # skill: ${skill}]`, `    ${turn}`];
  });
  const outcomes = skills.flatMap((skill, index) => {
    const at = scene + 10 * (index + 1);
    const byRank = (rank) => `-> by_rank("${rank}", -> p${at + 1}, -> p${at + 2}, -> p${at + 3})`;
    return [
      ...paragraph(at, `> You try ${skill}.`, byRank(need)),
      ...result(at + 1, `Your ${skill} beats it.`, beaten(skill)),
      ...result(at + 2, `Your ${skill} meets it.`, "safe()"),
      ...result(at + 3, `Your ${skill} misses it.`, missed(skill)),
      ...(suits ? paragraph(at + 4, `> You try ${skill} from the wrong side.`, byRank("legendary")) : []),
    ];
  });
  return [
    ...["INCLUDE rules.ink", `-> p${scene}`],
    ...paragraph(scene, `> You come to the ${id}.`, "A note for the Narrator.", ...choices),
    ...[`+ [Use the ${item} # item: ${item}]`, `    -> p${scene + 50}`],
    ...outcomes,
    ...result(scene + 50, `The ${item} gets you past.`, "safe()"),
  ].join("\n");
}

const QUESTS = Object.entries(GRANTS).map(([id, grants], index) => ({ id, grants, paragraph: index + 1 }));
const ENDINGS = [1, 11, 20, 30].map((from, row) => ({ from, all: 820 + row, some: 824 + row, one: 828 + row }));

const FRAME = [
  "INCLUDE rules.ink",
  ...QUESTS.map(({ id, paragraph }) => `=== p${paragraph} ===\n> The ${id} is behind you.\n-> END`),
  ...ENDINGS.flatMap(({ all, some, one }) => [all, some, one]).map(
    (number) => `=== p${number} ===\n> Home from the {quest}: {survivors}. Lost: {fallen}.\n-> END`,
  ),
].join("\n");

function manifestOf(cards) {
  return [
    ...["game: forest-of-fate", "title: The Plain Forest", "frame: frame.ink", "quests:"],
    ...QUESTS.map(
      ({ id, paragraph, grants }) => `  ${id}: { title: ${id}, paragraph: ${paragraph}, grants: ${grants} }`,
    ),
    "endings:",
    ...ENDINGS.map(({ from, all, some, one }) => `  - { from: ${from}, all: ${all}, some: ${some}, one: ${one} }`),
    "encounters:",
    ...cards.map((id) => `  ${id}: { title: ${id} }`),
  ].join("\n");
}

/** The book's files. Its first card's scene is paragraph 1000, the second's 1100, and so on. */
export function plainTexts(cards = Object.keys(CARDS)) {
  return {
    "adventure.yaml": manifestOf(cards),
    "house.yaml": textOf("../fixtures/plain-forest/house.yaml"),
    "rules.ink": textOf("../../stories/forest-of-fate/rules.ink"),
    "frame.ink": FRAME,
    ...Object.fromEntries(cards.map((id, index) => [`${id}.ink`, inkOf(id, 1000 + 100 * index, CARDS[id])])),
  };
}

export function editionOf(texts) {
  return { hash: hashOf(JSON.stringify(texts)), game: forest.id, ...forest.content.compile({ texts, pictures: {} }) };
}

let plain = null;

export function plainEdition() {
  plain ??= editionOf(plainTexts());
  return plain;
}
