import type { Move } from "../../../engine/game.js";
import type { Line } from "../../../engine/story-lines.js";
import { counted } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import { Adventure } from "../adventure/adventure.js";
import type { Command } from "../commands.js";
import { isRunningLong, livingIn } from "../ending.js";
import type { Outcome } from "../fate/attempt.js";
import { auraOf } from "../fate/cards.js";
import { type Here, isDreaming, isInScene, isOver, isUp, waitingHeroes } from "../here.js";
import { hasArrivalCard, onValue } from "../journey.js";
import { cutMoves } from "../moves.js";
import { filledIn, siteLabel } from "../names.js";
import { dealOf } from "../real-cards.js";
import type { Dream, Retake, State } from "../state.js";
import { type BookView, briefingOf, type GuideLine, guideTo, namesOf } from "./book.js";
import { type ChartView, chartOf } from "./chart.js";
import { type CreatureView, creatureView } from "./creatures.js";
import { type FightView, fightView, warningsOf } from "./fight.js";
import { aloudOf, backdropOf } from "./handout.js";
import { type FateView, fateOf, howIs, pendingFor, type SheetView, sheetOf, whereIs } from "./heroes.js";
import { type Prompt, promptOf } from "./prompt.js";
import { type Vocabulary, vocabularyOf } from "./setup.js";

const SAFE_HAND = 4;

interface Named {
  id: string;
  name: string;
}

export interface ConsoleView {
  stage: Dream["stage"];
  together: boolean;
  cards: Dream["cards"];
  accent: string | null;
  /** The lines that the last move produced. */
  passage: Line[];
  briefing: { lines: GuideLine[]; prologue: string; length: string | null; warnings: string[]; deal: string } | null;

  tabs: (Named & { where: string; pending: string | null; active: boolean })[];
  /** `due` when this hero has just left a site, which is the natural moment. */
  cut: (Move<Command> & { due: boolean }) | null;
  runningLong: boolean;
  /** Starts the scene afresh, when the adventure has been edited since it began. */
  replay: Command | null;
  hero: SheetView;
  /** The others of the party, who can be healed or handed things. */
  allies: Named[];

  site: string;
  siteName: string;
  arrival: string | null;
  chart: ChartView;
  guide: GuideLine[];
  /** The TV is showing words for the whole table, and not this scene. */
  interlude: boolean;
  aloud: string[];
  notes: string[];
  sums: string[];
  /** The outcome of the card whose sum is showing, which can still be overruled. */
  outcome: Outcome | null;
  /** The last card played for an action, until another is played. `since` counts the steps that have followed it. */
  lastCard: { hero: Named; outcome: Outcome; sum: string; since: number } | null;
  creatures: CreatureView[];
  visions: CreatureView[];
  range: string;
  fight: FightView | null;
  warnings: string[];
  prompt: Prompt;
  ending: { revealed: boolean; fates: FateView[] } | null;

  /** What "Something else" can offer. */
  stock: { names: BookView["names"]; items: Named[]; endings: Named[]; sites: Named[]; vocabulary: Vocabulary };
}

const namedIn = memoize((record: Record<string, { name: string }>): Named[] => {
  return Object.entries(record).map(([id, { name }]) => ({ id, name }));
});

function briefingView(here: Here): ConsoleView["briefing"] {
  const { adventure, dream, length } = here;
  if (dream.stage !== "briefing") return null;
  return {
    lines: briefingOf(here),
    prologue: (dream.interlude?.aloud ?? []).map((line) => filledIn(here, line)).join("\n\n"),
    deal: dealOf(dream),
    length: length ? `${length.name}. ${length.about}` : null,
    warnings: dream.heroes
      .filter(({ handSize }) => handSize < SAFE_HAND)
      .map(({ name, handSize }) =>
        handSize === 1 && adventure.startsOver
          ? `${name} holds one card, and cannot win: any wound is the end of a journey.`
          : `${name} holds ${counted(handSize, "card")}, and will have a hard ${adventure.sitting}.`,
      ),
  };
}

function arrivalOf({ scene, hero }: Here): string | null {
  const visit = hero.visits[scene.site] ?? 1;
  const parts = [
    hasArrivalCard(scene) && `arrived ${onValue(scene.value)}, ${auraOf(scene.value)}`,
    visit > 1 && `visit ${visit}`,
  ];
  return parts.filter(Boolean).join(" · ") || null;
}

/** In a party, `n` goes round everyone who could act. */
function passOf(here: Here): ConsoleView["cut"] {
  const [move] = cutMoves(here);
  return move ? { ...move, due: here.awaited !== undefined || !isUp(here.hero) } : null;
}

function cutOf(here: Here): ConsoleView["cut"] {
  const { dream, scene, hero, task } = here;
  const [next] = waitingHeroes(dream);
  if (!next || dream.stage !== "dream") return null;
  if (dream.together) return passOf(here);
  const due = hero.ending !== null || task?.kind === "leave" || (scene.justArrived && scene.cameBy !== "start");
  return { label: `Cut to ${next.name}`, command: { type: "cut", hero: next.id }, due };
}

function replayOf({ dream, hero, library, scene }: Here): Command | null {
  const { hash, manifest } = Adventure.of(library.latest());
  const isOutdated = hash !== scene.edition && Object.hasOwn(manifest.sites, scene.site);
  return isOutdated && isInScene(dream) && isDreaming(hero)
    ? { type: "goto", site: scene.site, value: scene.value }
    : null;
}

function isShowing({ scene }: Here, { hero, sum }: Retake): boolean {
  return scene.heroes.includes(hero) && scene.sums.some((each) => each.startsWith(sum));
}

function lastCardOf(here: Here, { hero, outcome, sum, since }: Retake): ConsoleView["lastCard"] {
  const { id, name } = here.dream.heroes.find((each) => each.id === hero) ?? here.hero;
  return { hero: { id, name }, outcome, sum: filledIn(here, sum), since: since.length };
}

export function consoleOf(here: Here, { retake }: State): ConsoleView {
  const { adventure, dream, everyone, scene } = here;
  const speaker = everyone.find(({ hero }) => hero.id === dream.interlude?.hero) ?? here;
  const creatures = scene.creatures.map((creature) => creatureView(here, creature));
  const told = (lines: string[]): string[] => (dream.interlude ? [] : lines.map((line) => filledIn(here, line)));
  return {
    stage: dream.stage,
    together: dream.together,
    cards: dream.cards,
    accent: backdropOf(here).accent ?? null,
    passage: [
      ...dream.passage.map(({ text, aloud }) => ({ text: filledIn(speaker, text), aloud })),
      ...dream.asides.map((text) => ({ text, aloud: false })),
    ],
    briefing: briefingView(here),

    tabs: everyone.map((each) => ({
      id: each.hero.id,
      name: each.hero.name,
      where: dream.together ? howIs(each) : whereIs(each),
      pending: each.isUntold && each.scene.played ? "has played a card" : pendingFor(each),
      active: each.hero.id === dream.spotlight,
    })),
    cut: cutOf(here),
    runningLong: isRunningLong(here),
    replay: replayOf(here),
    hero: sheetOf(here),
    allies: livingIn(here).flatMap(({ id, name }) => (id === here.hero.id ? [] : [{ id, name }])),

    site: scene.site,
    siteName: siteLabel(here, scene.site),
    arrival: arrivalOf(here),
    chart: chartOf(here, everyone),
    guide: guideTo(
      here,
      scene.site,
      scene.creatures.flatMap(({ kind, native }) => (native && kind ? [kind] : [])),
    ),
    interlude: dream.interlude !== null,
    aloud: aloudOf(here),
    notes: [...dream.asides, ...told(scene.notes)],
    sums: told(scene.sums),
    outcome: retake && isShowing(here, retake) ? retake.outcome : null,
    lastCard: retake && lastCardOf(here, retake),
    creatures: creatures.filter(({ vision }) => !vision),
    visions: creatures.filter(({ vision }) => vision),
    range: scene.range,
    fight: scene.fight && fightView(here, scene.fight),
    warnings: warningsOf(here),
    prompt: promptOf(here),
    ending: isOver(dream) ? { revealed: dream.revealed, fates: everyone.map(fateOf) } : null,

    stock: {
      names: namesOf(here),
      items: namedIn(adventure.manifest.items),
      endings: namedIn(adventure.endings),
      // An author may try a site that was written after this scene began.
      sites: namesOf({ adventure: Adventure.of(here.library.latest()), dream }).site,
      vocabulary: vocabularyOf(adventure),
    },
  };
}
