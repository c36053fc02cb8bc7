import type { Recap } from "../../../core/game.js";
import { allOf, counted } from "../../../core/words.js";
import { type Here, isStanding } from "../here.js";
import { creatureLabel, filledIn, mention, siteLabel, siteTitle } from "../names.js";
import { isIntroduced } from "../seats.js";
import { believedGear } from "./beliefs.js";
import { fateName } from "./handout.js";
import { lossesOf, pendingFor, sheetOf, whereIs } from "./heroes.js";

function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function forNarrator(here: Here): string {
  const { hero, scene } = here;
  const { gear, bonuses } = sheetOf(here);
  const pending = pendingFor(here);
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
    hero.trail.length > 1 && `This journey: ${hero.trail.map((site) => siteLabel(here, site)).join(" › ")}.`,
    company.length > 0 && `There: ${allOf(company)}.`,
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
  const seen = scene.creatures.filter((creature) => creature.presence === "shown" && isStanding(creature));
  const company =
    seen.length > 0 ? `, ${scene.fight ? "fighting" : "with"} ${allOf(seen.map((each) => mention(here, each)))}` : "";
  const lost = hero.handSize - hero.hand.length;
  const gear = believedGear(here);
  return sentences(
    `${siteTitle(here, scene.site, scene.scenery)}: that is where we left ${hero.name}${filledIn(here, company)}.`,
    lost > 0 ? `Wounds have cost ${counted(lost, "card")}.` : "Unhurt, so far.",
    gear.length > 0 && `Carrying: ${gear.join(", ")}.`,
  );
}

export function recapOf(everyone: readonly Here[]): Recap {
  return { narrator: everyone.map(forNarrator), players: everyone.map(forPlayers) };
}
