// Checks the players' built scripts and styles against the browser list. It takes another checkout's path, if given one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { faultsInScript } from "./check-script.mjs";
import { faultsInStyle } from "./check-style.mjs";
import { isPlayersStyle, PLAYERS_SCRIPTS, ROOT, SCRIPTS, STYLES } from "./targets.mjs";

const [root = ROOT] = process.argv.slice(2);
const styles = readdirSync(join(root, STYLES), { recursive: true }).filter(isPlayersStyle);
const files = [
  ...PLAYERS_SCRIPTS.map((name) => join(SCRIPTS, `${name}.js`)),
  ...styles.map((name) => join(STYLES, name)),
];
const faults = files.flatMap((file) => {
  const faultsIn = file.endsWith(".css") ? faultsInStyle : faultsInScript;
  return faultsIn(readFileSync(join(root, file), "utf8")).map((fault) => `${file}: ${fault}.`);
});

console.log(faults.join("\n") || `Checked ${files.length} scripts and styles against the browser list.`);
if (faults.length > 0) process.exitCode = 1;
