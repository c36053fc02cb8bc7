import { expect } from "vitest";
import { open, PHONE, settled } from "./browser.js";
import { sit } from "./seats.js";

const MOST_TABS = 150;
const PATIENCE = { timeout: 20_000 };

function recordAnnouncements() {
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const { data } of addedNodes) window.announced.push(...data.split("\n"));
  }).observe(document.getElementById("announcer"), { childList: true });
}

/** A seated player who has only a screen reader and a keyboard. */
export async function listenerAt(device, server, table, wish) {
  const { link } = await sit(server, table, wish);
  const page = await open(await device({ viewport: PHONE.viewport }), server.origin + link);
  await page.evaluate(recordAnnouncements);
  const announced = () => page.evaluate(() => window.announced);
  return {
    page,
    announced,
    reads: () => page.locator("main").ariaSnapshot(),

    /** Waits for each to be announced. Gives all the lines since the last time, and forgets them. */
    async hears(...wanted) {
      for (const words of wanted)
        await expect.poll(async () => (await announced()).join("\n"), PATIENCE).toMatch(words);
      return page.evaluate(() => window.announced.splice(0));
    },

    /** Tabs to the first button of this name, and presses it. The focus must then still be somewhere in the seat. */
    async presses(name, key = "Enter") {
      const button = await page.getByRole("button", { name, disabled: false }).first().elementHandle();
      const wayTo = (target) => {
        if (target === document.activeElement) return null;
        const isBehind = target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING;
        return isBehind ? "Shift+Tab" : "Tab";
      };
      for (let tabs = 0, way = await button.evaluate(wayTo); way; way = await button.evaluate(wayTo)) {
        expect(++tabs, `Tabs on the way to ${name}`).toBeLessThan(MOST_TABS);
        await page.keyboard.press(way);
      }
      await page.keyboard.press(key);
      await settled(page);
      expect(await page.locator("main :focus, dialog :focus").count(), `The focus after ${name}`).toBe(1);
    },

    isDue: (wanted) => expect.poll(() => page.locator("[data-your-move]").count(), PATIENCE).toBe(Number(wanted)),
  };
}
