import { allOf, capitalised, counted, thatApply } from "../../../util/english.js";
import type { Ending } from "../commands/schema.js";
import { livesInWords, verdictOf } from "../queries/words.js";
import type { Bout } from "../query.js";
import { piecesOf } from "../rules/position.js";

export interface EndingView {
  kind: Ending;
  verdict: string;
  /** What to do in the board game, line by line. */
  carry: (readonly [what: string, how: string])[];
}

function trophiesOf({ position }: Bout): string {
  const { trophies } = position.tally;
  if (trophies.length === 0) return "None.";
  const names = trophies.map(({ name, strength, craft }) => `${name} (${strength ?? `Craft ${craft}`})`);
  const total = trophies.reduce((sum, { strength }) => sum + (strength ?? 0), 0);
  return total > 0 ? `${allOf(names)}: ${total} Strength in all, to trade.` : `${allOf(names)}.`;
}

function carryOf(bout: Bout, kind: Ending, reward: number): EndingView["carry"] {
  const { state, position, character } = bout;
  const { gold, isArmed, protection, setAside } = position.sheet;
  if (kind === "death")
    return [
      ["Discard", "Everything that the character had: objects, followers, gold, spells and all that was set aside."],
    ];
  if (kind === "victory" && position.isEmperorMad)
    return [["The game", `${character.name} has won the whole board game.`]];

  const own = piecesOf(position, "arena").flatMap(({ isOwn, name }) => (isOwn ? [name] : []));
  const scores = [
    "Scores",
    `Strength ${character.strength}, Craft ${character.craft}, ${livesInWords(character.lives)}.`,
  ] as const;
  const followers = ["Followers", `${own.length > 0 ? allOf(own) : "None"}.`] as const;
  const { fallen, spent } = position.tally;
  const discard = (others: string[]): readonly [string, string] => [
    "Discard",
    `${capitalised(allOf([...others, ...fallen.map((name) => `${name} (killed)`), "any follower drawn for the bout"]))}.`,
  ];
  if (kind === "mercy")
    return [
      ["Go to", "The City."],
      scores,
      followers,
      discard(["all objects", "gold", "spells", "all that was set aside"]),
    ];

  const kept = thatApply(
    isArmed && "the weapon",
    protection !== "none" && `the ${protection}`,
    state.hand.length > 0 && counted(state.hand.length, "unspent spell"),
    `all that was set aside${setAside && ` (${setAside})`}`,
  );
  const keep = ["Keep", `${capitalised(allOf(kept))}.`] as const;
  const gone = discard(spent.map((name) => `${name} (cast)`));
  if (kind === "called-off")
    return [["Go to", "The space that the character came from."], scores, ["Gold", `${gold}.`], followers, keep, gone];
  return [
    ["Go to", "Any space in the Outer Region."],
    scores,
    ["Gold", `${gold + reward}, of which ${reward} is the reward.`],
    followers,
    ["Trophies", trophiesOf(bout)],
    keep,
    gone,
  ];
}

/** It counts the spells that are left, and does not name them: the board game goes on. */
export function endingOf(bout: Bout): EndingView | null {
  if (!bout.state.ending) return null;
  const { kind, reward } = bout.state.ending;
  return { kind, verdict: verdictOf(bout.position, kind), carry: carryOf(bout, kind, reward) };
}
