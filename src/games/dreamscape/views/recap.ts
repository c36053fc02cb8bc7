import type { Recap } from "../../../engine/game.js";
import { allOf, counted, sentences, uncapitalised } from "../../../util/english.js";
import { askOf } from "../ask.js";
import { actionName } from "../fate/actions.js";
import { type Here, isStanding } from "../here.js";
import { travellersIn } from "../journey.js";
import { creatureLabel, filledIn, mention, siteLabel, siteTitle } from "../names.js";
import { dealOf } from "../real-cards.js";
import { isIntroduced } from "../seats.js";
import { askedOf, believedGear } from "./beliefs.js";
import { fateName } from "./handout.js";
import { belongingsOf, lossesOf, pendingFor, whereIs } from "./heroes.js";

/** A party's scene is told once, with whoever is acting. The open tab may be that of a hero who has fallen. */
function tellsScene(here: Here): boolean {
  const { dream, hero } = here;
  if (!dream.together) return true;
  const speaker = here.inTurnFrom(dream.spotlight).find((each) => !fateName(here, each));
  return hero.id === (speaker?.id ?? dream.spotlight);
}

function forNarrator(here: Here): string {
  const { hero, scene } = here;
  const { gear, bonuses } = belongingsOf(here);
  const ask = askOf(here);
  const pending = ask && !scene.fight ? null : pendingFor(here);
  const company = scene.creatures.filter(isStanding).map((creature) => {
    const state =
      creature.presence === "hidden"
        ? " (not yet seen)"
        : creature.damage > 0
          ? ` (${creature.damage} of ${creature.ph} damage)`
          : "";
    return creatureLabel(here, creature) + state;
  });
  const losses = lossesOf(hero);
  const lost = losses.length > 0 && `Now has ${allOf(losses)}.`;
  if (hero.ending) return sentences(`${hero.name}: ${whereIs(here)}.`, lost);
  return sentences(
    `${hero.name}: ${whereIs(here)}${pending ? `, ${pending}` : ""}.`,
    ask && `A card is due: ${filledIn(here, ask.deed)}, ${actionName(ask.action)}.`,
    tellsScene(here) &&
      hero.trail.length > 1 &&
      `This journey: ${hero.trail.map((site) => siteLabel(here, site)).join(" › ")}.`,
    tellsScene(here) && company.length > 0 && `There: ${allOf(company)}.`,
    `Holds ${hero.hand.length} of ${counted(hero.handSize, "card")}.`,
    gear.length + bonuses.length > 0 && `Has ${[...gear, ...bonuses].map(({ text }) => text).join("; ")}.`,
    lost,
  );
}

function forPlayers(here: Here): string {
  const { hero, scene } = here;
  const fate = fateName(here, hero);
  if (fate) return `${hero.name}: ${fate.toLowerCase()}.`;
  if (!isIntroduced(here)) return `${hero.name} has a scene still to come.`;
  const seen = scene.creatures.filter(
    (creature) => creature.presence === "shown" && (isStanding(creature) || scene.fight),
  );
  const company =
    seen.length > 0 ? `, ${scene.fight ? "fighting" : "with"} ${allOf(seen.map((each) => mention(here, each)))}` : "";
  const lost = hero.handSize - hero.hand.length;
  const [gear, asked] = [believedGear(here), askedOf(here)];
  return sentences(
    tellsScene(here) &&
      `${siteTitle(here, scene.site, scene.scenery)}: that is where we left ${travellersIn(here)}${filledIn(here, company)}.`,
    here.party.length > 1 && `${hero.name} holds ${counted(hero.hand.length, "card")}.`,
    hero.deaths > 0 &&
      `${hero.name} has died ${hero.deaths === 1 ? "once" : `${hero.deaths} times`}, and remembers it.`,
    lost > 0 && `Wounds have cost ${counted(lost, "card")}.`,
    asked?.deed && `Next: ${uncapitalised(asked.deed)}.`,
    gear.length > 0 && `Carrying: ${gear.join(", ")}.`,
  );
}

export function recapOf({ dream, everyone }: Here): Recap {
  const deal =
    dream.cards === "real"
      ? [`If the cards have been put away, shuffle, deal ${dealOf(dream)}, and say so under Where the cards are.`]
      : [];
  const heroes = everyone.toSorted((a, b) => Number(tellsScene(b)) - Number(tellsScene(a)));
  return { narrator: [...heroes.map(forNarrator), ...deal], players: heroes.map(forPlayers) };
}
