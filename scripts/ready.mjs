// Installs and builds, if either is out of date. It uses only Node itself, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const inRoot = (...parts) => join(root, ...parts);
const COMPILER = inRoot("node_modules", "typescript", "bin", "tsc");

/** Its output goes to stderr, which keeps `simulate --json` clean. */
function run(command, args, options = {}) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status === 0) return;
  console.error(`Dreamscape could not get ready: "${[command, ...args].join(" ")}" failed, as shown above.`);
  process.exit(1);
}

function packagesIn(...lockfile) {
  return existsSync(inRoot(...lockfile)) ? JSON.parse(readFileSync(inRoot(...lockfile), "utf8")).packages : {};
}

function isInstalled() {
  const installed = packagesIn("node_modules", ".package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

function install() {
  console.error("Installing packages. This needs the internet, once.");
  // npm is a .cmd file on Windows, which only a shell can run.
  // A global install from git hands its own --global and --prefix down to this one.
  run("npm ci --include=dev --ignore-scripts --global=false --location=project --prefix=.", [], { shell: true });
}

function hashOfSource() {
  const filesIn = (folder) => readdirSync(inRoot(folder), { recursive: true }).map((name) => join(folder, name));
  const source = [
    ...filesIn("src"),
    ...filesIn("scripts"),
    ...filesIn("views").filter((name) => name.endsWith(".css")),
  ];
  const files = [...source.sort(), "tsconfig.json", "package.json", "package-lock.json"].filter((file) =>
    statSync(inRoot(file)).isFile(),
  );
  return files
    .reduce((hash, file) => hash.update(file).update(readFileSync(inRoot(file))), createHash("sha256"))
    .digest("hex");
}

async function build() {
  console.error("Building.");
  rmSync(inRoot("dist"), { recursive: true, force: true, maxRetries: 5 });
  run(process.execPath, [COMPILER]);
  const { buildForBrowsers } = await import("./browser/build.mjs");
  const inBrowsers = await buildForBrowsers();
  const { bundle } = await import("./bundle.mjs");
  await bundle(root, inBrowsers);
  // Loading the catalog compiles our stories, and keeps them in dist/.
  const { catalogWith } = await import("../dist/cli/options.js");
  catalogWith(undefined);
}

const oldestNode = JSON.parse(readFileSync(inRoot("package.json"), "utf8")).engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldestNode, "en", { numeric: true }) < 0) {
  console.error(
    `Dreamscape needs Node ${oldestNode} or later, and this is ${process.version}. Get a newer one from nodejs.org.`,
  );
  process.exit(1);
}
// npm would link the command to a clone that it then deletes. It sets the last of these only in such a clone.
const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env;
if (npm_config_global === "true" && npm_config_install_links !== "true" && _PACOTE_NO_PREPARE_) {
  console.error("npm cannot install Dreamscape globally from git like this. Run it again with --install-links.");
  process.exit(1);
}
// In its "prepare" step npm has chosen the packages, whatever the lockfile says, unless it is installing globally.
if (process.env.npm_lifecycle_event === "prepare" ? !existsSync(COMPILER) : !isInstalled()) install();
const stamp = inRoot("dist", "built-from");
const hash = hashOfSource();
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
  await build();
  writeFileSync(stamp, hash);
}
