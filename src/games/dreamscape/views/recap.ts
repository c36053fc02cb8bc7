import type { Recap } from "../../../engine/game.js";
import { andList, counted, sentences, uncapitalised } from "../../../util/english.js";
import { askOf } from "../commands/ask.js";
import { travellersIn } from "../commands/journey.js";
import { dealOf } from "../commands/real-cards.js";
import { isIntroduced } from "../commands/seat-moves.js";
import { creatureLabel, filledIn, mention, siteLabel, siteTitle } from "../queries/names.js";
import { isStanding, type Query } from "../query.js";
import { actionName } from "../rules/actions.js";
import { askedOf, believedGear } from "./beliefs.js";
import { fateName } from "./handout.js";
import { belongingsOf, lossesOf, pendingFor, whereIs } from "./heroes.js";

/** A party's scene is told once, with whoever is acting. The open tab may be that of a hero who has fallen. */
function tellsScene(query: Query): boolean {
  const { dream, hero } = query;
  if (!dream.together) return true;
  const speaker = query.inTurnFrom(dream.spotlight).find((each) => !fateName(query, each));
  return hero.id === (speaker?.id ?? dream.spotlight);
}

function forNarrator(query: Query): string {
  const { hero, scene } = query;
  const { gear, bonuses } = belongingsOf(query);
  const ask = askOf(query);
  const pending = ask && !scene.fight ? null : pendingFor(query);
  const company = scene.creatures.filter(isStanding).map((creature) => {
    const state =
      creature.presence === "hidden"
        ? " (not yet seen)"
        : creature.damage > 0
          ? ` (${creature.damage} of ${creature.ph} damage)`
          : "";
    return creatureLabel(query, creature) + state;
  });
  const losses = lossesOf(hero);
  const lost = losses.length > 0 && `Now has ${andList(losses)}.`;
  if (hero.ending) return sentences(`${hero.name}: ${whereIs(query)}.`, lost);
  return sentences(
    `${hero.name}: ${whereIs(query)}${pending ? `, ${pending}` : ""}.`,
    ask && `A card is due: ${filledIn(query, ask.deed)}, ${actionName(ask.action)}.`,
    tellsScene(query) &&
      hero.trail.length > 1 &&
      `This journey: ${hero.trail.map((site) => siteLabel(query, site)).join(" › ")}.`,
    tellsScene(query) && company.length > 0 && `There: ${andList(company)}.`,
    `Holds ${hero.hand.length} of ${counted(hero.handSize, "card")}.`,
    gear.length + bonuses.length > 0 && `Has ${[...gear, ...bonuses].map(({ text }) => text).join("; ")}.`,
    lost,
  );
}

function forPlayers(query: Query): string {
  const { hero, scene } = query;
  const fate = fateName(query, hero);
  if (fate) return `${hero.name}: ${fate.toLowerCase()}.`;
  if (!isIntroduced(query)) return `${hero.name} has a scene still to come.`;
  const seen = scene.creatures.filter(
    (creature) => creature.presence === "shown" && (isStanding(creature) || scene.fight),
  );
  const company =
    seen.length > 0
      ? `, ${scene.fight ? "fighting" : "with"} ${andList(seen.map((each) => mention(query, each)))}`
      : "";
  const lost = hero.handSize - hero.hand.length;
  const [gear, asked] = [believedGear(query), askedOf(query)];
  return sentences(
    tellsScene(query) &&
      `${siteTitle(query, scene.site, scene.scenery)}: that is where we left ${travellersIn(query)}${filledIn(query, company)}.`,
    query.party.length > 1 && `${hero.name} holds ${counted(hero.hand.length, "card")}.`,
    hero.deaths > 0 &&
      `${hero.name} has died ${hero.deaths === 1 ? "once" : `${hero.deaths} times`}, and remembers it.`,
    lost > 0 && `Wounds have cost ${counted(lost, "card")}.`,
    asked?.deed && `Next: ${uncapitalised(asked.deed)}.`,
    gear.length > 0 && `Carrying: ${gear.join(", ")}.`,
  );
}

export function recapOf({ dream, everyone }: Query): Recap {
  const deal =
    dream.cards === "real"
      ? [`If the cards have been put away, shuffle, deal ${dealOf(dream)}, and say so under Where the cards are.`]
      : [];
  const heroes = everyone.toSorted((a, b) => Number(tellsScene(b)) - Number(tellsScene(a)));
  return { narrator: [...heroes.map(forNarrator), ...deal], players: heroes.map(forPlayers) };
}
