import { storyFileOf } from "../content/content.js";
import type { Query } from "../query.js";
import { QUERIES } from "./externals.js";
import { runnersWith } from "./runners.js";

/** Runs a story without letting it change anything. */
export const idleRunnerOf = runnersWith<Query>({ queries: QUERIES, effects: {} });

export function fileOf({ content, scene }: Query): string {
  return storyFileOf(scene.site, content.site(scene.site));
}

export function hasKnot(query: Query, knot: string): boolean {
  return idleRunnerOf(query.content, fileOf(query)).hasKnot(knot);
}

/** Whether the author wrote this knot. A story with no `hub` or `after_fight` is compiled with an empty one. */
export function hasOwnKnot(query: Query, knot: string): boolean {
  return query.content.story(fileOf(query)).outline.some((section) => section.knot === knot);
}
