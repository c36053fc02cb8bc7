import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { parse, stringify } from "yaml";
import { findChrome } from "../support/find-chrome.mjs";
import { inMs, MB, median, report, reportRatio, timed } from "./figures.mjs";
import { KEY, newFolder, startOurs } from "./servers.mjs";

const { Compiler } = createRequire(import.meta.url)("inkjs/compiler/Compiler");

const ID = "copy";
/** The studio's own, which the target allows for. */
const PAUSE = 250;
const [WARM_UP, KEYSTROKES] = [8, 21];
const [SAVES, SAVES_A_TABLE] = [500, 25];

export const title = "From a keystroke in the studio to faults and replay, less the pause, in Chromium (medians)";

/** One of ours, with each site written so many times over. */
function copyOf(original, times = 1) {
  const folder = join(newFolder(), ID);
  cpSync(new URL(`../../${original}`, import.meta.url), folder, { recursive: true });
  cpSync(new URL("../../stories/dreamscape/rules.ink", import.meta.url), join(folder, "rules.ink"));
  const manifest = parse(readFileSync(join(folder, "adventure.yaml"), "utf8"));
  for (const [id, { extras: _extras, ...site }] of Object.entries(manifest.sites)) {
    for (let copy = 2; copy <= times; copy++) {
      manifest.sites[`${id}-${copy}`] = site;
      if (manifest.chart[id]) manifest.chart[`${id}-${copy}`] = manifest.chart[id];
      cpSync(join(folder, `${id}.ink`), join(folder, `${id}-${copy}.ink`));
    }
  }
  writeFileSync(join(folder, "adventure.yaml"), stringify(manifest, { aliasDuplicateObjects: false }));
  return folder;
}

async function inkjsTimes(folder, file) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const options = { errorHandler() {}, fileHandler: { ResolveInkFilename: (name) => name, LoadInkFileContents: read } };
  const times = [];
  for (let count = 0; count < WARM_UP + KEYSTROKES; count++)
    times.push((await timed(() => new Compiler(read(file), options).Compile().ToJson())).ms);
  return times.slice(WARM_UP);
}

/** Run in the page. The scene has one choice made, which each edit must replay. */
function untilDrawn() {
  globalThis.drawn = new Promise((resolve) => {
    let start = 0;
    addEventListener("keydown", (event) => (start = event.timeStamp), { once: true, capture: true });
    const done = () => start > 0 && resolve(performance.now() - start);
    document.addEventListener("updated", done);
  });
}

async function studioTimes(browser, folder, file) {
  const server = await startOurs({ stories: folder });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  await page.goto(`${server.origin}/?key=${KEY}`);
  await server.get(`/games/${ID}`);
  await page.goto(`${server.origin}/games/${ID}/studio#file=${file}`);
  await page.locator("[data-step]").first().click();
  await page.locator("#heard .picked").waitFor();
  await page.locator(".ink-aloud").first().click();
  await page.keyboard.press("End");
  const times = [];
  for (let count = 0; count < WARM_UP + KEYSTROKES; count++) {
    await page.evaluate(untilDrawn);
    await page.keyboard.press("a");
    times.push((await page.evaluate(() => globalThis.drawn)) - PAUSE);
    await setTimeout(100);
  }
  if ((await page.locator("#tally").innerText()).match(/\d+ fault/)) throw new Error(`${file} has faults.`);
  await page.close();
  await server.stop();
  return times.slice(WARM_UP);
}

/** Each save is checked and replayed, and now and then the catalog compiles it too, for a new table. */
async function reportMemory() {
  const folder = copyOf("stories/dreamscape");
  const server = await startOurs({ stories: folder });
  const [api, file] = [`/api/games/${ID}/studio`, "library.ink"];
  const original = readFileSync(join(folder, file), "utf8");
  const samples = [];
  for (let [count, base] = [1, original]; count <= SAVES; count++) {
    ({ text: base } = await server.post(`${api}/save`, {
      file,
      base,
      text: original.replace(/^\s*> /m, `$&Draft ${count}. `),
    }));
    await server.post(`${api}/review`, { view: "text", file, entry: "", scene: null, picks: {}, steps: [] });
    if (count % SAVES_A_TABLE > 0) continue;
    await server.get(`/games/${ID}`);
    samples.push(await server.memory());
  }
  await server.stop();
  const fifth = samples.length / 5;
  for (const [what, key] of [
    ["memory, all threads", "rss"],
    ["  kept by the server", "kept"],
  ]) {
    const [early, late] = [samples.slice(fifth, 2 * fifth), samples.slice(-fifth)].map((some) =>
      median(some.map((each) => each[key])),
    );
    report(
      what,
      late / early,
      1.1,
      "times",
      `${(late / MB).toFixed(0)} MB in the last hundred of ${SAVES} saves, ${(early / MB).toFixed(0)} MB in the second`,
    );
  }
}

export async function measure() {
  const browser = await chromium.launch({ executablePath: findChrome() });
  const cases = [
    ["a new site", "starters/adventure", "orchard.ink"],
    ["a site of the town", "stories/overslept", "mill.ink"],
    ["a site of the dream", "stories/dreamscape", "road.ink"],
  ];
  let times = [];
  for (const [what, original, file] of cases) {
    const folder = copyOf(original);
    times = await studioTimes(browser, folder, file);
    reportRatio(what, times, await inkjsTimes(folder, file), 1.5, " for inkjs");
  }
  const large = await studioTimes(browser, copyOf("stories/dreamscape", 10), "road.ink");
  report(
    "  at ten times the size",
    median(large) / median(times),
    1.1,
    "times",
    `${inMs(median(large))} against ${inMs(median(times))}`,
  );
  await browser.close();
  await reportMemory();
}
