// The `browserslist` in package.json, in the forms that the build and the check need.
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import { browserslistToTargets } from "lightningcss";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SCRIPTS = "dist/web/client";
export const STYLES = "dist/web/styles";

/** What the TV, the phones and the join page load. The Narrator's own pages may need a newer browser. */
export const PLAYERS_SCRIPTS = ["handout", "phone", "waiting", "tv-code", "waiting-room"];
export const isPlayersStyle = (file) =>
  /\b(base|fonts|controls|phone|handout|shared|seat|scene|tv-code)\.css$/.test(file);

const listed = browserslist(undefined, { path: ROOT });

/** Such as `["chrome", 69]`. */
export const OLDEST = listed
  .map((each) => each.split(" "))
  .map(([name, version]) => [name, Number.parseFloat(version)]);

export const CSS_TARGETS = browserslistToTargets(listed);

export const SCRIPT_TARGETS = {
  target: OLDEST.map(([name, version]) => `${name.replace("ios_saf", "ios")}${version}`),
  // esbuild cannot lower it, and would refuse all of it because of one rare bug in Safari before 14.1.
  supported: { destructuring: true },
};
