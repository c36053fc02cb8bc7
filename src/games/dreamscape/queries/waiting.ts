import { isDreaming, isInScene, isOver, Query } from "../query.js";
import type { Hero, Job } from "../state.js";

// Who waits while another hero has the scene, and what they may be given to do.

/** The scene that the table is listening to, if it is listening to one. */
export function onStage({ dream, library }: Query): Query | undefined {
  return isInScene(dream) && !isOver(dream) ? new Query(dream, library) : undefined;
}

/** The heroes whose players have no hand in this scene, the longest idle first. Freed and dead ones are among them. */
export function waitingFor({ dream, scene, hero: own }: Query): Hero[] {
  const place = dream.heroes.indexOf(own);
  return [...dream.heroes.slice(place), ...dream.heroes.slice(0, place)]
    .filter(({ id, ending, sittingOut }) => !sittingOut && (dream.together ? ending : !scene.heroes.includes(id)))
    .sort((one, other) => one.lastBusy - other.lastBusy);
}

/** Who may voice a part. In a party, that is also anyone but the hero who is acting, unless they have the card already. */
export function voicesFor(query: Query): Hero[] {
  const { dream, scene, hero } = query;
  const isFree = (each: Hero): boolean => isDreaming(each) && (each !== hero || each.id === scene.part?.player);
  const fellows = dream.together ? query.inTurnFrom().filter(isFree) : [];
  const turn = (scene.number ?? 0) % Math.max(1, fellows.length);
  return [...waitingFor(query), ...fellows.slice(turn), ...fellows.slice(0, turn)].filter((each) =>
    takesJob(query, "part", each),
  );
}

export function jobKey(job: Job, hero: string | undefined): string {
  return hero ? `${hero} ${job}` : job;
}

export function takesJob({ dream }: Query, job: Job, { id }: Hero): boolean {
  return !dream.jobsOff.includes(job) && !dream.jobsOff.includes(jobKey(job, id));
}

/** Witnesses have been called, and a plea can still be made. */
export function isOnTrial({ scene, hero }: Query): boolean {
  return scene.evidence !== null && !hero.ending && scene.choices.some(({ weighs }) => weighs);
}

/** Those who may still give evidence in this scene. */
export function witnessesIn(stage: Query): Hero[] {
  const { evidence } = stage.scene;
  return evidence && isOnTrial(stage) ? waitingFor(stage).filter(({ id }) => !Object.hasOwn(evidence, id)) : [];
}

/** The scene that this hero's player has yet to answer a question about. The one on stage comes first. */
export function questionedAbout(query: Query): Query | undefined {
  const { dream, hero, everyone } = query;
  const asks = ({ scene }: Query): boolean =>
    scene.questions.some(({ player, answer }) => player === hero.id && answer === null);
  const scenes = everyone.filter(asks);
  return scenes.find((each) => each.hero.id === dream.spotlight) ?? scenes[0];
}
