import { type Chart, COVERAGE, type Way, wayName } from "../../engine/coverage.js";
import { counted } from "../../util/english.js";
import { entryOf } from "../../util/input.js";
import type { Point } from "../../util/point.js";
import type { Simulation } from "../summary.js";
import { type Box, layOut, type Size } from "./layout.js";

const MARGIN = 40;
const NARROWEST = 560;
const WIDEST_NAME = 190;
const LINE = 20;
const COLOURS = { paper: "#fbf7ec", ink: "#16204a", faint: "#565f80", story: "#9a4a0b", death: "#9c1c1c" };
/** From the fewest visits to the most. White reads on the last two, and ink on the others. */
const SHADES = ["#e4ebf8", "#bfcff0", "#94aee2", "#4464b0", "#22346f"];

const STYLE = `text{font:13px system-ui,"Segoe UI",Helvetica,Arial,sans-serif;fill:${COLOURS.ink}}
.title,.name{font:bold 16px Georgia,"Times New Roman",serif}.title{font-size:24px}
.site text,.label text{text-anchor:middle}.site>rect{stroke:${COLOURS.ink};stroke-width:1.2}
.dark text{fill:#fff}.note,.unvisited text{fill:${COLOURS.faint}}
.unvisited>rect{fill:url(#hatch);stroke:${COLOURS.faint};stroke-dasharray:5 4}
.deaths rect{fill:#fff;stroke:${COLOURS.death}}.deaths text{fill:${COLOURS.death};font-weight:bold;font-size:12px}
.way{fill:none;stroke:${COLOURS.faint};stroke-width:1.6;marker-end:url(#card)}
.way.story{stroke:${COLOURS.story};stroke-dasharray:6 4;marker-end:url(#story)}
.label rect{fill:#fff;stroke:${COLOURS.faint}}.label text{font-size:12px;font-weight:bold}
.label.story rect{fill:#fdeed8;stroke:${COLOURS.story}}.label.story text{fill:${COLOURS.story};font-style:italic}`;

function marker(id: string, colour: string): string {
  const size = 'viewBox="0 0 10 10" refX="10" refY="5" markerWidth="11" markerHeight="11" markerUnits="userSpaceOnUse"';
  return `<marker id="${id}" ${size} orient="auto"><path d="M0 .5L10 5L0 9.5z" fill="${colour}"/></marker>`;
}

const DEFS = `<defs>${marker("card", COLOURS.faint)}${marker("story", COLOURS.story)}
<pattern id="hatch" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="8" height="8" fill="#fff"/><rect width="2" height="8" fill="#e6e2d6"/></pattern></defs>`;

/** XML cannot hold control characters at all. */
function escapeXml(words: string): string {
  return words.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A generous guess, since the font is the reader's own. */
function widthOf(words: string, size: number): number {
  const ems = (letter: string): number =>
    /[\u2e80-\u{10ffff}MWmw@]/u.test(letter)
      ? 1.05
      : /\p{Lu}/u.test(letter)
        ? 0.8
        : /[ .,'ijl]/.test(letter)
          ? 0.36
          : 0.66;
  return [...words].reduce((sum, letter) => sum + ems(letter) * size, 0);
}

function wrapText(words: string, size: number, widest: number): string[] {
  const pieces = words.split(/(?<=\s)/).flatMap((word) => (widthOf(word, size) > widest ? [...word] : [word]));
  const lines = [""];
  for (const piece of pieces) {
    const line = lines.pop() ?? "";
    lines.push(...(line && widthOf(line + piece.trimEnd(), size) > widest ? [line, piece] : [line + piece]));
  }
  return lines.map((line) => line.trim());
}

function text({ x, y }: Point, words: string, kind = ""): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}"${kind && ` class="${kind}"`}>${escapeXml(words)}</text>`;
}

function rect({ x, y, width, height }: Box, radius: number, fill = ""): string {
  const [left, top, wide] = [x - width / 2, y - height / 2, width].map((length) => length.toFixed(1));
  return `<rect x="${left}" y="${top}" width="${wide}" height="${height}" rx="${radius}"${fill && ` fill="${fill}"`}/>`;
}

function pillWidth(words: string): number {
  return widthOf(words, 12) + 14;
}

function pill(middle: Point, words: string, kind: string): string {
  const shape = rect({ ...middle, width: pillWidth(words), height: 20 }, 10);
  return `<g class="${kind}">${shape}${text({ x: middle.x, y: middle.y + 4 }, words)}</g>`;
}

interface Site {
  lines: string[];
  visits: number;
  deaths: number;
  isFirst: boolean;
}

function visitsLabel({ visits, isFirst }: Site): string {
  return `${isFirst ? "Start · " : ""}${visits > 0 ? counted(visits, "visit") : "never visited"}`;
}

function deathsLabel({ deaths }: Site): string {
  return `† ${counted(deaths, "death")}`;
}

function sizeOf(site: Site): Size {
  const widths = [
    ...site.lines.map((line) => widthOf(line, 16)),
    widthOf(visitsLabel(site), 13),
    pillWidth(deathsLabel(site)),
  ];
  return { width: Math.max(132, ...widths) + 24, height: 44 + LINE * site.lines.length + (site.deaths > 0 ? 20 : 0) };
}

function drawSite(box: Box, site: Site, most: number): string {
  const shade = Math.ceil((SHADES.length * site.visits) / Math.max(1, most)) - 1;
  const top = box.y - sizeOf(site).height / 2 + 8;
  const row = (index: number): Point => ({ x: box.x, y: top + LINE * (index + 1) });
  return [
    `<g class="site${shade < 0 ? " unvisited" : shade > 2 ? " dark" : ""}">`,
    rect(box, 10, SHADES[shade]),
    ...site.lines.map((line, index) => text(row(index), line, "name")),
    text(row(site.lines.length), visitsLabel(site)),
    site.deaths > 0 ? pill({ x: box.x, y: row(site.lines.length).y + 17 }, deathsLabel(site), "deaths") : "",
    "</g>",
  ].join("");
}

function labelOf({ label, byStory }: Way): string {
  return byStory ? `go ${label}`.trim() : label;
}

function legend(most: number): string {
  const swatches = SHADES.map((fill, index) => rect({ x: 10 + 20 * index, y: 0, width: 20, height: 18 }, 0, fill));
  const arrow = (y: number, kind: string, words: string): string =>
    `<path class="way${kind}" d="M0 ${y}h100"/>${pill({ x: 44, y }, words, `label${kind}`)}`;
  const notes = [
    `Darker sites had more visits, up to ${most}`,
    "No game came here",
    "Heroes died here",
    "Leaving on a card of these values",
    "The story sends heroes by go(), to arrive on this value",
  ];
  return [
    `<g class="site">${swatches.join("")}</g>`,
    `<g class="site unvisited">${rect({ x: 50, y: 26, width: 100, height: 18 }, 5)}</g>`,
    `<g class="site">${pill({ x: 50, y: 52 }, "† deaths", "deaths")}</g>`,
    arrow(78, "", "1-3"),
    arrow(104, " story", "go 5"),
    ...notes.map((note, index) => text({ x: 114, y: 26 * index + 4.5 }, note, "note")),
  ].join("\n");
}

/** Adds the ways that were taken in play but are not on the chart, because the story computes where go() leads. */
function waysOf({ sites, ways }: Chart, taken: Record<string, number>): Way[] {
  const written = new Set(ways.flatMap(({ from, to, byStory }) => (byStory ? [wayName(from, to)] : [])));
  const isFound = (name: string): boolean => Object.hasOwn(taken, name) && !written.has(name);
  const found = sites.flatMap(({ id: from }) =>
    sites.flatMap(({ id: to }) => (isFound(wayName(from, to)) ? [{ from, to, label: "", byStory: true }] : [])),
  );
  return [...ways, ...found];
}

/** A self-contained SVG of the chart, shaded by visits. */
export function drawChart(title: string, chart: Chart, { runs, sights }: Pick<Simulation, "runs" | "sights">): string {
  const sites = chart.sites.map(
    ({ id, name }, index): Site => ({
      lines: wrapText(name, 16, WIDEST_NAME),
      visits: entryOf(sights[COVERAGE.scene] ?? {}, id) ?? 0,
      deaths: entryOf(sights[COVERAGE.death] ?? {}, id) ?? 0,
      isFirst: index === 0,
    }),
  );
  const most = Math.max(...sites.map(({ visits }) => visits));
  const ways = waysOf(chart, sights[COVERAGE.way] ?? {});
  const nodeOf = (site: string): number => chart.sites.findIndex(({ id }) => id === site);
  const layout = layOut(
    sites.map(sizeOf),
    ways.map((way) => ({ link: [nodeOf(way.from), nodeOf(way.to)], labelWidth: pillWidth(labelOf(way)) })),
  );

  const width = Math.ceil(Math.max(NARROWEST, layout.width + 2 * MARGIN));
  const heading = wrapText(title, 24, width - 2 * MARGIN);
  const top = MARGIN + 30 * heading.length + 44;
  const foot = Math.ceil(top + layout.height + 36);
  const height = foot + 132 + MARGIN;
  const arrows = ways.map((way, index) => ({ way, kind: way.byStory ? " story" : "", ...layout.arrows[index] }));
  const nameOf = (site: string): string => chart.sites[nodeOf(site)]?.name ?? site;
  const tip = (way: Way): string => escapeXml(`${nameOf(way.from)} to ${nameOf(way.to)}: ${labelOf(way)}`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    `<title>${escapeXml(title)}: sites, shaded by visits</title>`,
    `<style>${STYLE}</style>`,
    DEFS,
    `<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
    ...heading.map((line, index) => text({ x: MARGIN, y: MARGIN + 18 + 30 * index }, line, "title")),
    text({ x: MARGIN, y: top - 34 }, `Visits and deaths in ${counted(runs, "simulated game")}`, "note"),
    `<g id="chart" transform="translate(${((width - layout.width) / 2).toFixed(1)} ${top})">`,
    ...arrows.map(({ way, kind, path }) => `<path class="way${kind}" d="${path}"><title>${tip(way)}</title></path>`),
    ...arrows.map(({ way, kind, label }) => pill(label as Point, labelOf(way), `label${kind}`)),
    ...sites.map((site, index) => drawSite(layout.boxes[index] as Box, site, most)),
    "</g>",
    `<path d="M${MARGIN} ${foot}H${width - MARGIN}" stroke="#d9d2bd"/>`,
    `<g id="legend" transform="translate(${MARGIN} ${foot + 28})">${legend(most)}</g>`,
    "</svg>\n",
  ].join("\n");
}
