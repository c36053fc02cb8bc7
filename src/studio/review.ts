// All that the studio's page shows of an adventure, as plain data.
import { isAsset } from "../catalog/files.js";
import type { SourcePicture } from "../catalog/read-source.js";
import type { Source } from "../catalog/sources.js";
import type { Blank } from "../engine/authoring.js";
import { MANIFEST } from "../engine/manifest.js";
import type { Words } from "../engine/words.js";
import { unknownWordIn } from "../util/english.js";
import { type Fault, faultInWords } from "../util/faults.js";
import type { Listed, Mark } from "./answers.js";
import { type ChartView, chartViewOf } from "./chart.js";
import { type Field, formOf, moodFormOf } from "./forms.js";
import { rehearse, type Stage } from "./rehearsal.js";
import type { ReviewRequest } from "./requests.js";
import type { Workspace } from "./workspace.js";

const NO_WORDS: Words = { symbols: [], kinds: {}, calls: {}, tags: {} };
const MOST_MARKS = 200;

export interface Review extends Pick<ReviewRequest, "view" | "file" | "entry" | "scene"> {
  title: string;
  /** The game's folder of templates. */
  game: string | null;
  marks: Mark[];
  lists: Listed[];
  /** The texts that are no scene's own. */
  otherFiles: string[];
  words: Words;
  inserts: { label: string; about: string; blanks: Required<Blank>[] }[];
  has: Record<"chart" | "leads" | "about" | "pictures" | "appraisal", boolean>;
  /** Null until it has once been free of faults. */
  stage: Stage | null;
  form: Field[];
  chart: ChartView | null;
  /** Null if they are as they were. */
  pictures: SourcePicture[] | null;
}

function marksOf({ faults, warnings, lists }: Workspace): Mark[] {
  const markOf = (fault: Fault, level: Mark["level"]): [string, Mark] => {
    const { file, line, message, isUnlisted } = fault;
    const asScene = isUnlisted
      ? { word: file.replace(/\.ink$/i, ""), kind: lists[0]?.kind, meant: undefined }
      : undefined;
    const { word = null, kind, meant = null } = asScene ?? unknownWordIn(message) ?? {};
    const list = lists.find((each) => each.kind === kind)?.key ?? null;
    return [faultInWords(fault), { file, line, message, level, about: word, meant, list }];
  };
  const marks = [
    ...faults.map((fault) => markOf(fault, "fault")),
    ...warnings.map((warning) => markOf(warning, warning.isRemark ? "remark" : "warning")),
  ];
  return [...new Map(marks).values()].slice(0, MOST_MARKS);
}

function listsOf(workspace: Workspace): Listed[] {
  const { scenes, lists } = workspace;
  return lists.map((list) => ({
    key: list.key,
    kind: list.kind,
    noun: list.kind.replace(/^an? /, ""),
    entries: [...workspace.namesIn(list)].map(([id, name]) => ({
      id,
      name,
      file: (list === lists[0] && scenes.get(id)) || null,
    })),
  }));
}

export function review(workspace: Workspace, source: Source, request: ReviewRequest, needsPictures: boolean): Review {
  const { opened, edition, authoring, scenes } = workspace;
  const { view } = request;
  const lists = listsOf(workspace);
  const texts = Object.keys(source.files).filter((name) => !isAsset(name));
  const sceneFiles = new Set(lists[0]?.entries.map((each) => each.file));
  const listed = lists.find(({ key }) => key === view) ?? lists[0];
  const entry = listed?.entries.find(({ id }) => id === request.entry) ?? listed?.entries[0];
  // A scene's form, and its box on the chart, bring its text and its rehearsal with them.
  const ownFile = view === "chart" || view === lists[0]?.key ? entry?.file : undefined;
  const files = [
    ownFile,
    request.file,
    ...scenes.values(),
    source.stories?.[0],
    ...texts.filter((name) => name !== MANIFEST),
    MANIFEST,
  ];
  const file = files.find((name) => name && texts.includes(name)) ?? "";
  const scene = [workspace.sceneOf(file), request.scene, ...scenes.keys()].find((id) => scenes.has(id ?? "/")) ?? null;
  const steps = scene === request.scene ? request.steps : [];
  const stage = opened && edition ? rehearse(opened.game, edition, scene ?? "", { ...request, steps }) : null;
  const hasForm = view === "about" || (view === listed?.key && entry);
  const isInk = /\.ink$/i.test(file);
  const inserts = (isInk && authoring.inserts) || [];
  return {
    ...{ view, file, entry: entry?.id ?? "", scene, lists },
    title: edition?.title ?? source.id,
    game: opened?.game.views.folder ?? null,
    marks: marksOf(workspace),
    otherFiles: texts.filter((name) => !sceneFiles.has(name)),
    words: (isInk && opened && authoring.words?.(opened.folder, file)) || NO_WORDS,
    inserts: inserts.map(({ label, about, blanks }) => ({
      label,
      about,
      blanks: blanks.map((blank) => ({ hint: "", options: [], list: "", isOptional: false, ...blank })),
    })),
    has: {
      chart: Boolean(authoring.chart) && lists.length > 0,
      leads: Boolean(authoring.lead),
      about: Boolean(workspace.schema),
      pictures: Boolean(authoring.illustrate),
      appraisal: workspace.lists.some(({ key, appraise }) => key === view && appraise),
    },
    stage,
    form:
      view === "pictures"
        ? moodFormOf(workspace, stage?.handout?.picture)
        : hasForm
          ? formOf(workspace, view, entry?.id)
          : [],
    chart: view === "chart" && opened && authoring.chart ? chartViewOf(authoring.chart(opened.folder)) : null,
    pictures: needsPictures ? (opened?.pictures ?? []) : null,
  };
}
