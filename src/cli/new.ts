import { type Command, Option } from "commander";
import { startAdventure, startersOf } from "../catalog/starters.js";
import { GAMES } from "../games/index.js";
import { resolveUserPath } from "./options.js";

function start(given: string, { from }: { from: string }): void {
  const folder = startAdventure(GAMES, given, from);
  console.log(`Your adventure is in ${folder}. Begin with adventure.yaml.\n`);
  console.log(`  To play it, and see each edit as you save:  dreamscape --stories "${folder}"`);
  console.log(`  To look for faults:                         dreamscape check "${folder}"`);
}

export function newCommand(command: Command): void {
  const starters = Object.entries(startersOf(GAMES));
  const kinds = starters.map(([name, { about }]) => `  ${name.padEnd(12)}${about}`);
  command
    .description("write a small adventure that plays at once, for you to edit")
    .argument("<dir>", "a new or empty folder", resolveUserPath)
    .addOption(
      new Option("--from <starter>", "what to start from")
        .choices(starters.map(([name]) => name))
        .default(starters[0]?.[0]),
    )
    .addHelpText("after", `\nStarters:\n${kinds.join("\n")}`)
    .action(start);
}
