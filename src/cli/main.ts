#!/usr/bin/env node
import { join } from "node:path";
import { Command } from "commander";
import * as z from "zod";
import { readJson } from "../util/fs/text.js";
import { PACKAGE_ROOT } from "../util/package-root.js";
import { Refusal } from "../util/refusal.js";
import { checkCommand } from "./check.js";
import { newCommand } from "./new.js";
import { serveCommand } from "./serve.js";
import { simulateCommand } from "./simulate.js";

const { version } = z.object({ version: z.string() }).parse(readJson(join(PACKAGE_ROOT, "package.json")));

const program = new Command("dreamscape")
  .description("An offline assistant for the Narrator of a tabletop game. With no command, it opens the table.")
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("Run dreamscape --help to see what it takes.");
serveCommand(program);
newCommand(program.command("new"));
checkCommand(program.command("check"));
simulateCommand(program.command("simulate"));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
