// Builds the pages' scripts and styles for the oldest browsers on the list.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { Features, transform } from "lightningcss";
import { withFallbacks } from "./fallbacks.mjs";
import { CSS_TARGETS, isPlayersStyle, PLAYERS_SCRIPTS, ROOT, SCRIPT_TARGETS, SCRIPTS, STYLES } from "./targets.mjs";

const NARRATORS_SCRIPTS = ["console", "pages", "print", "compiling", "retry-with-cookie", "studio", "studio-tv"];
/** Large, so a page loads them only when it needs them. */
const ON_DEMAND_SCRIPTS = ["synth"];

export function buildStyle(filename, source) {
  // Its own lowering of selectors would change their specificity in new browsers too.
  const options = { filename, targets: CSS_TARGETS, exclude: Features.Selectors, minify: true };
  const css = String(transform({ ...options, code: Buffer.from(source) }).code);
  return isPlayersStyle(filename) ? withFallbacks(css) : css;
}

/** Gives the files that went into the scripts. */
export async function buildForBrowsers() {
  const { metafile } = await build({
    ...SCRIPT_TARGETS,
    absWorkingDir: ROOT,
    entryPoints: [...PLAYERS_SCRIPTS, ...NARRATORS_SCRIPTS, ...ON_DEMAND_SCRIPTS].map(
      (name) => `src/web/client/${name}.ts`,
    ),
    outdir: SCRIPTS,
    bundle: true,
    format: "esm",
    // Names are kept, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    logLevel: "warning",
  });
  for (const file of readdirSync(join(ROOT, "views"), { recursive: true }).filter((name) => name.endsWith(".css"))) {
    const built = join(ROOT, STYLES, file);
    mkdirSync(dirname(built), { recursive: true });
    writeFileSync(built, buildStyle(file, readFileSync(join(ROOT, "views", file), "utf8")));
  }
  return Object.keys(metafile.inputs);
}
