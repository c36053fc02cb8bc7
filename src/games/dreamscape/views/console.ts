import type { Move } from "../../../engine/game.js";
import type { Line } from "../../../engine/story-lines.js";
import { counted } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import { isRunningLong, livingIn } from "../commands/ending.js";
import { hasArrivalCard, onValue } from "../commands/journey.js";
import { cutMoves } from "../commands/moves.js";
import { dealOf } from "../commands/real-cards.js";
import type { Command } from "../commands/schema.js";
import { Content } from "../content/content.js";
import { filledIn, siteLabel } from "../queries/names.js";
import { shapeOf } from "../queries/shapes.js";
import { isAtCliffhanger, isBetweenScenes, longestWaiting } from "../queries/spotlight.js";
import { isDreaming, isGathering, isInScene, isOver, isUp, type Query } from "../query.js";
import type { Outcome } from "../rules/attempt.js";
import { auraOf } from "../rules/cards.js";
import type { Dream, Retake, State } from "../state.js";
import { type BookView, briefingOf, type GuideLine, guideTo, namesOf } from "./book.js";
import { type ChartView, chartOf } from "./chart.js";
import { type CreatureView, creatureView } from "./creatures.js";
import { type FightView, fightView, warningsOf } from "./fight.js";
import { type HeroForm, heroFormOf } from "./gathering.js";
import { aloudOf, backdropOf } from "./handout.js";
import { type FateView, fateOf, howIs, pendingFor, type SheetView, sheetOf, whereIs } from "./heroes.js";
import { type Ideas, ideasOf, portraitsOf, type ShapeChoice, shapeChoicesOf } from "./ideas.js";
import { type Prompt, promptOf } from "./prompt.js";
import { type Vocabulary, vocabularyOf } from "./setup.js";
import { type WaitingView, waitingView } from "./waiting.js";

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
  /** Empty once the game has begun. */
  gathering: HeroForm[];

  tabs: (Named & { where: string; pending: string | null; active: boolean; hasWaitedLongest: boolean })[];
  /** `due` at the natural moments: when this hero has just left a site, and at a cliffhanger. */
  cut: (Move<Command> & { due: boolean; isCliffhanger: boolean }) | null;
  waiting: WaitingView;
  jobsOff: string[];
  ideas: Ideas;
  shapes: ShapeChoice[];
  runningLong: boolean;
  isImprovised: boolean;
  /** Starts the scene afresh, when the adventure has been edited since it began. */
  replay: Command | null;
  hero: SheetView;
  /** The others of the party, who can be healed or handed things. */
  allies: Named[];

  site: string;
  /** The id of the site's shape, if it has shapes. */
  shape: string | null;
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
  stock: {
    names: BookView["names"];
    items: Named[];
    endings: Named[];
    sites: Named[];
    portraits: [string, string][];
    vocabulary: Vocabulary;
  };
}

const namedIn = memoize((record: Record<string, { name: string }>): Named[] => {
  return Object.entries(record).map(([id, { name }]) => ({ id, name }));
});

function briefingView(query: Query): ConsoleView["briefing"] {
  const { content, dream, length } = query;
  if (dream.stage !== "briefing") return null;
  return {
    lines: briefingOf(query),
    prologue: (dream.interlude?.aloud ?? []).map((line) => filledIn(query, line)).join("\n\n"),
    deal: dealOf(dream),
    length: length ? `${length.name}. ${length.about}` : null,
    warnings: dream.heroes
      .filter(({ handSize }) => handSize < SAFE_HAND)
      .map(({ name, handSize }) =>
        handSize === 1 && content.startsOver
          ? `${name} holds one card, and cannot win: any wound is the end of a journey.`
          : `${name} holds ${counted(handSize, "card")}, and will have a hard ${content.sitting}.`,
      ),
  };
}

function arrivalOf({ scene, hero }: Query): string | null {
  const visit = hero.visits[scene.site] ?? 1;
  const parts = [
    hasArrivalCard(scene) && `arrived ${onValue(scene.value)}, ${auraOf(scene.value)}`,
    visit > 1 && `visit ${visit}`,
  ];
  return parts.filter(Boolean).join(" · ") || null;
}

/** In a party, the cut passes to the next hero who could act. */
function passOf(query: Query): ConsoleView["cut"] {
  const [move] = cutMoves(query);
  return move ? { ...move, due: query.awaited !== undefined || !isUp(query.hero), isCliffhanger: false } : null;
}

function cutOf(query: Query): ConsoleView["cut"] {
  const { dream, task } = query;
  const next = longestWaiting(dream);
  if (!next || dream.stage !== "dream") return null;
  if (dream.together) return passOf(query);
  const due = task?.kind === "leave" || isBetweenScenes(query);
  const isCliffhanger = isAtCliffhanger(query);
  const command = { type: "cut", hero: next.id } as const;
  return { label: `Cut to ${next.name}`, command, due: due || isCliffhanger, isCliffhanger };
}

function replayOf({ dream, hero, library, scene }: Query): Command | null {
  const { hash, manifest } = Content.of(library.latest());
  const isOutdated = hash !== scene.edition && Object.hasOwn(manifest.sites, scene.site);
  return isOutdated && isInScene(dream) && isDreaming(hero)
    ? { type: "goto", site: scene.site, value: scene.value }
    : null;
}

function isShowing({ scene }: Query, { hero, sum }: Retake): boolean {
  return scene.heroes.includes(hero) && scene.sums.some((each) => each.startsWith(sum));
}

function lastCardOf(query: Query, { hero, outcome, sum, since }: Retake): ConsoleView["lastCard"] {
  const { id, name } = query.dream.heroes.find((each) => each.id === hero) ?? query.hero;
  return { hero: { id, name }, outcome, sum: filledIn(query, sum), since: since.length };
}

export function consoleOf(query: Query, { retake }: State): ConsoleView {
  const { content, dream, everyone, scene } = query;
  const speaker = everyone.find(({ hero }) => hero.id === dream.interlude?.hero) ?? query;
  const creatures = scene.creatures.map((creature) => creatureView(query, creature));
  const longest = dream.together || dream.stage !== "dream" ? undefined : longestWaiting(dream);
  const told = (lines: string[]): string[] => (dream.interlude ? [] : lines.map((line) => filledIn(query, line)));
  return {
    stage: dream.stage,
    together: dream.together,
    cards: dream.cards,
    accent: backdropOf(query).accent ?? null,
    passage: [
      ...dream.passage.map(({ text, aloud }) => ({ text: filledIn(speaker, text), aloud })),
      ...dream.asides.map((text) => ({ text, aloud: false })),
    ],
    briefing: briefingView(query),
    gathering: isGathering(dream) ? everyone.map(heroFormOf) : [],

    tabs: everyone.map((each) => ({
      id: each.hero.id,
      name: each.hero.name,
      where: dream.together ? howIs(each) : whereIs(each),
      pending: each.isUntold && each.scene.played ? "has played a card" : pendingFor(each),
      active: each.hero.id === dream.spotlight,
      hasWaitedLongest: each.hero === longest,
    })),
    cut: cutOf(query),
    waiting: waitingView(query),
    jobsOff: dream.jobsOff,
    ideas: ideasOf(query),
    shapes: shapeChoicesOf(query),
    runningLong: isRunningLong(query),
    isImprovised: scene.isImprovised ?? false,
    replay: replayOf(query),
    hero: sheetOf(query),
    allies: livingIn(query).flatMap(({ id, name }) => (id === query.hero.id ? [] : [{ id, name }])),

    site: scene.site,
    shape: shapeOf(query, "site", scene.site),
    siteName: siteLabel(query, scene.site),
    arrival: arrivalOf(query),
    chart: chartOf(query, everyone),
    guide: guideTo(
      query,
      scene.site,
      scene.creatures.flatMap(({ kind, native }) => (native && kind ? [kind] : [])),
    ),
    interlude: dream.interlude !== null,
    aloud: aloudOf(query),
    notes: [...dream.asides, ...told(scene.notes)],
    sums: told(scene.sums),
    outcome: retake && isShowing(query, retake) ? retake.outcome : null,
    lastCard: retake && lastCardOf(query, retake),
    creatures: creatures.filter(({ vision }) => !vision),
    visions: creatures.filter(({ vision }) => vision),
    range: scene.range,
    fight: scene.fight && fightView(query, scene.fight),
    warnings: warningsOf(query),
    prompt: promptOf(query),
    ending: isOver(dream) ? { revealed: dream.revealed, fates: everyone.map(fateOf) } : null,

    stock: {
      names: namesOf(query),
      items: namedIn(content.manifest.items),
      endings: namedIn(content.endings),
      // An author may try a site that was written after this scene began.
      sites: namesOf({ content: Content.of(query.library.latest()), dream }).site,
      portraits: portraitsOf(content),
      vocabulary: vocabularyOf(content),
    },
  };
}
