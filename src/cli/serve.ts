import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError } from "commander";
import envPaths from "env-paths";
import { PACKAGE_ROOT } from "../util/package-root.js";
import { Refusal } from "../util/refusal.js";
import { publicUrlSchema } from "../web/gate/public-url.js";
import type { RunningServer } from "../web/server.js";
import { catalogWith, resolveUserPath, storiesOption, wholeNumber } from "./options.js";
import { threadedCompiler } from "./threads/compiler.js";
import { studioThreads } from "./threads/studio.js";
import { threadedWriter } from "./threads/writer.js";

const DEFAULT_PORT = 4680;
/** Whatever has been shown is saved already, so a slow disk is not waited for. */
const STOP_TIMEOUT_MS = 2000;

interface ServeOptions {
  port: number;
  data?: string;
  stories?: string;
  lan?: boolean;
  publicUrl?: URL;
  proxyPort?: number;
  open: boolean;
}

function publicUrl(text: string): URL {
  const url = publicUrlSchema.safeParse(text).data;
  if (!url) throw new InvalidArgumentError("Give an https address with no path, such as https://game.example.org.");
  return url;
}

/** An installed package's own folder is replaced at each update, so saves cannot live there. */
function defaultDataFolder(): string {
  const isCheckout = existsSync(join(PACKAGE_ROOT, "src"));
  return isCheckout ? join(PACKAGE_ROOT, "data", "saves") : envPaths("dreamscape", { suffix: "" }).data;
}

async function openBrowser(link: string): Promise<void> {
  const { default: open } = await import("open");
  const launcher = await open(link).catch(() => undefined);
  const report = (status: number | null): void => {
    if (status !== 0) console.error("No browser could be opened. Paste the link above into one.");
  };
  // On Windows the launcher has ended by now. Elsewhere it has only just started.
  if (launcher?.exitCode === null) launcher.once("exit", report);
  else report(launcher?.exitCode ?? null);
}

/** Under `npm start` one Ctrl-C comes twice, from the terminal and from npm, so a second must not cut the first short. */
function stopOnSignal(server: RunningServer): void {
  let isStopping = false;
  async function stop(): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    await Promise.race([server.close().catch(console.error), setTimeout(STOP_TIMEOUT_MS)]);
    process.exit(0);
  }
  // Windows sends SIGHUP when the window is closed, and SIGBREAK for Ctrl-Break.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, stop);
}

async function serve(options: ServeOptions): Promise<void> {
  if (options.proxyPort !== undefined && !options.publicUrl) {
    throw new Refusal("invalid", "--proxy-port needs --public-url. Add the https address that the proxy answers at.");
  }
  // Left alone, V8 lets garbage grow to four times the live heap before it collects any.
  setFlagsFromString("--heap-growing-percent=50");
  // Loaded here, so that the other commands do not wait for Express.
  const { startServer } = await import("../web/server.js");
  const catalog = catalogWith(undefined);
  const dataFolder = resolve(options.data ?? defaultDataFolder());
  const key = process.env.DREAMSCAPE_KEY || undefined;
  const server = await startServer({
    catalog,
    dataFolder,
    port: options.port,
    lan: options.lan ?? false,
    publicUrl: options.publicUrl,
    proxyPort: options.proxyPort,
    key,
    stories: options.stories,
    compiler: threadedCompiler(),
    writer: threadedWriter(),
    studioThreads: studioThreads(),
  });

  stopOnSignal(server);
  console.log(`Dreamscape is running. This link is the Narrator's alone:\n\n  ${server.link}\n`);
  if (server.network.lan)
    console.log(`Phones on this network can join, at ${server.network.origin}. Press Join on the console.`);
  if (options.publicUrl) {
    const upstream = `http://127.0.0.1:${server.network.proxyPort ?? server.network.port}`;
    console.log(`Players' links also work at ${options.publicUrl.origin}, once your proxy passes it to ${upstream}.`);
  }
  console.log(`Games are saved in ${dataFolder} as you play. Press Ctrl-C to stop.`);
  if (options.open) await openBrowser(server.link);
  await server.compiled;
  for (const [adventure, fault] of catalog.faults)
    console.error(`\n${adventure} cannot be played until this is mended:\n${fault}`);
}

export function serveCommand(command: Command): void {
  command
    .option("--port <number>", "the port to listen on; 0 takes any free one", wholeNumber(0, 65_535), DEFAULT_PORT)
    .option("--data <dir>", "the folder for saved games", resolveUserPath)
    .addOption(storiesOption())
    .option("--lan", "let phones on the network join")
    .option("--public-url <url>", "the https address of a tunnel or proxy, for distant friends", publicUrl)
    .option(
      "--proxy-port <number>",
      "a port for that proxy alone, where only players' links work",
      wholeNumber(0, 65_535),
    )
    .option("--no-open", "do not open a browser")
    .addHelpText("after", "\nDREAMSCAPE_KEY sets the Narrator's key, which is otherwise made on the first run.")
    .action(serve);
}
