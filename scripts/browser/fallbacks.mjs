// Fallbacks for the CSS that lightningcss cannot lower. A rule that needs one is left as it is, and is followed by a
// copy inside `@supports not (…)`, so new browsers are unaffected. src/web/client/style-fallbacks.ts does the rest.
import postcss from "postcss";
import parseSelector from "postcss-selector-parser";
import parseValue from "postcss-value-parser";

const HAS = "selector(:has(a))";
const RENAMED = { ":focus-visible": ":focus", ":fullscreen": ":-webkit-full-screen" };

const isNew = ({ value, nodes }) =>
  value === ":is" || value === ":has" || value in RENAMED || (value === ":not" && nodes.length > 1);

/** What may stand in for one pseudo-class. A script marks the elements that match each `:has()`. */
function standInsFor({ value, nodes }) {
  const options = nodes.map((option) => String(option).trim());
  if (value === ":is") return options;
  if (value === ":not") return [options.map((option) => `:not(${option})`).join("")];
  if (value !== ":has") return [RENAMED[value]];
  return options.flatMap(lowerSelector).map((option) => `[data-has~="${encodeURIComponent(option)}"]`);
}

/** The selectors that together match the same elements, using nothing new. */
function lowerSelector(selector) {
  let found;
  parseSelector()
    .astSync(selector)
    .walkPseudos((pseudo) => {
      if (isNew(pseudo)) found ??= pseudo;
    });
  if (!found) return [selector];
  const before = selector.slice(0, found.sourceIndex);
  const after = selector.slice(found.sourceIndex + String(found).length);
  const standIns = standInsFor(found);
  // `.a:is(b)` and `.a > :is(b c)` cannot be written out, and nor can a choice inside `:not()`. The check reports them.
  const fits = (each) =>
    /[\s>+~]/.test(each) ? /(^|[^\s>+~]\s)$/.test(before) : !/^\w/.test(each) || /(^|[\s>+~(])$/.test(before);
  if (found.value === ":is" && !standIns.every(fits)) return [selector];
  if (standIns.length > 1 && found.parent.parent.type === "pseudo") return [selector];
  return standIns.flatMap((standIn) => lowerSelector(before + standIn + after));
}

/** Replaces each call of these functions with whatever `choose` makes of its name and arguments. */
function replaceCalls(value, names, choose) {
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== "function" || !names.includes(node.value)) return undefined;
    return choose(node.value, postcss.list.comma(replaceCalls(parseValue.stringify(node.nodes), names, choose)));
  });
}

function likeliest(name, values) {
  const fitsScreen = name === "min" && values.find((value) => /\dv[wh]/.test(value));
  return `calc(${fitsScreen || values[name === "clamp" ? 1 : 0]})`;
}

/** A tint of a shape's fill becomes its opacity. Any other mixture becomes the colour that it has most of. */
function unmixed(prop, value) {
  const [, color, share] = /^color-mix\(in \w+,\s*(.+) (\d+)%,\s*transparent\)$/.exec(value) ?? [];
  if (color && ["fill", "stroke"].includes(prop)) return { [prop]: color, [`${prop}-opacity`]: String(share / 100) };
  const larger = (_, [, first, second]) => {
    const [one, percent = "50%"] = postcss.list.space(first);
    return Number.parseFloat(percent) >= 50 ? one : postcss.list.space(second)[0];
  };
  return { [prop]: replaceCalls(value, ["color-mix"], larger) };
}

/** `when` is tried on `property:value`. `lower` gives the declarations for a browser that fails the `supports` test. */
const DECLARATIONS = [
  {
    when: /\b(min|max|clamp)\(/,
    supports: "(top:clamp(0px,0px,0px))",
    lower: (prop, value) => ({ [prop]: replaceCalls(value, ["min", "max", "clamp"], likeliest) }),
  },
  { when: /color-mix\(/, supports: "(color:color-mix(in srgb,red,red))", lower: unmixed },
  {
    // Our containers are boards, which fill the shorter side of the screen.
    when: /\dcqw|^container-type:/,
    supports: "(top:1cqw)",
    lower: (prop, value) => (prop === "container-type" ? {} : { [prop]: value.replace(/(\d)cqw/g, "$1vmin") }),
  },
  { when: /^aspect-ratio:/, supports: "(aspect-ratio:1)", lower: (_, value) => ({ "--aspect-ratio": value }) },
  {
    when: /^(translate|scale|rotate):/,
    supports: "(scale:1)",
    lower: (prop, value) => ({ [prop]: "none", transform: `${prop}(${postcss.list.space(value)})` }),
  },
  {
    when: /^overflow-wrap:(anywhere|normal)/,
    supports: "(overflow-wrap:anywhere)",
    lower: (_, value) => ({ "word-break": value === "normal" ? "normal" : "break-word" }),
  },
  {
    when: /^content:".*"\s*\/\s*"/,
    supports: '(content:""/"")',
    lower: (prop, value) => ({ [prop]: value.replace(/"\s*\/\s*".*/, '"') }),
  },
  {
    when: /^(align|justify|place)-\w+:.*safe /,
    supports: "(align-content:safe center)",
    lower: (prop, value) => ({ [prop]: value.replaceAll("safe ", "") }),
  },
  {
    // Old browsers accept these in a flex box, and then ignore them. Any that has `:has()` obeys them.
    when: /^(align-\w+|place-\w+|justify-content):(.* )?(start|end)\b/,
    supports: HAS,
    lower: (prop, value) => ({ [prop]: value.replace(/(^| )(start|end)/g, "$1flex-$2") }),
  },
  {
    // Old browsers also combine the last layer with the nothing below it, which can hide the whole element.
    when: /^-webkit-mask-composite:/,
    supports: "(mask-composite:add)",
    lower: (prop, value, { nodes }) => {
      const layers = postcss.list.comma(nodes.find((each) => each.prop === "mask-image")?.value ?? "");
      return { [prop]: [...layers.slice(1).map(() => value), "source-over"].join() };
    },
  },
  {
    // lightningcss leaves it alone if it holds a variable.
    when: /^border-block:/,
    supports: "(border-block:0)",
    lower: (_, value) => ({ "border-top": value, "border-bottom": value }),
  },
];

/** `min(Xvw, Yvh)` is its second value on a screen that is wider than Y by X. */
function onWideScreens(rule) {
  return rule.nodes.flatMap(({ prop, value }) => {
    const [, across, down] = /^min\(([\d.]+)vw,\s*([\d.]+)vh\)$/.exec(value) ?? [];
    if (!across) return [];
    const params = `(min-aspect-ratio:${Math.round(down * 1000)}/${Math.round(across * 1000)})`;
    return postcss.atRule({ name: "media", params }).append(rule.clone({ nodes: [] }).append(`${prop}:${down}vh`));
  });
}

function addFallback(rule) {
  const copy = rule.clone({ selectors: rule.selectors.flatMap(lowerSelector) });
  const tests = new Set(String(copy.selectors) === String(rule.selectors) ? [] : [HAS]);
  for (const { when, supports, lower } of DECLARATIONS)
    for (const declaration of copy.nodes.filter(({ prop, value }) => when.test(`${prop}:${value}`))) {
      const lowered = Object.entries(lower(declaration.prop, declaration.value, copy));
      declaration.replaceWith(...lowered.map(([prop, value]) => ({ prop, value, important: declaration.important })));
      tests.add(supports);
    }
  if (tests.size === 0) return;
  const params = `not (${[...tests].join(" and ")})`;
  rule.after(postcss.atRule({ name: "supports", params }).append(copy, onWideScreens(rule)));
}

export function withFallbacks(css) {
  const sheet = postcss.parse(css);
  const rules = [];
  sheet.walkRules((rule) => void (/keyframes$/.test(rule.parent.name) || rules.push(rule)));
  for (const rule of rules) addFallback(rule);
  // A ratio used to need both of its numbers, and `not` a media type.
  sheet.walkAtRules("media", (media) => {
    media.params = media.params
      .replace(/(aspect-ratio:\d+)\)/g, "$1/1)")
      .replace(/^not (\([^()]*\))$/, "not all and $1");
  });
  return String(sheet);
}
