import { entryOf, named } from "../../../util/input.js";
import { freshest, noteHeard } from "../queries/memory.js";
import { entryFor, hasShape, type Shaped, shapeOf } from "../queries/shapes.js";
import { takesJob, voicesFor, waitingFor, witnessesIn } from "../queries/waiting.js";
import { isStanding } from "../query.js";
import type { Hero } from "../state.js";
import type { Turn } from "../turn.js";

// What is dealt to a scene besides cards: its shapes, a trace, and something for each waiting player to do.

/** House rule: nobody goes more scenes than this in a row with nothing to do. */
const MOST_IDLE_SCENES = 2;
const LARGE_DRAW = 1_000_000;

export function takeShape({ dream, party }: Turn, what: Shaped, id: string, shape: string): void {
  const key = `${what} ${id}`;
  const seen = entryOf(dream.memory.shapes, key) ?? [];
  dream.memory.shapes[key] = [...seen.filter((each) => each !== shape), shape];
  for (const hero of party) hero.shapes[key] = shape;
}

/** A hero who has met it before finds it as they knew it. Otherwise it takes the shape least lately seen. */
function dealShape(turn: Turn, what: Shaped, id: string, draw: number): void {
  const key = `${what} ${id}`;
  const { shapes = {}, shapesBy, sameForAll } = entryFor(turn.content, what, id) ?? {};
  const ids = Object.keys(shapes);
  if (ids.length === 0 || shapesBy || ids.includes(entryOf(turn.hero.shapes, key) ?? "")) return;
  const [tonights] = sameForAll ? turn.dream.heroes.flatMap((hero) => entryOf(hero.shapes, key) ?? []) : [];
  const seen = (entryOf(turn.dream.memory.shapes, key) ?? []).filter((each) => ids.includes(each));
  const unseen = ids.filter((each) => !seen.includes(each));
  takeShape(turn, what, id, tonights ?? unseen[draw % unseen.length] ?? (seen[0] as string));
}

/** The draws are the same whoever is there, or else what is dealt next could give a hidden creature away. */
export function dealShapes(turn: Turn, site: string, met: string | undefined): void {
  if (!turn.content.hasShapes) return;
  const [forSite, forCreature] = [turn.chance.between(0, LARGE_DRAW), turn.chance.between(0, LARGE_DRAW)];
  dealShape(turn, "site", site, forSite);
  if (met) dealShape(turn, "creature", met, forCreature);
}

/** The latest that another hero left here. One whose deed the table has yet to hear of would give it away. */
export function dealTrace(turn: Turn): void {
  const { dream, scene, everyone } = turn;
  const isKnown = (id: string): boolean => everyone.some((each) => each.hero.id === id && !each.isUntold);
  const trace = dream.traces.findLast(
    ({ site, by }) => site === scene.site && !scene.heroes.includes(by) && isKnown(by),
  );
  scene.trace = trace?.id ?? null;
  dream.traces = dream.traces.filter((each) => each !== trace);
}

/** One that suits the scene's shapes, and is new to the table if any is. */
function dealOne<Item extends { shape?: string | undefined }>(
  turn: Turn,
  items: readonly Item[],
  textOf: (item: Item) => string,
  suits: (shape: string) => boolean = (shape) => hasShape(turn, shape),
): Item | undefined {
  const suited = turn.chance.shuffled(items.filter(({ shape }) => !shape || suits(shape)));
  const item = freshest(turn.dream.memory, suited, textOf) ?? suited[0];
  if (item) noteHeard(turn.dream.memory, textOf(item));
  return item;
}

/** Whoever has been voicing a part in this scene gets its next card too. */
export function cuePart(turn: Turn, id: string): void {
  const { content, scene } = turn;
  const cards = id ? named(content.extrasAt(scene.site).parts, id, "a part of this site") : [];
  const card = dealOne(turn, cards, ({ lines }) => lines.join());
  const standing = scene.creatures.filter(isStanding).map(({ key }) => key);
  scene.part = card ? { card: content.cueCards.indexOf(card), player: scene.part?.player ?? null, standing } : null;
}

/** Deals the part that is in play afresh, for a creature that has changed shape. */
export function recue(turn: Turn): void {
  const { content, scene } = turn;
  const card = content.cueCards[scene.part?.card ?? -1];
  const parts = Object.entries(content.extrasAt(scene.site).parts);
  cuePart(turn, parts.find(([, cards]) => card && cards.includes(card))?.[0] ?? "");
}

function putQuestions(turn: Turn, number: number): void {
  const { scene, content } = turn;
  const { questions } = content.extrasAt(scene.site);
  const idle = waitingFor(turn).filter((hero) => hero.lastBusy < number && takesJob(turn, "question", hero));
  for (const hero of idle.filter(({ lastBusy }, place) => place === 0 || number - lastBusy > MOST_IDLE_SCENES)) {
    const unasked = questions.filter((_, place) => !scene.questions.some(({ question }) => question === place));
    // A creature may still be hidden, so only the site's own shape counts.
    const question = dealOne(
      turn,
      unasked,
      ({ ask }) => ask,
      (shape) => shape === shapeOf(turn, "site", scene.site),
    );
    if (!question) return;
    scene.questions.push({ question: questions.indexOf(question), player: hero.id, answer: null });
    hero.lastBusy = number;
  }
}

/** Gives the waiting players their share of the scene on stage. Until it is heard, that would give it away. */
export function dealJobs(turn: Turn): void {
  const { dream, scene } = turn;
  const isOpening = scene.number === null;
  scene.number ??= ++dream.scenesOpened;
  const hasFallen = (key: number): boolean => !scene.creatures.some((each) => each.key === key && isStanding(each));
  if (turn.party.every(({ ending }) => ending)) Object.assign(scene, { part: null, questions: [] });
  if (scene.part?.standing.some(hasFallen)) scene.part = null;
  const { number, part } = scene;
  const keepBusy = (hero: Hero): void => {
    hero.lastBusy = Math.max(hero.lastBusy, number);
  };
  const waiting = waitingFor(turn);
  for (const hero of turn.party) if (!waiting.includes(hero)) keepBusy(hero);
  const voices = voicesFor(turn);
  if (part && !voices.some(({ id }) => id === part.player)) {
    part.player = voices[0]?.id ?? null;
    voices.slice(0, 1).forEach(keepBusy);
  }
  witnessesIn(turn).forEach(keepBusy);
  if (isOpening && !turn.hero.ending) putQuestions(turn, number);
}
