import type { Branch, Rehearsal } from "../../../engine/authoring.js";
import { stepOf } from "../../../engine/turn.js";
import { capitalised } from "../../../util/english.js";
import { turnUpNextCard } from "../commands/arriving.js";
import { begin } from "../commands/index.js";
import { narratorsOffers } from "../commands/moves.js";
import { type Command, setupSchema } from "../commands/schema.js";
import { Content } from "../content/content.js";
import { type Query, queryAt } from "../query.js";
import { arrivalBy, laidAtRandom, SIDES } from "../rules/path.js";
import { MARGINS, RANKS, rankName } from "../rules/skills.js";
import type { State } from "../state.js";
import { Turn } from "../turn.js";

/** Each skill with each of its three results, and the item, whether or not the party has it. */
function approachesOf({ encounter, living, content }: Query): Branch<Command>[] {
  const { approaches, bypass } = encounter;
  const character = living[0]?.id ?? "";
  const bySkill = approaches.map(({ skill, label, need }) => {
    const dare: Command = { type: "dare", character, skill, rank: RANKS.good };
    const outcomes = MARGINS.map((margin): [string, Command[]] => [margin, [dare, { type: "decree", margin }]]);
    return { label, detail: `${skill}, needs ${rankName(need)}`, outcomes: Object.fromEntries(outcomes) };
  });
  const spending: Command[] = [{ type: "give", loot: bypass.item }, { type: "bypass" }];
  return [...bySkill, { label: bypass.label, detail: content.loot(bypass.item).name, outcomes: { "": spending } }];
}

export const rehearsal: Rehearsal<State, Command> = {
  dials: (edition) => [
    { name: "side", label: "From the", options: SIDES.map((side) => [side, capitalised(side)]) },
    {
      name: "quest",
      label: "Quest",
      options: Object.entries(Content.of(edition).manifest.quests).map(([id, { title }]) => [id, title]),
    },
  ],
  begin(encounter, { side, quest }, world) {
    const { state } = begin(setupSchema.parse({ quest, teach: false }), world);
    const step = arrivalBy(SIDES.find((each) => each === side) ?? "north");
    state.path = [...laidAtRandom([step], state.cards.length + 1, world.chance)];
    state.cards[0] = { encounter, scouted: false, mark: null };
    const turn = new Turn(state, world);
    turnUpNextCard(turn);
    return stepOf(turn);
  },
  branches(state, library) {
    const query = queryAt(state, library);
    if (query.phase === "choosing") return approachesOf(query);
    const offers = narratorsOffers(query);
    const onward = offers.filter(({ command }) => command.type === "continue" || command.type === "quest");
    return (onward.length > 0 ? onward : offers).map(({ label, command }) => ({ label, outcomes: { "": [command] } }));
  },
};
