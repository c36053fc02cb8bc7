import type { Move } from "../../../engine/game.js";
import { andList, capitalised, compact, phrases, sentences } from "../../../util/english.js";
import { hashOf } from "../../../util/hash.js";
import type { Command } from "../commands/schema.js";
import { laptopsMovesOf, mayBuildSpell, sentOffers, spellTargets } from "../commands/unnarrated/moves.js";
import { isCard } from "../commands/unnarrated/offers.js";
import { rulingDue } from "../commands/unnarrated/rulings.js";
import { filledIn, mention } from "../queries/names.js";
import { onStage, witnessesIn } from "../queries/waiting.js";
import { isGathering, isInScene, isOver, Query } from "../query.js";
import { FACTORS } from "../rules/spells.js";
import { type DreamHandout, fateName } from "./handout.js";
import { magicOf, type SheetView } from "./heroes.js";
import { type Vocabulary, vocabularyOf } from "./setup.js";

// The screens of a game with no Narrator. All of them are in the players' view.

interface SpellBuilder {
  hero: string;
  magic: SheetView["magic"];
  vocabulary: Pick<Vocabulary, "spell">;
  range: string;
  /** By name alone, since what each adds to a spell's difficulty is a score. */
  targets: string[];
  allies: { id: string; name: string }[];
}

/** What a seat has besides, when there is no Narrator. */
export interface OwnPlay {
  /** All but the cards. A gift is `minor`, and is folded away. */
  options: (Move<Command> & { kind: "choice" | "deed" | "minor" })[];
  builder: SpellBuilder | null;
  /** Who is being fought, and who has yet to speak. */
  situation: string[];
  /** Changes with the words, so that new ones open at their top. */
  passage: string;
}

/** What a Narrator would explain before the first scene. */
const PRIMER = [
  "Pick what you do. If it needs a card, a high one is best, and one of the trump suit turns up more.",
  "Your hand is your health, and wounds are paid from it. Your sheet is below.",
];

function builderOf(query: Query): SpellBuilder {
  const { hero, scene, content, party } = query;
  const { spell } = vocabularyOf(content);
  return {
    hero: hero.id,
    magic: magicOf(hero),
    vocabulary: { spell },
    range: FACTORS.range.find((each) => each === scene.range) ?? "artillery",
    targets: spellTargets(query).map((creature) => capitalised(filledIn(query, mention(query, creature)))),
    allies: party.filter((each) => each !== hero && !each.ending).map(({ id, name }) => ({ id, name })),
  };
}

function situationOf(query: Query, { faces }: DreamHandout): string[] {
  if (query.dream.stage === "briefing") return PRIMER;
  const stage = onStage(query);
  const witnesses = stage?.hero === query.hero ? witnessesIn(stage).map(({ name }) => name) : [];
  return compact(
    ...faces.map(({ name, range }) => range && `${phrases(name, `at ${range} range`)}.`),
    witnesses.length > 0 && `Yet to give evidence: ${andList(witnesses)}.`,
  );
}

export function ownPlayOf(query: Query, tv: DreamHandout): OwnPlay {
  const kinds: Partial<Record<Command["type"], "choice" | "minor">> = { choose: "choice", hand: "minor" };
  return {
    options: sentOffers(query)
      .filter(({ means }) => !isCard(means))
      .map(({ label, command, means }) => ({ label, command, kind: kinds[means.type] ?? "deed" })),
    builder: mayBuildSpell(query) ? builderOf(query) : null,
    situation: situationOf(query, tv),
    passage: hashOf(tv.heading, tv.aloud[0] ?? "").slice(0, 8),
  };
}

/** What a seat is told when no card is asked of it. */
export function unnarratedStanding(query: Query): string {
  const { dream, hero, library } = query;
  const stage = new Query(dream, library);
  const isWaiting = rulingDue(stage) !== undefined;
  if (dream.stage === "briefing") {
    return dream.heroes.length > 1 ? "Once everyone has a seat, the host presses Begin." : "Begin when you are ready.";
  }
  if (isOver(dream) && !isWaiting) return "The end.";
  if (isInScene(dream) && !isOver(dream) && stage.hero !== hero) {
    const fate = fateName(query, hero);
    return sentences(fate && `${fate}.`, `${stage.hero.name} ${dream.together ? "is acting" : "has the scene"}.`);
  }
  return isWaiting ? "Go on when you have read this." : "What do you do?";
}

/** There is no field here for a note, a target, a chart or a creature that is not on the TV. */
export interface OpenConsole extends Pick<DreamHandout, "heading" | "aloud" | "accent" | "heroes" | "active"> {
  isUnnarrated: true;
  isOver: boolean;
  /** Heroes may still be removed. */
  isGathering: boolean;
  /** The hero in the spotlight, and their moves. */
  hero: string;
  moves: Move<Command>[];
}

export function openConsoleOf(stage: Query, { heading, aloud, accent, heroes, active }: DreamHandout): OpenConsole {
  const { dream, hero } = stage;
  const shown = { heading, aloud, accent, heroes, active };
  return {
    isUnnarrated: true,
    isOver: isOver(dream),
    isGathering: isGathering(dream),
    hero: hero.id,
    moves: laptopsMovesOf(stage),
    ...shown,
  };
}
