// Every test renders through this: a template that reads a property which its view lacks throws, and so does one that
// offers a command which its game would not parse. EJS alone draws a blank button, with no error.
import { relative, sep } from "node:path";
import ejs from "ejs";
import { GAMES } from "../../src/games/index.js";
import { VIEWS } from "../../src/web/render/asset-paths.js";

const proxies = new WeakMap();

function strict(value, path) {
  const isPlain = Array.isArray(value) || value?.constructor === Object;
  if (!isPlain || Object.isFrozen(value)) return value;
  if (!proxies.has(value)) {
    const proxy = new Proxy(value, { get: (target, key) => read(target, key, path) });
    proxies.set(value, proxy).set(proxy, proxy);
  }
  return proxies.get(value);
}

function read(target, key, path) {
  if (typeof key === "symbol" || key === "toJSON") return target[key];
  if (Array.isArray(target) && /^-?\d+$/.test(key)) return strict(target[key], path);
  if (key in target) return strict(target[key], key);
  throw new Error(`A template reads ${path}.${key}, which its view does not have.`);
}

const ENTITIES = { "&#34;": '"', "&#39;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" };
const parsed = new Set();

function checkButtons(html, schema, folder) {
  for (const [, json] of html.matchAll(/data-command="([^"]*)"/g)) {
    if (parsed.has(folder + json)) continue;
    const command = json.replace(/&#?\w+;/g, (entity) => ENTITIES[entity]);
    if (!command || !schema.safeParse(JSON.parse(command)).success) {
      throw new Error(`A button offers a command that the game would refuse: ${command}`);
    }
    parsed.add(folder + json);
  }
}

/** A form's values are yet to be typed, so only its command's type and the names of its fields can be checked. */
function checkForms(html, schema) {
  for (const [form] of html.matchAll(/<form [^>]*class="sends(?![^>]*data-route).*?<\/form>/gs)) {
    const type = /name="type" value="([^"]*)"/.exec(form)?.[1];
    // A real card or die is answered to the table, and not to the game.
    if (type === "answer") continue;
    const shape = schema.options.find((option) => option.shape.type.value === type)?.shape;
    const fields = [...form.matchAll(/ name="([a-z]\w*)/gi)].map(([, name]) => name);
    const unknown = shape ? fields.find((name) => !(name in shape)) : "type";
    if (unknown) throw new Error(`The form for the command "${type}" has a wrong field: ${unknown}`);
  }
}

const compile = ejs.compile.unwrapped ?? ejs.compile;

ejs.compile = (source, options) => {
  const template = compile(source, options);
  const [folder] = relative(VIEWS, options.filename).split(sep);
  const schema = GAMES.find(({ views }) => views.folder === folder)?.rules.schemas.command;
  return (locals) => {
    // A part's own options may be left out, and are read as `locals.name`.
    const given = Object.fromEntries(Object.entries(locals).map(([name, value]) => [name, strict(value, name)]));
    const html = template(given);
    if (schema) checkButtons(html, schema, folder);
    if (schema) checkForms(html, schema);
    return html;
  };
};
ejs.compile.unwrapped = compile;
