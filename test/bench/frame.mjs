import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findChrome } from "../support/find-chrome.mjs";
import { inMs, median, quantile, reportGrowth, reportRatio } from "./figures.mjs";
import { exportAt, stories } from "./games.mjs";
import { KEY, startOurs } from "./servers.mjs";

const MOVES = 12;
/** Long enough for a fade to end, as it would while the Narrator reads. */
const PAUSE = 600;

export const title = "From a key on the console to the TV's next frame, in Chromium (medians)";

/** Runs in each page. A message posted from an animation frame arrives once that frame has been painted. */
function noteTimes() {
  addEventListener("keydown", ({ timeStamp }) => Object.assign(window, { keyAt: performance.timeOrigin + timeStamp }));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () =>
    Object.assign(window, { frameAt: window.frameAt ?? performance.timeOrigin + performance.now() });
  addEventListener("updated", () => requestAnimationFrame(() => port2.postMessage("")), true);
}

/** Plays a few moves, and opens the console, and from it the TV. `times` fills as keys are pressed. */
async function seatNarrator(browser, server, { id, links }) {
  const path = `/api/tables/${id}`;
  for (let move = 0; move < MOVES; move++) {
    const { revision, moves, over } = JSON.parse(await server.get(path));
    if (!over) await server.post(`${path}/commands`, { revision, command: moves[0].command });
  }
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  await context.addInitScript(noteTimes);
  const laptop = await context.newPage();
  await laptop.goto(`${server.origin}/?key=${KEY}`);
  await laptop.goto(server.origin + links.console);
  const [tv] = await Promise.all([context.waitForEvent("page"), laptop.keyboard.press("w")]);
  await tv.waitForFunction(() => window.frameAt);
  await setTimeout(PAUSE);
  const times = [];
  return {
    times,
    async press(key) {
      await tv.evaluate(() => delete window.frameAt);
      await laptop.keyboard.press(key);
      await setTimeout(PAUSE);
      await laptop.waitForFunction(() => !document.body.ariaBusy);
      // A step that the players cannot see draws no frame.
      const frameAt = await tv.evaluate(() => window.frameAt);
      if (frameAt) times.push(frameAt - (await laptop.evaluate(() => window.keyAt)));
    },
    async leave() {
      const { peak } = await server.memory();
      await context.close();
      await server.stop();
      if (times.length === 0) throw new Error("No key reached the TV, so there is nothing to time.");
      return { ms: median(times), peak, times };
    },
  };
}

/** Undo and Redo are the keys that move every game, wherever it stands. The two sides take turns. */
async function inTurns(sides) {
  for (const key of ["u", "r"])
    for (let move = 0; move < MOVES; move++)
      for (const side of move % 2 ? sides.toReversed() : sides) await side.press(key);
  return Promise.all(sides.map((side) => side.leave()));
}

export async function measure({ games, beside }) {
  const browser = await chromium.launch({ executablePath: findChrome() });
  const atStep = async (game, step) => {
    const server = await startOurs({ stories });
    return seatNarrator(browser, server, await server.post("/api/tables/import", await exportAt(server, game, step)));
  };
  const newTableIn = async (game, checkout) => {
    const server = await startOurs({ stories, checkout });
    return seatNarrator(browser, server, await server.post("/api/tables", { game: game.adventure, seed: "bench" }));
  };
  for (const game of games) {
    const [short, long] = await inTurns([await atStep(game, 100), await atStep(game, 1000)]);
    reportGrowth(game.name, short, long, "1000 steps against 100");
    if (!beside) continue;
    const [ours, theirs] = await inTurns([await newTableIn(game), await newTableIn(game, beside)]);
    const slowest = [ours, theirs].map(({ times }) => inMs(quantile(times, 0.9))).join(" against ");
    reportRatio(`${game.name}, beside`, ours.times, theirs.times, 0.5, `; p90 ${slowest}`);
  }
  await browser.close();
}
