import type { Chance } from "../../../engine/chance.js";
import type { Bot } from "../../../engine/game.js";
import { offersTo } from "../commands/offers.js";
import type { Command, Deed } from "../commands/schema.js";
import { type Way, waysOf } from "../commands/ways.js";
import { Query } from "../query.js";
import type { Character } from "../rules/character.js";
import { kindOf } from "../rules/specials.js";
import type { State } from "../state.js";

const HOPELESS_CHALLENGE = 5;
/** Enough hit points to afford a bad Special, and so get nearer to a refresh. */
const STURDY = 5;

function unexplored(query: Query): boolean {
  const { state, content } = query;
  return Object.entries(state.visits).some(
    ([id, { isSettled }]) => isSettled && content.neighbours(id).some((next) => !query.visitTo(next)),
  );
}

/** How soon to do it. At 0 or less, never. */
function urgency(query: Query, character: Character | null, deed: Deed): number {
  const { peril, room } = query.state;
  const isLastFight = room === query.content.manifest.goal;
  const ally = "ally" in deed ? query.ally(deed.ally)?.character : undefined;
  const special = "special" in deed ? character?.specials.find(({ id }) => id === deed.special) : undefined;
  switch (deed.type) {
    case "make":
    case "refresh":
    case "shrine":
    case "take-bow":
    case "keep":
      return 9;
    case "reroll":
      return (character?.held ?? 0) < 3 ? 10 : 0;
    case "ready":
      return special?.isGood ? 8 : 7;
    case "declare":
      if (!special) return 0;
      if (!special.isGood) return !isLastFight && ((ally ?? character)?.hp ?? 0) >= STURDY ? 5 : 0;
      if (kindOf(special).effect === "ally-health" && ally) return 5 + (ally.most - ally.hp) / ally.most;
      return peril?.kind === "monster" ? 5 : 0;
    case "ability":
      if (deed.ability === "restore") return ally && ally.hp <= 2 ? 6 : 0;
      if (deed.ability === "borrow") return isLastFight && deed.special === "inflict" ? 6 : 0;
      return deed.ability !== "damaging-spell" || isLastFight ? 6 : 0;
    case "aim":
      return (peril?.challenge ?? 0) >= 4 ? 4 : 0;
    case "flee":
      return !isLastFight && (peril?.challenge ?? 0) >= HOPELESS_CHALLENGE && unexplored(query) ? 3 : 0;
    case "roll":
      return character?.trick ? 4 : 1;
    default:
      return 0;
  }
}

/** Prefers an unexplored way from the present room, and goes back to a monster last. */
function wayToTake(query: Query, chance: Chance): Way {
  const ways = waysOf(query);
  const unseen = ways.filter(({ room }) => !query.visitTo(room));
  const wishes = [
    ways.filter(({ leads }) => leads === "to a shrine"),
    unseen.filter(({ leads }) => leads === "on"),
    unseen,
  ];
  return chance.pick(wishes.find(({ length }) => length > 0) ?? ways);
}

/** Plays every character, and thinks of no tricks. */
export function delver(chance: Chance): Bot<State, Command> {
  return {
    choose(state, library) {
      if (state.stage === "gathering") return { type: "begin" };
      const query = new Query(state, library);
      const [best] = state.players
        .flatMap((player) =>
          offersTo(query, player).map(({ command }) => ({
            command,
            urgency: urgency(query, player.character, command),
          })),
        )
        .filter((each) => each.urgency > 0)
        .sort((one, other) => other.urgency - one.urgency);
      return best?.command ?? { type: "go", room: wayToTake(query, chance).room };
    },
  };
}
