// The studio's work that reads or compiles an adventure. It is done on a thread of its own, so that no table waits.
import type { Source } from "../catalog/sources.js";
import type { Game } from "../engine/game.js";
import { recentValues } from "../util/recent.js";
import { Refusal, type RefusalCode } from "../util/refusal.js";
import { type AnyEdit, plan } from "./edits.js";
import type { ReviewRequest } from "./requests.js";
import { review } from "./review.js";
import { search, sourceOf } from "./search.js";
import { type Changed, Workspace } from "./workspace.js";

const MOST_OPEN = 3;

interface Context {
  workspace: Workspace;
  source: Source;
}

const JOBS = {
  compile: (_context: Context, _input: null) => null,
  review: ({ workspace, source }: Context, input: { request: ReviewRequest; needsPictures: boolean }) =>
    review(workspace, source, input.request, input.needsPictures),
  plan: ({ workspace }: Context, edit: AnyEdit) => plan(workspace, edit),
  search: ({ workspace, source }: Context, words: string) =>
    search(workspace.current.texts, words).filter(({ file }) => Object.hasOwn(source.files, file)),
  locate: ({ workspace }: Context, { words, scene = "" }: { words: string; scene?: string | undefined }) =>
    sourceOf(workspace.current.texts, words, workspace.scenes.get(scene)),
  appraise: ({ workspace }: Context, { list, id }: { list: string; id: string }) =>
    workspace.lists.find(({ key }) => key === list)?.appraise?.(workspace.current, id) ?? [],
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type OutputOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Job {
  name: JobName;
  input: unknown;
  source: Source;
  changed: Changed;
}

/** A Refusal is returned and not thrown, since an Error loses its code on the way between threads. */
export type JobResult =
  { output: unknown } | { refusal: [code: RefusalCode, message: string, field: string | undefined] };

export type JobRunner = (job: Job) => Promise<JobResult>;

export function jobDoer(games: readonly Game[]): (job: Job) => JobResult {
  const workspaceOf = recentValues(MOST_OPEN, () => new Workspace(games));
  return ({ name, input, source, changed }) => {
    const workspace = workspaceOf(`${source.folder} ${source.id}`);
    try {
      workspace.update(source, changed);
      return { output: JOBS[name]({ workspace, source }, input as never) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: [error.code, error.message, error.field] };
      throw error;
    }
  };
}
