import type { ChartDraft } from "../engine/authoring.js";
import type { Way } from "../engine/coverage.js";
import { type Box, layOut } from "../simulate/chart/layout.js";
import type { Point } from "../util/point.js";

const LETTER_WIDTH = 10;
const ROW_GAP = 56;
const BOX = { leastWidth: 176, padding: 30, height: 52 };

export interface ChartView {
  width: number;
  height: number;
  sites: (ChartDraft["sites"][number] & { box: Box; problem: string })[];
  ways: (Way & { path: string; at: Point | undefined; width: number })[];
}

function problemAt({ isUnreached, leads }: ChartDraft["sites"][number]): string {
  const valuesWith = (isWrong: (count: number) => boolean): string =>
    (leads ?? []).flatMap((sites, place) => (isWrong(sites.length) ? [place + 1] : [])).join(", ");
  const [gaps, overlaps] = [valuesWith((count) => count === 0), valuesWith((count) => count > 1)];
  return (
    (gaps && `no way on ${gaps}`) || (overlaps && `two ways on ${overlaps}`) || (isUnreached ? "cannot be reached" : "")
  );
}

export function chartViewOf({ sites, ways }: ChartDraft): ChartView {
  if (sites.length === 0) return { width: 0, height: 0, sites: [], ways: [] };
  const indexOf = (id: string): number => sites.findIndex((site) => site.id === id);
  const widthOf = ({ label }: Way): number => label.length * LETTER_WIDTH + (label ? LETTER_WIDTH : 0);
  const { width, height, boxes, arrows } = layOut(
    sites.map(({ name }) => ({
      width: Math.max(BOX.leastWidth, name.length * LETTER_WIDTH + BOX.padding),
      height: BOX.height,
    })),
    ways.map((way) => ({ link: [indexOf(way.from), indexOf(way.to)], labelWidth: widthOf(way) })),
    ROW_GAP,
  );
  return {
    width,
    height,
    sites: sites.map((site, index) => ({ ...site, box: boxes[index] as Box, problem: problemAt(site) })),
    ways: ways.map((way, index) => ({
      ...way,
      path: arrows[index]?.path ?? "",
      at: arrows[index]?.label,
      width: widthOf(way),
    })),
  };
}
