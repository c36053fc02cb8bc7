import { cpus, loadavg, release, totalmem, type } from "node:os";
import { Argument, Option, program } from "commander";
import { wholeNumber } from "../../dist/cli/options.js";
import { GAMES } from "../../dist/games/index.js";
import { recordings } from "./games.mjs";

const MEASURES = ["command", "depth", "start", "soak", "handout", "transfer"];
const NAMES = GAMES.map(({ id }) => id);

program
  .name("npm run bench --")
  .addArgument(new Argument("[measures...]", "what to measure").choices(MEASURES).default(MEASURES, "all"))
  .addOption(new Option("--games <names...>", "the games to play").choices(NAMES).default(NAMES, "all"))
  .option("--minutes <number>", "how long the soak lasts", wholeNumber(1, 600), 10)
  .parse();

const load = () => `Load average ${loadavg()[0].toFixed(1)}.`;
const memory = `${Math.round(totalmem() / 1024 ** 3)} GB`;
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory}, ${type()} ${release()}, Node ${process.version}.`);
console.log(load());

const { games, minutes } = program.opts();
const options = { games: recordings(games), minutes };
for (const name of program.processedArgs[0]) {
  const { title, measure } = await import(`./${name}.mjs`);
  console.log(`\n${name}: ${title}`);
  await measure(options);
}
console.log(`\n${load()}`);
