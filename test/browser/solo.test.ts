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
    const wanted = [".own-picture > img", "#scene-title", "#pick-0", "#card-0"];
    expect(await page.evaluate(outOfView, wanted)).toEqual([]);
    expect(await faultsOn(page)).toEqual([]);

    await page.locator("#pick-0").press("Enter");
    await shows(page, "#undo", /Undo: \w+: /);
    await page.getByRole("link", { name: "Home. All is saved" }).click();
    await page.getByRole("link", { name: "Resume" }).click();
    await page.waitForURL(`${seat}#resume`);
  });
});
