import { capitalised, counted, signed, unknownWord } from "../../../../util/english.js";
import { filled, named } from "../../../../util/input.js";
import { Refusal, refuse } from "../../../../util/refusal.js";
import type { Item } from "../../content/manifest.js";
import { PICTURED_PAST } from "../../content/manifest.js";
import { mark, withNames } from "../../content/marks.js";
import type { Sheet } from "../../content/roster.js";
import { addGear, madeUpId, mustCarry, removeGear } from "../../queries/gear.js";
import { lastingScore } from "../../queries/hero.js";
import { ABILITIES, handSizeFor } from "../../rules/abilities.js";
import type { Hero } from "../../state.js";
import type { HandlersFor, Turn } from "../../turn.js";
import { endBonus, gainBonus } from "../bonuses.js";
import { endForAll, endNight, hasEnded, livingIn, refuseEnded } from "../ending.js";
import { canFight } from "../fight/ranks.js";
import { die, losePoints, wound } from "../harm.js";
import { deal, heal, loseLowestCard } from "../healing.js";
import { travellersIn } from "../journey.js";
import { enlist, join, mustBeNewName } from "../party.js";
import type { CommandOf } from "../schema.js";

/** Raising a score first gives back what the night took; anything more is a correction to the sheet. */
function setScores(hero: Hero, scores: Sheet["abilities"] = {}): void {
  for (const ability of ABILITIES) {
    const change = (scores[ability] ?? lastingScore(hero, ability)) - lastingScore(hero, ability);
    const restored = Math.min(Math.max(0, change), hero.lost[ability] ?? 0);
    if (restored > 0) hero.lost[ability] = (hero.lost[ability] ?? 0) - restored;
    hero.abilities[ability] += change - restored;
  }
}

function resizeHand(turn: Turn, size: number): void {
  const { hero } = turn;
  const growth = size - hero.handSize;
  hero.handSize = size;
  if (growth !== 0 && turn.dream.handSize === null) hero.ownHandSize = size;
  if (!hero.ending && hero.hand.length > 0) deal(turn, growth);
  while (hero.hand.length > size) loseLowestCard(turn);
}

/** One of the adventure's items, or something that the Narrator has just made up. */
function itemOf(turn: Turn, { item, name, weapon, reach, armour, shield }: CommandOf<"give">): [string, Item] {
  if (item && !name) return [item, turn.content.item(item)];
  if (!name) throw new Refusal("invalid", "Pick an item, or type a name for a new one.", "name");
  const made = { name, ...filled({ weapon, reach, armour, shield }) };
  return [madeUpId(made), made];
}

type OfOneHero = "bonus" | "end-bonus" | "wound" | "heal" | "waive" | "lose" | "give" | "take" | "sheet" | "end";

export const HERO_OVERRIDES: HandlersFor<OfOneHero | "add-hero" | "sit-out"> = {
  bonus(turn, { name, amount, lasts }) {
    const source = name || (amount < 0 ? "bad luck" : "good luck");
    turn.record(`Gave ${turn.hero.name} ${signed(amount)} ${source}`);
    // A named bonus is one source, and counts once. Each unnamed one is a source of its own.
    const ids = turn.hero.boons.map((boon) => boon.id);
    let id = `~${source}`;
    for (let another = 2; !name && ids.includes(id); another++) id = `~${source} ${another}`;
    endBonus(turn.hero, id);
    gainBonus(turn, id, { name: source, actions: amount, lasts });
  },
  "end-bonus"(turn, { bonus }) {
    const { hero } = turn;
    const boon = hero.boons.find(({ id }) => id === bonus);
    if (!boon)
      refuse(
        unknownWord(
          bonus,
          `a bonus that ${hero.name} has`,
          hero.boons.map(({ id }) => id),
        ),
      );
    turn.record(`Ended ${hero.name}'s ${boon.name}`);
    endBonus(hero, bonus);
  },
  wound(turn, { damage }) {
    const { dream, hero } = turn;
    if (dream.together && hero.sittingOut) refuse(`${hero.name} is sitting out. Bring them back in first.`);
    turn.logOpenly(`${hero.name} took ${damage} damage`);
    if (hero.hand.length === 0) die(turn);
    else wound(turn, damage);
  },
  heal(turn, { cards }) {
    turn.record(`Healed ${turn.hero.name} by up to ${counted(cards, "card")}`);
    heal(turn, cards);
  },
  waive(turn) {
    if (turn.task?.kind !== "wound") refuse(`${turn.hero.name} has no wound to be let off.`);
    turn.logOpenly(`${turn.hero.name} was let off ${turn.task.owed} damage`);
    turn.scene.agenda.shift();
  },
  lose(turn, { ability, points }) {
    turn.record(`Took ${points} ${capitalised(ability)} from ${turn.hero.name}`);
    losePoints(turn, ability, points);
  },
  give(turn, command) {
    const [id, item] = itemOf(turn, command);
    turn.record(`Gave ${turn.hero.name}: ${command.count > 1 ? `${command.count} ` : ""}${item.name}`);
    addGear(turn.hero, id, item, command.count, command.brittle);
  },
  take(turn, { item, count }) {
    const { hero } = turn;
    turn.record(`Took from ${hero.name}: ${mustCarry(hero, item).name}`);
    removeGear([hero], item, count);
  },
  sheet(turn, { sheet, restoreSpellPoints }) {
    const { hero } = turn;
    const { name, role, wealth, quests } = sheet;
    const others = turn.dream.heroes.filter((each) => each !== hero);
    mustBeNewName(others, name);
    turn.record(`Edited ${hero.name}'s sheet`);
    Object.assign(hero, filled({ name, role, wealth }));
    Object.assign(hero.codes, filled(sheet.codes));
    Object.assign(hero.past, filled(sheet.past), sheet.past?.foes === "" && { foes: "" });
    // New words for a place or a face pick its picture afresh, unless a look comes with them.
    for (const field of PICTURED_PAST) if (sheet.past?.[field]) delete hero.looks[field];
    Object.assign(hero.looks, sheet.looks);
    setScores(hero, sheet.abilities);
    resizeHand(turn, sheet.handSize ?? (quests === undefined ? hero.handSize : handSizeFor(quests)));
    if (restoreSpellPoints) hero.spent = { sorcery: 0, mysticism: 0 };
  },
  end(turn, { ending }) {
    const { name, at, declared } = named(turn.content.endings, ending, "an ending");
    if (turn.dream.together && (at === "death" ? turn.hero.ending : hasEnded(turn))) refuseEnded(turn);
    // A death is one hero's. Any other ending is the whole party's.
    const isOwn = at === "death" && livingIn(turn).length > 1;
    turn.record(`Declared ${isOwn ? turn.hero.name : travellersIn(turn)}: ${name}`);
    turn.read(withNames(declared ?? (isOwn ? `${mark("hero", turn.hero.id)}: ${name}.` : `${name}.`)));
    if (!isOwn) for (const creature of turn.scene.creatures) creature.presence = "gone";
    (isOwn ? endNight : endForAll)(turn, ending);
  },
  "add-hero"(turn, { sheet }) {
    turn.record("Added a hero");
    if (turn.dream.together) join(turn, sheet ?? null);
    else enlist(turn.dream, turn.world, turn.log, [sheet ?? null]);
  },
  "sit-out"(turn, { out }) {
    const isLastFighter =
      turn.dream.together && turn.scene.fight && !turn.companions.some((each) => canFight(turn, each));
    if (out && isLastFighter) refuse(`${turn.hero.name} is the last one fighting. End the fight first.`);
    turn.log.public(`${turn.hero.name} ${out ? "sits out" : "is back in"}`);
    turn.hero.sittingOut = out;
  },
};
