import { expect, it } from "vitest";
import { click, consoleOf, describeInBrowser, faultsOn, open, outOfView, shows, TV } from "../support/browser.js";
import { hasNginx, serveBehindNginx } from "../support/nginx.js";
import { aged } from "../support/old-browser.js";
import { narrate } from "../support/seats.js";
import { serve } from "../support/server.js";

describeInBrowser("screens near and far", (device) => {
  it("an old TV shows a code, keeps it through a reload, and goes to the table once it is typed", async () => {
    const server = await serve();
    const table = await server.create();
    const tv = await open(await aged(await device()), `${server.origin}/tv`, TV);
    await shows(tv, "#code", /\d{3} \d{3}/);
    const code = await tv.innerText("#code");
    await tv.reload();
    await shows(tv, "#code", code);
    const laptop = await consoleOf(await device(), server, table);
    await click(laptop, /^j Join/);
    await laptop.getByLabel("The code that the TV shows").fill(code);
    await laptop.keyboard.press("Enter");
    await tv.waitForURL(server.origin + table.links.handout);
    await shows(laptop, "#projector-title", /on the TV/i);
  });

  it.skipIf(!hasNginx)("a distant friend asks, is let in, and sees the scene beside their hand", async () => {
    const { server, outside } = await serveBehindNginx();
    const table = await narrate(server, await server.create({ setup: { cards: "phones" } }), { type: "begin" });
    const laptop = await consoleOf(await device(), server, table);
    const friend = await open(await device({ ignoreHTTPSErrors: true }), await laptop.inputValue("#public-join"));
    expect(friend.url()).toBe(outside.url + table.links.join);
    await friend.getByLabel("Your name").fill("Zoe");
    await friend.keyboard.press("Enter");
    await shows(laptop, "#newcomers", "Zoe is waiting");
    expect(await laptop.evaluate(outOfView, ["#newcomers button"])).toEqual([]);
    expect(await faultsOn(laptop)).toEqual([]);
    await click(laptop, /^j Join/);
    expect(await laptop.evaluate(outOfView, ["#public-join", "#join .newcomers button", "#tv-code input"])).toEqual([]);
    await laptop.locator("#join").getByRole("button", { name: "Let in" }).click();
    // The page has loaded again by itself, and its buttons are there before its script.
    await friend.locator("html[data-started]").waitFor();
    await friend.getByRole("button", { name: "Mira" }).click();
    await friend.locator(".own-hand").waitFor();
    await narrate(server, table, { type: "say", text: "A bell rings far away." });
    await friend.frameLocator("#tv-scene iframe").getByText("A bell rings far away.").first().waitFor();

    const boxes = () => Promise.all(["#tv-scene iframe", "#screen"].map((each) => friend.locator(each).boundingBox()));
    const [beside, hand] = await boxes();
    expect(beside.x + beside.width).toBeLessThanOrEqual(hand.x);
    await friend.setViewportSize({ width: 360, height: 740 });
    const [above, below] = await boxes();
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);

    await click(friend, "Hide the TV's scene");
    await friend.reload();
    await shows(friend, "#scene-switch", "Show");
    expect(await friend.locator("iframe").count()).toBe(0);
  });
});
