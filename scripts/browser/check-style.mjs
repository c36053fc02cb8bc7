// Finds what a built style sheet uses that a listed browser lacks, and that has no fallback.
import postcss from "postcss";
import parseSelector from "postcss-selector-parser";
import parseValue from "postcss-value-parser";
import { faultsAmong, featuresNamed, lacking, MDN } from "./compat.mjs";

/** A page is as usable without these. */
const OPTIONAL = [
  ...["accent-color", "scrollbar-color", "scrollbar-width", "text-underline-offset", "text-wrap", "text-wrap: pretty"],
  ...["::backdrop", "::file-selector-button", "::view-transition-group", "text-decoration: dotted", "cursor"],
];

const { properties, selectors, types, "at-rules": atRules } = MDN.css;
const UNITS = [
  [/^cq/, types.length.container_query_length_units],
  [/^[dls]v/, types.length.viewport_percentage_units_dynamic],
];

export function usesInSelector(selector) {
  const uses = [];
  parseSelector()
    .astSync(selector)
    .walk(({ type, value, nodes }) => {
      if (type === "nesting") uses.push(["nesting", lacking([selectors.nesting])]);
      if (type !== "pseudo" || /^:+-/.test(value)) return;
      uses.push([value, lacking([selectors[value.replace(/^:+/, "")]])]);
      const isComplex = nodes.length > 1 || nodes[0]?.nodes.length > 1;
      if (value === ":not" && isComplex) uses.push([":not(a, b)", lacking([selectors.not.selector_list])]);
    });
  // The script that stands in for `:has()` looks only inside an element.
  for (const [, encoded] of selector.matchAll(/\[data-has~="(.*?)"\]/g)) {
    const inner = decodeURIComponent(encoded);
    uses.push(...usesInSelector(inner), [`:has(${inner})`, /^[+~]/.test(inner) && lacking([selectors.has])]);
  }
  return uses;
}

function usesInDeclaration({ prop, value, parent }) {
  // A browser that lacks the property has nothing to reset.
  if (value === "none" && ["translate", "scale", "rotate"].includes(prop)) return [];
  const prefix = parent.some((other) => other.prop === `-webkit-${prop}`) ? "-webkit-" : undefined;
  // The prefixed one is a property in its own right, with other values, and is checked by itself.
  if (prefix && properties[prefix + prop]) return [];
  const uses = [[prop, lacking([properties[prop]], prefix)]];
  parseValue(value).walk(({ type, value: word }) => {
    const unit = type === "word" && parseValue.unit(word).unit;
    if (type === "function") uses.push([`${word}()`, lacking(featuresNamed(word, types))]);
    else if (unit) uses.push([unit, lacking([UNITS.find(([like]) => like.test(unit))?.[1] ?? types.length[unit]])]);
    else if (type === "word" && !OPTIONAL.includes(prop))
      uses.push([`${prop}: ${word}`, lacking([properties[prop]?.[word], types.global_keywords[word]], prefix)]);
  });
  return uses;
}

/** Ranges, `or`, and `not` with no media type all came with the same level of the standard. */
function usesInMedia(query) {
  const isNewSyntax = /[<>=]|\bor\b|\bnot\s*\(|aspect-ratio:\s*[\d.]+\)/.test(query);
  const features = [...query.matchAll(/\((?:min-|max-)?([\w-]+)/g)].map(([, name]) => [
    name,
    lacking([atRules.media[name]]),
  ]);
  return [[`@media ${query}`, isNewSyntax && lacking([atRules.media.range_syntax])], ...features];
}

const isFallback = (node) => node?.name === "supports" && node.params.startsWith("not ");

export function faultsInStyle(css) {
  const sheet = postcss.parse(css);
  // Old browsers use the fallback that follows such a rule, and whatever is guarded by a plain `@supports` is unseen.
  sheet.walkRules((rule) => void (isFallback(rule.next()) && rule.remove()));
  sheet.walkAtRules("supports", (block) => void (isFallback(block) || block.remove()));
  const uses = [];
  sheet.walk((node) => {
    if (node.type === "decl" && node.parent.type === "rule") uses.push(...usesInDeclaration(node));
    if (node.type === "rule") uses.push(...usesInSelector(node.selector));
    if (node.name === "media") uses.push(...usesInMedia(node.params));
    if (node.type === "atrule") uses.push([`@${node.name}`, lacking([atRules[node.name]])]);
  });
  return faultsAmong(uses, OPTIONAL);
}
