import { type Beat, type Episode, previously, type Recap } from "../../../engine/recap.js";
import { andList, counted, sentences } from "../../../util/english.js";
import { askOf } from "../commands/ask.js";
import { dealOf } from "../commands/real-cards.js";
import { creatureLabel, filledIn, siteLabel } from "../queries/names.js";
import { isStanding, type Query } from "../query.js";
import { actionName } from "../rules/actions.js";
import { episodesOf } from "./episodes.js";
import { fateName } from "./handout.js";
import { belongingsOf, lossesOf, pendingFor, whereIs } from "./heroes.js";
import { leftOffOf } from "./left-off.js";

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

function openingOf({ content, dream }: Query): Episode {
  const names = andList(dream.heroes.map(({ name }) => name));
  const apart = dream.heroes.length > 1 && (dream.together ? ", who set out together" : ", each of them alone");
  // Without a frame, the TV never shows the title card.
  const picture = content.manifest.frame ? content.pictureId(content.manifest.opening.picture) : null;
  return { title: "", picture, weight: 0, tell: () => `This is the story of ${names}${apart || ""}.` };
}

function forPlayers(query: Query): Beat[] {
  if (query.dream.stage !== "dream") return [];
  return previously([openingOf(query), ...episodesOf(query)], ...leftOffOf(query));
}

export function recapOf(query: Query): Recap {
  const { dream, everyone } = query;
  const deal =
    dream.cards === "real"
      ? [`If the cards have been put away, shuffle, deal ${dealOf(dream)}, and say so under Where the cards are.`]
      : [];
  const heroes = everyone.toSorted((a, b) => Number(tellsScene(b)) - Number(tellsScene(a)));
  return { narrator: [...heroes.map(forNarrator), ...deal], players: forPlayers(query) };
}
