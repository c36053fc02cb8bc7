import type { Move } from "../../../../engine/game.js";
import { mark } from "../../content/marks.js";
import { playersWording } from "../../queries/choices.js";
import { apparentId, weaponId, weaponsAt } from "../../queries/gear.js";
import { filledIn } from "../../queries/names.js";
import { isUp, type Query } from "../../query.js";
import { cardName } from "../../rules/cards.js";
import { rejoinMoves } from "../fight/moves.js";
import { sceneMoves } from "../moves.js";
import type { Command } from "../schema.js";
import { mayTakeOver } from "../together.js";

// What a hero's player may do with no Narrator, in words that give nothing away. The commands are the rules' own, and
// stay on the server.

type Offer = Move<Command>;

export function isCard({ type }: Command): boolean {
  return type === "play" || type === "pay";
}

function weaponLabel({ hero, scene }: Query, item: string): string | undefined {
  const seems = weaponsAt(hero, scene.range).find((weapon) => weaponId(weapon) === item)?.held?.seems;
  return seems && `Use the ${mark("item", seems)}`;
}

/** Undefined for a move that is the Narrator's alone. */
function wordingOf(query: Query, { label, command }: Offer): string | undefined {
  switch (command.type) {
    case "choose": {
      const choice = query.scene.choices[command.choice];
      return choice && playersWording(choice);
    }
    case "play":
      return `Play the ${cardName(command.card)}`;
    case "wield":
      return weaponLabel(query, command.item) ?? label;
    // Only a brittle thing is offered as a tool, so the offer would tell that it is brittle.
    case "apply":
    case "aim":
    case "goto":
      return undefined;
    default:
      return label;
  }
}

/** To be offered a way to flee would be to know that there is something to flee from. */
export function facesUnseen(query: Query): boolean {
  const { standingFoes } = query;
  return standingFoes.length > 0 && standingFoes.every(({ presence }) => presence === "hidden");
}

/** An author tends to put the right choice in the same place, so players get them in the order of the alphabet. */
function inNeutralOrder(choices: readonly Offer[]): Offer[] {
  const distinct = choices.filter(({ label }, place) => choices.findIndex((each) => each.label === label) === place);
  return distinct.sort((one, other) => one.label.localeCompare(other.label, "en"));
}

function sceneOffers(query: Query): Offer[] {
  const moves = sceneMoves(query).filter(({ command }) => isCard(command) || !facesUnseen(query));
  const worded = moves.flatMap((move): Offer[] => {
    const wording = wordingOf(query, move);
    return wording ? [{ label: filledIn(query, wording), command: move.command }] : [];
  });
  const isChoice = ({ command }: Offer): boolean => command.type === "choose";
  return [...inNeutralOrder(worded.filter(isChoice)), ...worded.filter((offer) => !isChoice(offer))];
}

function gifts(query: Query): Offer[] {
  if (query.scene.agenda.length > 0) return [];
  const things = new Map(query.hero.gear.map((held) => [apparentId(held), held]));
  return [...things.values()].flatMap(({ id, name, seems }) =>
    query.companions.map((other) => ({
      label: filledIn(query, `Hand the ${seems ? mark("item", seems) : name} to ${other.name}`),
      command: { type: "hand", item: id, to: other.id, count: 1 },
    })),
  );
}

export function offersTo(query: Query): Offer[] {
  const { dream, hero } = query;
  if (!isUp(hero)) return [];
  if (hero.id === dream.spotlight) return [...sceneOffers(query), ...gifts(query)];
  if (!dream.together || facesUnseen(query)) return [];
  const stepUp: Offer[] = mayTakeOver(query) ? [{ label: "Let me act", command: { type: "cut", hero: hero.id } }] : [];
  return [...stepUp, ...rejoinMoves(query), ...gifts(query)];
}
