import { existsSync } from "node:fs";
import { cpus, loadavg, release, totalmem, type } from "node:os";
import { resolve } from "node:path";
import { Argument, InvalidArgumentError, Option, program } from "commander";
import { wholeNumber } from "../../dist/cli/options.js";
import { GAMES } from "../../dist/games/index.js";
import { recordings } from "./games.mjs";
import { mainOf } from "./servers.mjs";

const MEASURES = [
  ...["command", "frame", "depth", "relics", "edit", "studio", "check", "book", "log", "home"],
  ...["simulate", "start", "soak", "handout", "rest", "transfer"],
];
const NAMES = GAMES.map(({ id }) => id);

function builtCheckout(folder) {
  const checkout = resolve(process.env.INIT_CWD ?? "", folder);
  if (existsSync(mainOf(checkout))) return checkout;
  throw new InvalidArgumentError("It is not a built checkout. Run npm run build in it.");
}

program
  .name("npm run bench --")
  .addArgument(new Argument("[measures...]", "what to measure").choices(MEASURES).default(MEASURES, "all"))
  .addOption(new Option("--games <names...>", "the games to play").choices(NAMES).default(NAMES, "all"))
  .option("--minutes <number>", "how long the soak lasts", wholeNumber(1, 600), 10)
  .option("--runs <number>", "how many games to simulate", wholeNumber(10, 100_000), 1000)
  .option("--beside <folder>", "another built checkout, to compare frame and simulate with", builtCheckout)
  .parse();

const load = () => `Load average ${loadavg()[0].toFixed(1)}.`;
const memory = `${Math.round(totalmem() / 1024 ** 3)} GB`;
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory}, ${type()} ${release()}, Node ${process.version}.`);
console.log(load());

const options = { ...program.opts(), games: recordings(program.opts().games) };
for (const name of program.processedArgs[0]) {
  const { title, measure } = await import(`./${name}.mjs`);
  console.log(`\n${name}: ${title}`);
  await measure(options);
}
console.log(`\n${load()}`);
