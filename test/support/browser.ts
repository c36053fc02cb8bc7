import { setTimeout } from "node:timers/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { chromePath } from "./chrome.js";

const LAPTOP = { width: 1366, height: 768 };
export const TV = { width: 1280, height: 720 };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** Chromium loads two pages for the address bar of every window, which costs more than most tests do. */
const UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";

/** Chromium heeds only its last `--disable-features`, so ours must repeat Playwright's, which only a launch reveals. */
async function withoutUnusedFeatures() {
  const server = await chromium.launchServer({ executablePath: chromePath, args: QUIET, host: "127.0.0.1" });
  const theirs = server.process().spawnargs.find((flag) => flag.startsWith("--disable-features="));
  await server.close();
  return theirs ? `${theirs},${UNUSED_FEATURES}` : `--disable-features=${UNUSED_FEATURES}`;
}

let featuresFlag = null;

/** Tests that drive the machine's own browser, skipped if it has none. Each gets `device()`, a fresh browser profile. */
export function describeInBrowser(title, tests) {
  describe.skipIf(!chromePath)(title, () => {
    let browser = null;
    beforeAll(async () => {
      featuresFlag ??= await withoutUnusedFeatures();
      browser = await chromium.launch({ executablePath: chromePath, args: [...QUIET, featuresFlag] });
    });
    afterAll(() => browser?.close());

    tests(async function device(options = {}) {
      const context = await browser.newContext({ viewport: LAPTOP, reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(20_000);
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      return context;
    });
  });
}

export async function open(context, url, viewport) {
  const page = await context.newPage();
  if (viewport) await page.setViewportSize(viewport);
  await page.goto(url);
  return page;
}

/** The console of this table, opened as the Narrator opens it. */
export async function consoleOf(context, server, table) {
  const page = await open(context, server.link);
  await page.goto(server.origin + table.links.console);
  return page;
}

export function shows(page, selector, text) {
  return expect
    .poll(
      () =>
        page
          .locator(selector)
          .allInnerTexts()
          .then((texts) => texts.join("\n")),
      { timeout: 20_000 },
    )
    .toMatch(text);
}

/** Waits until the page shows what its last command did. */
export function settled(page) {
  return page.waitForFunction(() => !document.body.ariaBusy);
}

/** A page takes one key pressed twice within 350 ms for a slip. */
const DELIBERATE_PAUSE = 360;
const lastKeys = new WeakMap();

/** Presses each key on purpose, as a person would who had read the screen. */
export async function keys(page, ...pressed) {
  for (const key of pressed) {
    const last = lastKeys.get(page);
    if (last?.key === key && !/^(u|r|Arrow\w+)$/.test(key)) await setTimeout(last.at + DELIBERATE_PAUSE - Date.now());
    await page.keyboard.press(key);
    lastKeys.set(page, { key, at: Date.now() });
    await settled(page);
  }
}

export async function click(page, name) {
  await page.getByRole("button", { name }).first().click();
  await settled(page);
}

/** Text on the TV that is off the screen, or cut off by the box that it is in. */
export function clippedText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const clipped = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const box = node.parentElement.closest("[data-fit]");
    if (!box || !node.data.trim() || node.parentElement.getClientRects().length === 0) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    // A name that ends in an ellipsis has been shortened on purpose.
    const shown = getComputedStyle(node.parentElement).textOverflow === "ellipsis" ? node.parentElement : range;
    const [text, frame] = [shown.getBoundingClientRect(), box.getBoundingClientRect()];
    const slack = 2 + innerHeight / 400;
    const isInside =
      text.left >= Math.max(0, frame.left) - slack &&
      text.top >= Math.max(0, frame.top) - slack &&
      text.right <= Math.min(innerWidth, frame.right) + slack &&
      text.bottom <= Math.min(innerHeight, frame.bottom) + slack;
    if (!isInside) clipped.push(node.data.slice(0, 30));
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...clipped, "the page scrolls"] : clipped;
}

/** What axe finds wrong with a page, apart from its small copy of the TV. */
export async function faultsOn(page) {
  const { violations } = await new AxeBuilder({ page }).exclude("#copy").exclude("#tv").analyze();
  return violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`);
}

/** Which of these are missing, or have a part that is off the screen or under something else. Run it in the page. */
export function outOfView(selectors) {
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && [top + 2, (top + bottom) / 2, bottom - 2].every(isOnTop);
  };
  return selectors.filter((selector) => {
    const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    return shown.length === 0 || !shown.every(isInView);
  });
}
