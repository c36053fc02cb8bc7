import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import ejs from "ejs";
import { LIMITS, sizeInWords } from "../core/limits.js";
import { capitalised, counted, signed } from "../core/words.js";
import { picturePath, stylesheetOf, VIEWS } from "./assets.js";

const templates = new Map<string, ejs.TemplateFunction>();

/** A rule's word, which explains itself on hover or focus from the page's glossary. */
function term(id: string, text: string): string {
  return `<span class="term" tabindex="0" aria-describedby="term-${ejs.escapeXML(id)}">${ejs.escapeXML(text)}</span>`;
}

/** The attributes that make a button send a command, with a key that presses it. */
function sends(command: unknown, key?: string | number): string {
  return `data-command="${ejs.escapeXML(JSON.stringify(command))}"${key ? ` data-key="${ejs.escapeXML(String(key))}"` : ""}`;
}

/** The attributes that make a button change the desk. */
function sets(changes: object, key?: string): string {
  return `data-route="desk" data-body="${ejs.escapeXML(JSON.stringify(changes))}"${key ? ` data-key="${ejs.escapeXML(key)}"` : ""}`;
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

const HELPERS = {
  ...FORMS,
  capitalised,
  counted,
  signed,
  term,
  sends,
  sets,
  picturePath,
  stylesheetOf,
  LIMITS,
  sizeInWords,
  part: render,
};

/** Fills a template under views/. Templates take in one another with `part`, which passes on only what it is given. */
export function render(name: string, locals: object = {}): string {
  const filename = resolve(VIEWS, `${name}.ejs`);
  const template =
    templates.get(name) ??
    ejs.compile(readFileSync(filename, "utf8").replace(/^[ \t]+/gm, ""), { filename, compileDebug: false });
  templates.set(name, template);
  return template({ ...HELPERS, ...locals });
}
