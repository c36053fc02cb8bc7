import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findChrome } from "../support/find-chrome.mjs";
import { report } from "./figures.mjs";
import { exportAt, stories } from "./games.mjs";
import { startOurs } from "./servers.mjs";

const [SETTLE, WATCH] = [8000, 10_000];

export const title = "A TV at rest in mid-game, moving and sounding: all of Chromium's processes, at 1280 by 720";

async function secondsUsed(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

export async function measure({ games }) {
  const browser = await chromium.launch({ executablePath: findChrome() });
  const [session, server] = [await browser.newBrowserCDPSession(), await startOurs({ stories })];
  for (const game of games) {
    const step = game.steps[Math.floor(game.steps.length / 2)];
    const { id, links } = await server.post("/api/tables/import", {
      ...(await exportAt(server, game, 0)),
      recent: [step],
    });
    await server.post(`/api/tables/${id}/desk`, { sound: { isOn: true } });
    const tv = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await tv.goto(server.origin + links.handout);
    await setTimeout(SETTLE / 2);
    await tv.keyboard.press("Enter");
    await setTimeout(SETTLE / 2);
    const before = await secondsUsed(session);
    await setTimeout(WATCH);
    const share = (100_000 * ((await secondsUsed(session)) - before)) / WATCH;
    report(
      game.name,
      share,
      10,
      "% of a core",
      await tv.locator("[data-mood]").evaluate(({ dataset }) => {
        const { motion, mix } = JSON.parse(dataset.mood);
        return [...motion, ...mix].join(", ");
      }),
    );
    await tv.close();
  }
  await browser.close();
  await server.stop();
}
