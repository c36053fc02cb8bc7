import { createRequire } from "node:module";
import type { Markup, Run, STYLES } from "../../../engine/markup.js";
import { entryOf } from "../../../util/input.js";

// Inky's web export puts each line and choice in a page as HTML, and most published stories count on that.

const STYLE_OF: Record<string, (typeof STYLES)[number]> = {
  ...{ i: "i", em: "i", cite: "i", q: "i", b: "b", strong: "b", mark: "b", u: "u", ins: "u" },
  ...{ s: "s", strike: "s", del: "s", small: "small", sub: "sub", sup: "sup", code: "code", tt: "code", kbd: "code" },
  ...{ h1: "b", h2: "b", h3: "b", h4: "b", h5: "b", h6: "b" },
};
/** Each starts a new row. */
const BLOCKS = ["p", "div", "center", "blockquote", "li", "tr", "hr", "pre", "h1", "h2", "h3", "h4", "h5", "h6"];
const KEPT = [...Object.keys(STYLE_OF), ...BLOCKS, "br", "a", "img", "span", "font", "details", "td", "th"];
/** The sanitiser drops these, and with a script or a style, what is inside. */
const DROPPED = `big abbr ul ol table tbody thead section header footer figure figcaption summary
  script style iframe object embed svg audio video source form input button textarea select option label link meta`;
const NAMES = [...KEPT, ...DROPPED.split(/\s+/)].join("|");
/** To a browser "<sigh>" and "<Input name>" are tags, and vanish. Here they stay as they were written. */
const NOT_A_TAG = new RegExp(
  `<(?=a>)|<(?!!--|/?(?:${NAMES})(?:\\s[^<>]*=[^<>]*|\\s+(?:hidden|open|controls))?\\s*/?>)`,
  "gi",
);

function isHidden({ tag, attribs }: { tag: string; attribs: Record<string, string> }): boolean {
  const isFolded = tag === "details" && !("open" in attribs);
  return isFolded || "hidden" in attribs || /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attribs.style ?? "");
}

export interface Styled {
  text: string;
  /** Absent for plain words. */
  markup?: Markup;
  /** Its last <img>. */
  image?: { src: string; alt: string };
}

const load = createRequire(import.meta.url);

function trimmed(runs: readonly Run[], isFixed: boolean): Run[] {
  const isBlank = ({ text }: Run): boolean => (isFixed ? /^\n*$/ : /^[ \n]*$/).test(text);
  const kept = runs.slice(
    runs.findIndex((run) => !isBlank(run)),
    runs.findLastIndex((run) => !isBlank(run)) + 1,
  );
  const edges = isFixed ? [/^\n+/, /\n+$/] : [/^[ \n]+/, /[ \n]+$/];
  return kept.map((run, place) => {
    const text = place === 0 ? run.text.replace(edges[0] as RegExp, "") : run.text;
    return { ...run, text: place === kept.length - 1 ? text.replace(edges[1] as RegExp, "") : text };
  });
}

export function styled(html: string): Styled {
  if (!/<|&#?\w+;/.test(html)) return { text: html };
  // Loaded when first needed, since no other game does.
  const sanitise: typeof import("sanitize-html") = load("sanitize-html");
  const { Parser }: typeof import("htmlparser2") = load("htmlparser2");
  const options = {
    allowedTags: KEPT,
    allowedAttributes: { "*": ["style", "hidden", "open"], a: ["href"], img: ["src", "alt"] },
    nonBooleanAttributes: [],
    exclusiveFilter: isHidden,
    parseStyleAttributes: false,
  };

  const found: Run[] = [];
  const open: { tag: string; href: string | undefined }[] = [];
  const whole: { isFixed: boolean; image: Styled["image"] } = { isFixed: false, image: undefined };
  function write(text: string): void {
    const styles = [...new Set(open.flatMap(({ tag }) => entryOf(STYLE_OF, tag) ?? []))];
    const href = open.findLast((each) => /^https?:\/\//i.test(each.href ?? ""))?.href;
    found.push({ text, styles, ...(href && { href }) });
  }
  function breakAt(tag: string): void {
    if (BLOCKS.includes(tag) && !found.at(-1)?.text.endsWith("\n")) write("\n");
  }
  new Parser({
    onopentag(tag: string, { href, src, alt = "" }: Record<string, string>): void {
      if (tag === "br") write("\n");
      breakAt(tag);
      whole.isFixed ||= tag === "pre";
      if (src) whole.image = { src, alt };
      if (tag === "li") write("• ");
      open.push({ tag, href });
    },
    ontext: write,
    onclosetag(tag: string): void {
      open.pop();
      if (tag === "td" || tag === "th") write(" ");
      breakAt(tag);
    },
  }).end(sanitise(html.replace(NOT_A_TAG, "&lt;"), options));

  const { isFixed, image } = whole;
  const runs = trimmed(found, isFixed);
  const text = runs.map((run) => run.text).join("");
  const isPlain = !isFixed && !text.includes("\n") && runs.every(({ styles, href }) => styles.length === 0 && !href);
  return { text, ...(!isPlain && { markup: { runs, isFixed, classes: [] } }), ...(image && { image }) };
}

/** With the classes that its tags give it, as in "# CLASS: end". */
export function withClasses(line: Styled, tags: readonly string[]): Styled {
  const classes = tags.flatMap((tag) => /^\s*class\s*:(.*)/i.exec(tag)?.[1]?.match(/[\w-]+/g) ?? []);
  const { markup = { runs: [{ text: line.text, styles: [] }], isFixed: false } } = line;
  return classes.length > 0 ? { ...line, markup: { ...markup, classes } } : line;
}

/** A web address, to be shown. One of any other kind is only words. */
export function linkTo(address: string): Styled {
  const runs: Run[] = [{ text: address, styles: [], href: address }];
  return { text: address, ...(/^https?:\/\//i.test(address) && { markup: { runs, isFixed: false, classes: [] } }) };
}
