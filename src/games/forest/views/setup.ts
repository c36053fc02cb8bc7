import type { Setup } from "../commands/schema.js";
import type { Content } from "../content/content.js";
import { DIFFICULTIES, type Difficulty, SMALLEST_PARTY } from "../content/house.js";
import type { State } from "../state.js";

export interface SetupView {
  sizes: number[];
  difficulties: { id: Difficulty; shortest: number; longest: number }[];
  items: [id: string, name: string][];
  chosen: Pick<Setup, "difficulty" | "narrator" | "teach">;
  /** The players of an earlier table, to play again. */
  again: { names: string[]; players: Setup["players"] } | null;
}

function againOf(content: Content, { players, party }: State): SetupView["again"] {
  const known = party.filter(({ id }) => Object.hasOwn(content.house.characters, id));
  const seated = players.map(({ id, name }) => ({
    name,
    characters: known.flatMap(({ id: character, player, ability }) => (player === id ? [{ character, ability }] : [])),
  }));
  const names = seated.map(
    ({ name, characters }) => name || characters.map(({ character }) => content.calling(character).name).join(" and "),
  );
  return seated.length > 0 ? { names, players: seated } : null;
}

export function setupOf(content: Content, earlier?: State): SetupView {
  const { paths, items } = content.house;
  return {
    sizes: paths.normal.map((_, index) => SMALLEST_PARTY + index),
    difficulties: DIFFICULTIES.map((id) => ({ id, shortest: Math.min(...paths[id]), longest: Math.max(...paths[id]) })),
    items: Object.entries(items).map(([id, { name }]) => [id, name]),
    chosen: { difficulty: earlier?.difficulty ?? "normal", narrator: earlier?.narrator ?? true, teach: !earlier },
    again: earlier ? againOf(content, earlier) : null,
  };
}
