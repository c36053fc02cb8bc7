import { isSoundFile, textOf } from "../../catalog/files.js";
import type { HandoutView } from "../../engine/game.js";
import type { Drawn, Mark } from "../../studio/answers.js";
import type { Project } from "../../studio/project.js";
import type { ReviewRequest } from "../../studio/requests.js";
import type { Review } from "../../studio/review.js";
import type { Studio } from "../../studio/studio.js";
import { NIGHTS, PACE, type TrialReport } from "../../studio/trial.js";
import { pageShowing } from "../../table/paging.js";
import { counted } from "../../util/english.js";
import { entryOf } from "../../util/input.js";
import { cached, render } from "./templates.js";

const TEXT_SIZE = "medium";
const MOST_TV_PAGES = 12;

function tvPagesOf(game: string, view: HandoutView): string[] {
  const pageAt = (number: number): ReturnType<typeof pageShowing> =>
    pageShowing(view, "", { of: "", number }, TEXT_SIZE);
  return Array.from({ length: Math.min(MOST_TV_PAGES, pageAt(1).count) }, (_, index) =>
    render(`${game}/handout`, { page: pageAt(index + 1), textSize: TEXT_SIZE, view, own: null }),
  );
}

/** "in 40% of nights, 3 deaths", for each scene that the bots could have come to. */
function visitsIn(
  report: TrialReport | null,
  { lists }: Review,
): Record<string, { words: string; isNever: boolean; deaths: number }> {
  const visits = Object.entries(report?.scenes ?? {})
    .filter(([id]) => lists[0]?.entries.some((entry) => entry.id === id))
    .map(([id, { nights, deaths }]) => {
      const share = `${Math.max(1, Math.floor((100 * nights) / (report?.runs ?? 1)))}% of nights`;
      const words = nights === 0 ? "never reached" : share + (deaths > 0 ? `, ${counted(deaths, "death")}` : "");
      return [id, { words, isNever: nights === 0, deaths }];
    });
  return Object.fromEntries(visits);
}

/** What the bots found in the open file. */
function trialMarksIn(review: Review, report: TrialReport | null): Mark[] {
  const { file, lists } = review;
  const visit = entryOf(visitsIn(report, review), lists[0]?.entries.find((entry) => entry.file === file)?.id ?? "");
  const whole = visit && { message: `The bots: ${visit.words}.`, about: null, meant: null, list: null };
  return [
    ...(whole ? [{ file, line: 1, level: "remark", ...whole } as const] : []),
    ...(report?.marks.filter((mark) => mark.file === file) ?? []),
  ];
}

function paneOf(studio: Studio, project: Project, review: Review, visits: ReturnType<typeof visitsIn>): string {
  const { view, file, entry, lists, has, form, chart } = review;
  const { files, trial, pictures } = project;
  const list = lists.find(({ key }) => key === view);
  if (list || view === "about")
    return render("studio/form", { list, entry: list?.entries.find(({ id }) => id === entry), form, has });
  if (chart && lists[0]) return render("studio/chart", { chart, entry, has, visits, list: lists[0] });
  if (view === "pictures") {
    const own = pictures.filter(({ name, path }) => entryOf(files.source.files, name) === path);
    return render("studio/pictures", {
      own: own.filter(({ name }) => !isSoundFile(name)),
      sounds: own.filter(({ name }) => isSoundFile(name)),
      ours: studio.ourPictures,
      form,
    });
  }
  if (view === "history") {
    const { history, source } = files;
    const versions = history.listOf(file, textOf(source.files[file]));
    return render("studio/history", {
      file,
      versions,
      edits: files.edits,
      deleted: history.files.filter((each) => !Object.hasOwn(source.files, each)),
    });
  }
  if (view !== "trial") return "";
  const { isRunning = false, played = 0, report = null, problem = null } = trial ?? {};
  const isOld = project.triedAt !== files.revision;
  return render("studio/trial", { isRunning, played, report, problem, isOld, visits, lists, has, NIGHTS, PACE });
}

export async function drawStudio(studio: Studio, project: Project, request: ReviewRequest): Promise<Drawn> {
  if (request.known !== undefined) project.files.lookAtDisk();
  const { version, trial } = project;
  if (request.known === version) return { version };
  const review = await project.review(request);
  const { title, game, view, file, entry, scene, marks, words, lists, otherFiles, inserts, has, stage } = review;
  const report = trial?.report ?? null;
  const visits = visitsIn(report, review);
  const faults = marks.filter(({ level }) => level === "fault").length;
  const isTrying = trial?.isRunning ?? false;
  const troubled = [...new Set(marks.flatMap((mark) => (mark.level === "fault" ? [mark.file] : [])))];
  const regions = {
    tabs: cached("studio/tabs", { title, view, has, lists }),
    tally: render("studio/tally", { marks, isTrying, played: trial?.played ?? 0, NIGHTS }),
    nav: cached("studio/nav", {
      view,
      file,
      entry,
      lists,
      otherFiles,
      troubled,
      visits,
      isOld: report !== null && project.triedAt !== project.files.revision,
    }),
    tools: cached("studio/tools", { file, lists, inserts, has, isOther: otherFiles.includes(file) }),
    pane: paneOf(studio, project, review, visits),
    faults: render("studio/faults", { marks, lists }),
    stage: render("studio/stage", { stage, faults, steps: scene === request.scene ? request.steps.length : 0 }),
  };
  return {
    version,
    page: {
      ...{ title, regions, file, entry, scene, words, lists, isTrying },
      tv: game && stage?.handout ? tvPagesOf(game, stage.handout) : [],
      tvAddress: game ? `/studio/tv/${game}` : "",
      played: stage?.played ?? 0,
      marks: [...marks.filter((mark) => mark.file === file), ...trialMarksIn(review, report)],
    },
  };
}
