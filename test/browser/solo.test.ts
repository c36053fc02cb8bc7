import { expect, it } from "vitest";
import { click, describeInBrowser, faultsOn, open, outOfView, PHONE, shows } from "../support/browser.js";
import { serve } from "../support/server.js";

describeInBrowser("playing alone", (device) => {
  it("starts from Home on one screen, and resumes there", async () => {
    const server = await serve();
    const page = await open(await device(PHONE), server.link);
    await page.getByRole("button", { name: "Play alone: Dreamscape" }).click();
    await page.waitForURL(/\/seat\//);
    await page.waitForLoadState();
    const seat = page.url();
    await click(page, "Begin");
    await shows(page, "#go-on", "Go on");
    await page.locator("#go-on").press("Enter");
    await shows(page, ".ask", "What do you do?");
    const wanted = [".own-picture > img", "#scene-title", "#pick-0"];
    expect(await page.evaluate(outOfView, wanted)).toEqual([]);
    expect(await faultsOn(page)).toEqual([]);

    await page.locator("#pick-0").press("Enter");
    await shows(page, "#undo", /Undo: \w+: /);
    await page.getByRole("link", { name: "Home. All is saved" }).click();
    await page.getByRole("link", { name: "Resume" }).click();
    await page.waitForURL(`${seat}#resume`);
    await shows(page, "#resume:visible", /Previously.*When we stopped, \w+ had come to/s);
    expect(await page.locator("#play").isVisible()).toBe(false);
    await page.getByRole("link", { name: "Play on" }).click();
    await page.locator("#play").waitFor();
    expect(await page.locator("#resume").isVisible()).toBe(false);
  });

  it("hides no words or choices in a box that scrolls, and keeps a card that is due in reach", async () => {
    const server = await serve();
    const page = await open(await device(PHONE), server.link);
    await page.getByRole("button", { name: /Play alone: The Town/ }).click();
    await page.locator("html[data-started]").waitFor();
    await click(page, "Begin");
    await page.locator("#go-on").press("Enter");
    await shows(page, ".ask", "What do you do?");
    const clipped = () =>
      [...document.querySelectorAll("#play *")].filter(
        (box) => box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY),
      ).length;
    expect(await page.evaluate(clipped)).toBe(0);
    await page.getByRole("button", { name: "Move on" }).press("Enter");
    await page.locator("#card-0:enabled").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await page.evaluate(outOfView, ["#card-0"])).toEqual([]);
  });
});
