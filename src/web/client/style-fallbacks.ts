import { all } from "./dom.js";

// Does for an old browser what no style sheet can: `:has()`, `aspect-ratio` and the gaps in a flex box. The build leaves
// `[data-has~="…"]` and `--aspect-ratio` in its fallback rules for this. In a new browser none of it runs.

type Side = "top" | "right" | "bottom" | "left";

/** Safari gained `inset` and flex gaps together. There is no test for the gaps, which grids had long before. */
const lacksFlexGap = !CSS.supports("inset", "0");
/** The inline styles from the last run. */
let written: [HTMLElement, string][] = [];

/** A sheet that did not load, or that an extension added, cannot be read. */
function rulesOf(sheet: CSSStyleSheet): Iterable<CSSRule> {
  try {
    return sheet.cssRules;
  } catch {
    return [];
  }
}

/** Safari 13 has no `conditionText`. */
function conditionOf({ cssText }: CSSSupportsRule): string {
  return cssText.slice("@supports".length, cssText.indexOf("{")).trim();
}

function fallbackRules(rules: Iterable<CSSRule>, isFallback = false): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return isFallback ? [rule] : [];
    if (rule instanceof CSSMediaRule) return fallbackRules(rule.cssRules, isFallback);
    return rule instanceof CSSSupportsRule && CSS.supports(conditionOf(rule)) ? fallbackRules(rule.cssRules, true) : [];
  });
}

function markHas(rules: readonly CSSStyleRule[]): void {
  const marks = new Set(rules.flatMap(({ selectorText }) => selectorText.match(/data-has~="[^"]+/g) ?? []));
  const names = [...marks].map((mark) => mark.slice(mark.indexOf('"') + 1));
  if (names.length === 0) return;
  for (const element of all("body, body :not(path)")) {
    const has = names.filter(
      (name) => element.firstElementChild && element.querySelector(`:scope ${decodeURIComponent(name)}`),
    );
    if (has.length > 0) element.setAttribute("data-has", has.join(" "));
    else element.removeAttribute("data-has");
  }
}

type Change = [element: HTMLElement, property: string, value: string];

/** In em, so that it shrinks with the type when the TV fits a box. */
function lengthOf(element: HTMLElement, property: string, pixels: number): Change {
  return [element, property, `${pixels / Number.parseFloat(getComputedStyle(element).fontSize)}em`];
}

function heightsByRatio({ style, selectorText }: CSSStyleRule): Change[] {
  const ratio = style.getPropertyValue("--aspect-ratio");
  if (!ratio) return [];
  const [across = 1, down = 1] = ratio.split("/").map(Number);
  return all(selectorText).map((box) => lengthOf(box, "height", (box.offsetWidth * down) / across));
}

function itemsIn(box: Element): (HTMLElement | Text)[] {
  return [...box.childNodes].flatMap((node) => {
    if (node instanceof Text) return node.data.trim() ? [node] : [];
    if (!(node instanceof Element)) return [];
    const { display, position } = getComputedStyle(node);
    if (display === "contents") return itemsIn(node);
    return display === "none" || position === "absolute" || position === "fixed" ? [] : [node as HTMLElement];
  });
}

/** An item with a margin of its own on that side, which may be `auto`, keeps it. */
function margin(item: HTMLElement | Text | undefined, side: Side, gap: number): Change[] {
  if (!item || item instanceof Text || !gap) return [];
  const own = Number.parseFloat(getComputedStyle(item).getPropertyValue(`margin-${side}`));
  return own ? [] : [lengthOf(item, `margin-${side}`, gap)];
}

function marginsForGaps(box: HTMLElement): Change[] {
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
  const [down, across] = [Number.parseFloat(rowGap), Number.parseFloat(columnGap)];
  if (!display.endsWith("flex") || !(down || across)) return [];
  const items = itemsIn(box);
  const [before, after, gap] =
    flexDirection === "column" ? (["top", "bottom", down] as const) : (["left", "right", across] as const);
  const between = items.slice(1).flatMap((item, place) => {
    const previous = items[place];
    return previous instanceof Text ? margin(item, before, gap) : margin(previous, after, gap);
  });
  // Which items will wrap is not known until they have their margins, so each gets one below, and the box takes it back.
  const wraps = flexWrap === "wrap" && flexDirection === "row" && items.length > 1;
  const below = wraps
    ? [...items.flatMap((item) => margin(item, "bottom", down)), ...margin(box, "bottom", -down)]
    : [];
  return [[box, "gap", "0"], ...between, ...below];
}

function write(changes: readonly Change[]): void {
  for (const [element, property, value] of changes) {
    element.style.setProperty(property, value);
    written.push([element, property]);
  }
}

/** Call it before adding any listener that measures the page. */
export function watchStyleFallbacks(): void {
  const rules = [...document.styleSheets].flatMap((sheet) => fallbackRules(rulesOf(sheet)));
  if (rules.length === 0) return;
  const run = (): void => {
    for (const [element, property] of written) element.style.removeProperty(property);
    written = [];
    markHas(rules);
    write(rules.flatMap(heightsByRatio));
    if (lacksFlexGap) write(all("body *").flatMap(marginsForGaps));
  };
  document.addEventListener("updated", run);
  addEventListener("resize", run);
  // A pick or a tick changes the page with no update.
  for (const name of ["click", "change"]) addEventListener(name, () => requestAnimationFrame(run));
  run();
}
