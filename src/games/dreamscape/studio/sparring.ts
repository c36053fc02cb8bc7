// How the ready-made heroes fare against one creature, found by having the fights played out.
import { Chance } from "../../../engine/chance.js";
import { type Folder, type Library, libraryOf } from "../../../engine/editions.js";
import { reusing } from "../../../engine/incremental.js";
import { MANIFEST } from "../../../engine/manifest.js";
import type { World } from "../../../engine/world.js";
import { RULES } from "../../../ink/includes.js";
import { counted } from "../../../util/english.js";
import { ResultCache } from "../../../util/result-cache.js";
import { bestFirst } from "../bots/player.js";
import { askOf } from "../commands/ask.js";
import { rules } from "../commands/index.js";
import { movesOf } from "../commands/moves.js";
import { type Command, setupSchema } from "../commands/schema.js";
import { compileAdventure, planOf } from "../content/compile.js";
import type { Sheet } from "../content/roster.js";
import { isDreaming, isStanding, Query } from "../query.js";
import { facesOf } from "../rules/cards.js";

const FIGHTS = 20;
const HEROES = 3;
/** A fight that lasts this long is one in which nobody can be hurt. */
const MOST_MOVES = 60;
const RING = 'INCLUDE rules.ink\n-> fight("foe")\n=== hub ===\n+ [Rest] -> hub\n';
const cache = new ResultCache();

/** The best card that they hold, at whatever is asked. They never flee. */
function nextCommand(query: Query): Command | undefined {
  const ask = askOf(query);
  const [card] = ask ? bestFirst(facesOf(query.hero.hand), ask.attempt) : [];
  if (card) return { type: "play", card };
  const commands = movesOf(query).map(({ command }) => command);
  return commands.find((each) => each.type !== "steer" || each.intent === "close");
}

function fight(heroes: Sheet[], world: World): { isWon: boolean; cardsLost: number } {
  let { state } = rules.begin(setupSchema.parse({ heroes }), world);
  for (let moves = 0; moves < MOST_MOVES * heroes.length; moves++) {
    const command = nextCommand(new Query(state.dream, world.library));
    if (!command || !state.dream.scenes[0]?.fight) break;
    ({ state } = rules.play(state, command, world));
  }
  const { heroes: party, scenes } = state.dream;
  const cardsLost = party.reduce((sum, { hand, handSize }) => sum + handSize - hand.length, 0);
  return { isWon: party.some(isDreaming) && !scenes[0]?.creatures.some(isStanding), cardsLost };
}

function verdictOn(who: string, heroes: Sheet[], library: Library): string {
  const world = { library, chance: Chance.seeded(who) };
  const won = Array.from({ length: FIGHTS }, () => fight(heroes, world)).filter(({ isWon }) => isWon);
  const cost = Math.round(won.reduce((sum, { cardsLost }) => sum + cardsLost, 0) / won.length);
  const wounds =
    won.length > 0 ? `, ${cost === 0 ? "mostly unhurt" : `and loses about ${counted(cost, "card")} to wounds`}` : "";
  return `${who} wins ${won.length} of ${FIGHTS} fights${wounds}.`;
}

export function appraise(folder: Folder, id: string): string[] {
  const { yaml, roster } = planOf(folder);
  const { creatures, items = {}, gear, party } = yaml.value ?? {};
  const creature = creatures?.[id];
  if (!creature || !roster.value) return [];
  if (creature.traits.vision) return ["A vision cannot be fought."];
  const heroes = roster.value.heroes.slice(0, HEROES);
  const manifest = JSON.stringify({
    ...{ title: "Ring", party: "together", first: "ring", sites: { ring: { name: "Ring" } }, gear },
    items: Object.fromEntries((gear ?? []).map((item) => [item, { ...items[item], use: undefined, seems: undefined }])),
    creatures: { foe: { ...creature, name: "foe", known: undefined, portrait: undefined, looks: {}, shapes: {} } },
  });
  return reusing(folder, `appraisal of ${id}`, [manifest, party, roster], () => {
    const texts = { [RULES]: folder.texts[RULES] ?? "", "heroes.yaml": JSON.stringify(roster.value), "ring.ink": RING };
    const compiled = compileAdventure({ name: "ring", texts: { ...texts, [MANIFEST]: manifest }, pictures: {}, cache });
    const library = libraryOf({ ...compiled, hash: "ring", game: "", isTrusted: true });
    return [
      ...heroes.map((hero) => verdictOn(hero.role ? `${hero.name}, the ${hero.role},` : hero.name, [hero], library)),
      ...(party === "together" ? [verdictOn(`A party of ${heroes.length}`, heroes, library)] : []),
    ];
  });
}
