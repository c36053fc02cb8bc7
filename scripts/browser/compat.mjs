// Questions to MDN's table of what each browser supports.
import { createRequire } from "node:module";
import { OLDEST } from "./targets.mjs";

export const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data");

function hasFeature([browser, version], { __compat }, prefix) {
  return [__compat.support[browser.replace("ios_saf", "safari_ios")]].flat().some((support) => {
    const [from, until] = [support.version_added, support.version_removed].map((each) =>
      Number.parseFloat(String(each).replace("≤", "")),
    );
    const isNamedSo = !support.alternative_name && (!support.prefix || support.prefix === prefix);
    return from <= version && !(until <= version) && !support.flags && isNamedSo;
  });
}

/** The listed browsers that have none of these features, even with this prefix. Empty for what MDN does not list. */
export function lacking(features, prefix) {
  const known = features.filter((feature) => feature?.__compat);
  const behind = OLDEST.filter((browser) => known.length > 0 && !known.some((it) => hasFeature(browser, it, prefix)));
  return behind.map((browser) => browser.join(" ")).join(", ");
}

/** Every feature of this name, however deep in this part of the table. */
export function featuresNamed(name, within) {
  return Object.entries(within).flatMap(([key, child]) =>
    key === "__compat" ? [] : [...(key === name ? [child] : []), ...featuresNamed(name, child)],
  );
}

/** `uses` are pairs of a name and the browsers that lack it. */
export function faultsAmong(uses, allowed) {
  const faults = uses.filter(([name, browsers]) => browsers && !allowed.includes(name));
  return [...new Set(faults.map(([name, browsers]) => `${name} is not in ${browsers}`))];
}
