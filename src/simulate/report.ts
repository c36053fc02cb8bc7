import { COVERAGE } from "../engine/coverage.js";
import { capitalised, counted } from "../util/english.js";
import type { Simulation } from "./summary.js";

const WIDTH = 100;
/** Of a longer list of counts, only the first and last are printed. */
const MOST_LISTED = 14;
const UNLISTED_KINDS: readonly string[] = [COVERAGE.death, COVERAGE.way, "meetings"];

/** What `--json` prints. */
export interface Report extends Simulation {
  /** Games that were asked for and not played, because none of the first ever ended. */
  unplayed: number;
  stuckRuns: (Simulation["stuckRuns"][number] & { replay: string })[];
  log?: string[];
}

function section(title: string, rows: readonly string[]): string[] {
  return rows.length > 0 ? ["", title, ...rows.map((row) => `  ${row}`)] : [];
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}

function percentRows(counts: Record<string, number>, whole: number): string[] {
  const share = (count: number): string => `${count}`.padStart(`${whole}`.length);
  // Only all of them is 100%.
  const rounded = (count: number): number => Math.min(count < whole ? 99 : 100, Math.round((100 * count) / whole));
  const percent = (count: number): string => `${rounded(count) || "<1"}%`;
  return columns(
    Object.entries(counts).map(([name, count]) => [name, `${share(count)} ${percent(count).padStart(4)}`]),
  );
}

function wrapped(title: string, items: readonly string[]): string[] {
  const lines = [`${capitalised(title)}:`];
  items.forEach((item, index) => {
    const words = ` ${item}${index < items.length - 1 ? "," : ""}`;
    const line = lines.pop() ?? "";
    lines.push(...(line.length + words.length > WIDTH ? [line, ` ${words}`] : [line + words]));
  });
  return lines;
}

function countsLine(kind: string, counts: Record<string, number>): string[] {
  const each = Object.entries(counts)
    .sort(([, one], [, other]) => other - one)
    .map(([name, count]) => `${name} (${count})`);
  if (each.length <= MOST_LISTED) return wrapped(kind, each);
  return [`${capitalised(kind)}: ${each.length} different, from ${each[0]} down to ${each.at(-1)}`];
}

function deathsSection({ sights, runs, stuck }: Report, hasSites: boolean): string[] {
  const deaths = sights[COVERAGE.death];
  if (!deaths) return hasSites && stuck < runs ? ["", "Nobody died."] : [];
  const visits = (site: string): string => counted(sights[COVERAGE.scene]?.[site] ?? 0, "visit");
  return section(
    "Deaths by site",
    columns(Object.entries(deaths).map(([site, count]) => [site, `${count} in ${visits(site)}`])),
  );
}

function choicesSection({ choices: { written, neverOffered, neverTaken } }: Report): string[] {
  if (written > 0 && neverOffered.length + neverTaken.length === 0) return ["", "Every choice was taken."];
  return [
    ...section(`Choices never offered: ${neverOffered.length} of ${written}`, neverOffered),
    ...section(`Choices offered, but never taken: ${neverTaken.length} of ${written}`, neverTaken),
  ];
}

function stuckSection({ stuckRuns }: Report, isReplay: boolean): string[] {
  return [...new Set(stuckRuns.map(({ why }) => why))].flatMap((why) => {
    const replays = stuckRuns.flatMap((run) => (run.why === why ? [run.replay] : []));
    return isReplay ? ["", `Stuck: ${why}`] : section(`Stuck in ${counted(replays.length, "game")}: ${why}`, replays);
  });
}

export function inWords(title: string, report: Report, hasSites: boolean): string {
  const { runs, stuck, unplayed, outcomes, perRun, figures, sights, neverReached, log } = report;
  // One game says nothing of what is never reached.
  if (log) return [...log, ...stuckSection(report, true), ...section("Ending", Object.keys(outcomes))].join("\n");
  const lengths = Object.entries(perRun).filter(([kind]) => kind === "moves" || kind === COVERAGE.scene);
  return [
    `${title}: ${counted(runs, "game")}, ${stuck} stuck`,
    ...(unplayed > 0 ? [`None of them ended, so the other ${unplayed} went unplayed.`] : []),
    ...section("How the games ended", percentRows(outcomes, runs)),
    ...section(
      "In one game: median (least to most), and the most in nine games of ten",
      columns(
        [...lengths, ...Object.entries(figures)].map(([name, { median, least, most, ninthDecile }]) => [
          name,
          `${median} (${least} to ${most}), ${ninthDecile}`,
        ]),
      ),
    ),
    ...deathsSection(report, hasSites),
    ...section(
      "In all games together",
      Object.entries(sights).flatMap(([kind, counts]) =>
        UNLISTED_KINDS.includes(kind) ? [] : countsLine(kind, counts),
      ),
    ),
    ...section(
      "Never reached",
      Object.entries(neverReached).flatMap(([kind, names]) => wrapped(kind, names)),
    ),
    ...choicesSection(report),
    ...stuckSection(report, false),
  ].join("\n");
}
