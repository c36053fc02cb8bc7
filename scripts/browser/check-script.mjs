// Finds what a built script uses that a listed browser lacks. A built script has no types, so a member is known by its
// name alone: it passes if anything in that browser has a member of that name.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { transformSync } from "esbuild";
import { usesInSelector } from "./check-style.mjs";
import { faultsAmong, lacking, MDN } from "./compat.mjs";
import { OLDEST, SCRIPT_TARGETS } from "./targets.mjs";

/** src/web/client/polyfills.ts supplies these. */
const POLYFILLED = [".ariaBusy", ".ariaInvalid", ".ariaPressed", ".showModal"];
/** The code tests for these before it uses them, or does as well if they are ignored. */
const OPTIONAL = [
  ":modal",
  ".animate",
  ".moveBefore",
  ".startViewTransition",
  ".updateCallbackDone",
  ".requestFullscreen",
  ".fullscreenEnabled",
  ".vibrate",
  ".wakeLock",
];

/** Idiomorph has functions of its own by these names. */
const NOT_THE_BROWSERS = [".element", ".node"];

const { api, javascript } = MDN;
const OWNERS = { ...api, ...javascript.builtins };
const IN_PATTERNS = [
  ["lookbehind", /\(\?<[=!]/, javascript.regular_expressions.lookbehind_assertion],
  ["a pattern's modifier", /\(\?[ims-]+:/, javascript.regular_expressions.modifier],
];

function syntaxUses(code) {
  const printed = (options) => transformSync(code, { ...options, format: "esm", logLevel: "silent" }).code;
  try {
    if (printed(SCRIPT_TARGETS) === printed({})) return [];
  } catch {
    // esbuild throws for syntax that it cannot lower.
  }
  return [["some syntax", `all of ${OLDEST.map((browser) => browser.join(" ")).join(", ")}`]];
}

function memberUse({ object, property: { name } }) {
  const owner = Object.hasOwn(OWNERS, object.name ?? "") && OWNERS[object.name];
  if (owner) return [`${object.name}.${name}`, lacking([owner[`${name}_static`] ?? owner[name]])];
  return [`.${name}`, lacking(Object.values(OWNERS).map((each) => each[name]))];
}

/** Any string may be a pattern, or hold a selector. */
function stringUses(text) {
  const pseudos = text.match(/:not\([^()]*\)|:(is|has|where|modal|focus-visible|popover-open|user-\w+)\b/g) ?? [];
  return [
    ...pseudos.flatMap(usesInSelector),
    ...IN_PATTERNS.flatMap(([name, like, feature]) => (like.test(text) ? [[name, lacking([feature])]] : [])),
  ];
}

function listenerUses({ callee, arguments: [, , options] }) {
  if ((callee.property ?? callee).name !== "addEventListener") return [];
  const names = options?.properties?.map(({ key }) => key?.name) ?? [];
  const known = api.EventTarget.addEventListener.options_parameter;
  return names.map((name) => [`a listener's ${name}`, lacking([known[`options_${name}_parameter`]])]);
}

export function faultsInScript(code) {
  const nodes = [];
  full(parse(code, { ecmaVersion: "latest", sourceType: "module" }), (node) => nodes.push(node));
  const called = new Set(nodes.map(({ callee }) => callee));
  const declared = nodes.map(({ id }) => id?.name);
  const ownKeys = nodes.flatMap(({ type, properties }) => (type === "ObjectExpression" ? properties : []));
  const isOwnData = (member) =>
    member.object.type === "ThisExpression" ||
    (member.object.property ?? member.object).name === "dataset" ||
    (!called.has(member) && ownKeys.some(({ key }) => key?.name === member.property.name));
  const uses = nodes.flatMap((node) => {
    if (node.type === "MemberExpression") return node.computed || isOwnData(node) ? [] : [memberUse(node)];
    if (node.type === "CallExpression") return listenerUses(node);
    if (node.type === "Literal") return stringUses(node.regex?.pattern ?? String(node.value));
    if (node.type === "TemplateElement") return stringUses(node.value.raw);
    if (node.type !== "Identifier" || declared.includes(node.name)) return [];
    return [[node.name, lacking([OWNERS[node.name], called.has(node) && api.Window[node.name]])]];
  });
  return faultsAmong([...syntaxUses(code), ...uses], [...POLYFILLED, ...OPTIONAL, ...NOT_THE_BROWSERS]);
}
