import { idSchema } from "../../../../engine/manifest.js";
import type { Externals } from "../../../../ink/runner.js";
import { checked, named, wordFrom } from "../../../../util/input.js";
import { withNames } from "../../content/marks.js";
import { wholeNumber } from "../../content/tags.js";
import { nativeCreature } from "../../queries/creatures.js";
import { deedsOf } from "../../queries/deeds.js";
import { addGear, heldAs, removeGear, removeHeld } from "../../queries/gear.js";
import { ABILITIES } from "../../rules/abilities.js";
import { RANGES } from "../../rules/ranges.js";
import type { Turn } from "../../turn.js";
import { endBonus, gainBonus } from "../bonuses.js";
import { cuePart } from "../dealing.js";
import { callOff } from "../fight/ends.js";
import { losePoints } from "../harm.js";
import { heal, rest } from "../healing.js";

function give(turn: Turn, id: unknown, count: number, brittle: boolean): void {
  const item = turn.content.item(String(id));
  const hero = turn.hero.ending ? (turn.companions[0] ?? turn.hero) : turn.hero;
  addGear(hero, String(id), item, count, brittle);
  if (count <= 0) return;
  const believed = item.seems ? turn.content.item(item.seems) : item;
  const gained = `${hero.name} gained ${count > 1 ? `${count} ` : ""}`;
  turn.record(`${gained}${item.name}${brittle ? ", which will break" : ""}`, `${gained}${believed.name}`);
}

function appear(turn: Turn, kind: unknown, look: string | null): void {
  if (look) named(turn.content.kind(String(kind)).looks, look, "one of its looks");
  Object.assign(nativeCreature(turn, String(kind)), { presence: "shown", look });
}

function memoryKey(key: unknown): string {
  return checked(idSchema, key, `the memory "${String(key)}"`);
}

/** What a story may do at once, with no card. Each is declared, with a fallback for Inky, in rules.ink. */
export const EFFECTS: Externals<Turn>["effects"] = {
  give: (turn, item) => give(turn, item, 1, false),
  give_some: (turn, item, count) => give(turn, item, wholeNumber(count), false),
  give_brittle: (turn, item) => give(turn, item, 1, true),
  take: (turn, item) => void removeGear(turn.inTurnFrom(), String(item), 1),
  take_some: (turn, item, count) => void removeGear(turn.inTurnFrom(), String(item), wholeNumber(count)),
  breaks: (turn, item) => {
    const hero = turn.inTurnFrom().find((each) => heldAs(each, String(item)).length > 0) ?? turn.hero;
    const [held] = heldAs(hero, String(item));
    if (!held?.brittle) return false;
    removeHeld(hero, held);
    turn.logOpenly(`${hero.name}'s ${held.name} broke`);
    return true;
  },

  bonus: (turn, id) => gainBonus(turn, String(id), turn.content.bonus(String(id))),
  end_bonus: ({ hero }, id) => endBonus(hero, String(id)),
  heal: (turn, cards) => heal(turn, wholeNumber(cards)),
  rest: (turn) => rest(turn),
  lose: (turn, ability, points) =>
    losePoints(turn, wordFrom(ABILITIES, String(ability), "an ability"), Math.max(0, wholeNumber(points))),
  // What one of a party knows, they all know.
  remember: ({ party }, key, span) => {
    for (const hero of party) {
      const memories = hero.memories[wordFrom(["journey", "night"], String(span), "how long a memory lasts")];
      memories[memoryKey(key)] = (memories[memoryKey(key)] ?? 0) + 1;
    }
  },
  forget: ({ party }, key) => {
    for (const { memories } of party) {
      delete memories.journey[memoryKey(key)];
      delete memories.night[memoryKey(key)];
    }
  },

  appear: (turn, kind) => appear(turn, kind, null),
  appear_as: (turn, kind, look) => appear(turn, kind, String(look)),
  vanish: (turn, kind) => {
    nativeCreature(turn, String(kind)).presence = "gone";
    if (turn.scene.fight && turn.standingFoes.length === 0) callOff(turn);
  },
  scenery: ({ content, scene }, name) => {
    if (name) named(content.site(scene.site).scenery, String(name), "scenery of this site");
    scene.scenery = String(name) || null;
  },
  range: ({ scene }, range) => {
    scene.range = wordFrom(RANGES, String(range), "a range");
  },
  calm: (turn) => callOff(turn),

  leave_trace: ({ dream, scene: { site }, hero }, key) => {
    const id = memoryKey(key);
    dream.traces = [...dream.traces.filter((each) => each.site !== site || each.id !== id), { site, id, by: hero.id }];
  },
  mark_deed: (turn, id) => {
    const { label } = named(turn.content.deeds, String(id), "a deed");
    if (turn.hero.deeds.includes(String(id))) return;
    turn.hero.deeds.push(String(id));
    turn.record(`A deed of ${turn.hero.name}'s: ${withNames(label)}`);
  },
  name_deeds: (turn, count) => {
    for (const deed of deedsOf(turn).slice(0, wholeNumber(count))) turn.reader?.takeAll(deed.named);
  },
  call_witnesses: ({ scene }) => {
    scene.evidence ??= {};
    scene.questions = [];
  },
  cue: (turn, part) => cuePart(turn, String(part)),
  cliffhanger: ({ scene }) => {
    scene.cliffhanger = true;
  },
};
