import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Script } from "node:vm";
import ejs from "ejs";
import type { Markup } from "../../engine/markup.js";
import { capitalised, counted, signed, someOf } from "../../util/english.js";
import { entryOf } from "../../util/input.js";
import { LIMITS, sizeInWords } from "../../util/limits.js";
import { stylesheetOf } from "../routes/assets.js";
import { picturePath, VIEWS } from "./asset-paths.js";
import { withRenderCache } from "./render-cache.js";
import { WATCHDOG } from "./watchdog.js";

/** By a template's name and the names of its locals. */
const templates = new Map<string, ejs.TemplateFunction>();

/** A local named anything else, such as `class`, is read as `locals.class`. */
function isVariable(name: string): boolean {
  try {
    return /^[a-z_]\w*$/i.test(name) && Boolean(new Script(`let ${name};`));
  } catch {
    return false;
  }
}

/** Most text has nothing to escape, and looking is far quicker than replacing. */
function escaped(value: unknown): string {
  const text = String(value ?? "");
  return /[&<>'"]/.test(text) ? ejs.escapeXML(text) : text;
}

/** A rule's word, which explains itself on hover or focus from the page's glossary. */
function term(id: string, text: string): string {
  return `<span class="term" tabindex="0" aria-describedby="term-${escaped(id)}">${escaped(text)}</span>`;
}

/** A line's words, in the styles that its story gave them. */
function styled(text: string, markup?: Markup | null): string {
  if (!markup) return escaped(text);
  const runs = markup.runs.map((run) => {
    const html = run.styles.reduce((inner, tag) => `<${tag}>${inner}</${tag}>`, escaped(run.text));
    return "href" in run
      ? `<a href="${escaped(run.href)}" target="_blank" rel="noopener noreferrer">${html}</a>`
      : html;
  });
  const classes = ["styled", ...(markup.isFixed ? ["fixed"] : []), ...markup.classes.map((name) => `ink-${name}`)];
  return `<span class="${escaped(classes.join(" "))}">${runs.join("")}</span>`;
}

/** The attributes that make a button send a command, with a key that presses it. */
function sends(command: unknown, key?: string | number): string {
  return `data-command="${escaped(JSON.stringify(command))}"${key ? ` data-key="${escaped(String(key))}"` : ""}`;
}

/** The attributes that keep something hidden until this is picked on the page. With nothing to pick, it always shows. */
function shownFor(pick: string): string {
  return pick ? `data-shown="${escaped(pick)}" hidden` : "";
}

/** The attributes that make a button change the desk. */
function sets(changes: object, key?: string): string {
  return `data-route="desk" data-body="${escaped(JSON.stringify(changes))}"${key ? ` data-key="${escaped(key)}"` : ""}`;
}

/** Short ways to call the parts that forms are made of. Each gives back escaped HTML. */
const FORMS = {
  input: (label: string, name: string, more?: object): string => render("parts/input", { label, name, ...more }),
  tick: (label: string, name: string, more?: object): string => render("parts/tick", { label, name, ...more }),
  select: (label: string, name: string, options: unknown[], more?: object): string =>
    render("parts/select", { label, name, options, ...more }),
  form: (id: string, fixed: object, submit: string, fields: string[], more?: object): string =>
    render("parts/command-form", { id, fixed, submit, fields, ...more }),
  dialog: (id: string, title: string, body: string[], more?: object): string =>
    render("parts/dialog", { id, title, body, ...more }),
};

export const cached = withRenderCache(render);

const HELPERS = {
  ...FORMS,
  capitalised,
  entryOf,
  counted,
  signed,
  someOf,
  term,
  styled,
  sends,
  sets,
  shownFor,
  picturePath,
  stylesheetOf,
  LIMITS,
  WATCHDOG,
  sizeInWords,
  part: render,
  cached,
};

/**
 * EJS finds a template's names through `with`, which the engine cannot optimise. Declaring them instead is much
 * quicker. Each set has a block of its own, so that a local can hide a helper, and the template either.
 */
function compiled(name: string, given: readonly string[]): ejs.TemplateFunction {
  const filename = resolve(VIEWS, `${name}.ejs`);
  const source = readFileSync(filename, "utf8").replace(/^[ \t]+/gm, "");
  const names = `const { ${Object.keys(HELPERS)} } = this; { let { ${given.filter(isVariable)} } = locals; {`;
  const options = { filename, compileDebug: false, _with: false, context: HELPERS, unsafePrototypeLocals: true };
  return ejs.compile(`<% ${names} %>${source}<% } } %>`, { ...options, escape: escaped });
}

/** Fills a template under views/. Templates take in one another with `part`, which passes on only what it is given. */
export function render(name: string, locals: object = {}): string {
  const given = Object.keys(locals);
  const key = `${name} ${given}`;
  let template = templates.get(key);
  if (!template) {
    template = compiled(name, given);
    templates.set(key, template);
  }
  return template(locals);
}

/**
 * A region, and those that its template sets `aside`: parts that seldom change, and so are seldom drawn or sent. It must
 * set aside the same ones every time.
 */
export function regionsOf(id: string, name: string, locals: object): Record<string, string> {
  const asides: Record<string, string> = {};
  const aside = (part: string, given: object): void => {
    asides[part.replaceAll("/", "-")] = cached(part, given);
  };
  return { [id]: render(name, { ...locals, aside }), ...asides };
}
