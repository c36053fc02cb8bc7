import { andList, capitalised, compact, counted } from "../../../util/english.js";
import type { Ending } from "../commands/schema.js";
import { livesInWords, verdictOf } from "../queries/words.js";
import type { Query } from "../query.js";
import { piecesOf } from "../rules/position.js";

export interface EndingView {
  kind: Ending;
  verdict: string;
  /** What to do in the board game, line by line. */
  carry: (readonly [what: string, how: string])[];
}

function trophiesOf({ position }: Query): string {
  const { trophies } = position.tally;
  if (trophies.length === 0) return "None.";
  const names = trophies.map(({ name, strength, craft }) => `${name} (${strength ?? `Craft ${craft}`})`);
  const total = trophies.reduce((sum, { strength }) => sum + (strength ?? 0), 0);
  return total > 0 ? `${andList(names)}: ${total} Strength in all, to trade.` : `${andList(names)}.`;
}

function carryOf(query: Query, kind: Ending, reward: number): EndingView["carry"] {
  const { state, position, character } = query;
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
  const followers = ["Followers", `${own.length > 0 ? andList(own) : "None"}.`] as const;
  const { fallen, spent } = position.tally;
  const discard = (others: string[]): readonly [string, string] => [
    "Discard",
    `${capitalised(andList([...others, ...fallen.map((name) => `${name} (killed)`), "any follower drawn for the bout"]))}.`,
  ];
  if (kind === "mercy")
    return [
      ["Go to", "The City."],
      scores,
      followers,
      discard(["all objects", "gold", "spells", "all that was set aside"]),
    ];

  const kept = compact(
    isArmed && "the weapon",
    protection !== "none" && `the ${protection}`,
    state.hand.length > 0 && counted(state.hand.length, "unspent spell"),
    `all that was set aside${setAside && ` (${setAside})`}`,
  );
  const keep = ["Keep", `${capitalised(andList(kept))}.`] as const;
  const gone = discard(spent.map((name) => `${name} (cast)`));
  if (kind === "called-off")
    return [["Go to", "The space that the character came from."], scores, ["Gold", `${gold}.`], followers, keep, gone];
  return [
    ["Go to", "Any space in the Outer Region."],
    scores,
    ["Gold", `${gold + reward}, of which ${reward} is the reward.`],
    followers,
    ["Trophies", trophiesOf(query)],
    keep,
    gone,
  ];
}

/** What to carry back to the board game. Spells are counted and not named, since they stay secret there. */
export function endingOf(query: Query): EndingView | null {
  if (!query.state.ending) return null;
  const { kind, reward } = query.state.ending;
  return { kind, verdict: verdictOf(query.position, kind), carry: carryOf(query, kind, reward) };
}
