// Joins the compiled modules and their packages into a few files. Finding and linking a thousand would be most of a start.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const OUT = join("dist", "bin");
const THREADS = ["compile", "simulate", "studio", "write"];

/**
 * inkjs stays outside, since its compiler is loaded later and must find the same engine. It is required, because Node
 * would scan each file of it twice to import it.
 */
const inkjsOutside = {
  name: "inkjs outside",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^inkjs\// }, ({ path, namespace }) => ({
      path,
      namespace: "ink",
      external: namespace === "ink",
    }));
    onLoad({ filter: /./, namespace: "ink" }, ({ path }) => ({ contents: `module.exports = require("${path}");` }));
  },
};

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
}

/** `inBrowsers` lists the files in the pages' scripts, whose licences go with the rest. */
export async function bundle(root, inBrowsers) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["main", ...THREADS.map((name) => `threads/${name}-thread`)].map((name) =>
      join("dist", "cli", `${name}.js`),
    ),
    outdir: OUT,
    entryNames: "[name]",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    // Each of these runs a script from its own folder.
    external: ["open", "piscina"],
    plugins: [inkjsOutside],
    // CommonJS packages still ask for Node's own modules by `require`.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    // Names are kept, so that a stack trace can be read.
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
    logLevel: "warning",
  });
  const packages = [...Object.keys(metafile.inputs), ...inBrowsers].flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const licences = [...new Set(packages)].sort().map((folder) => licenceOf(join(root, folder)));
  writeFileSync(
    join(root, OUT, "LICENSES.txt"),
    ["The packages in these files, and in the pages' scripts.\n", ...licences].join("\n---\n\n"),
  );
}
