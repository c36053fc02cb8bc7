import { expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { click, clippedText, consoleOf, describeInBrowser, open, shows, TV } from "../support/browser.js";
import { folderWith } from "../support/folders.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";
import { tableOf } from "../support/story.js";

describeInBrowser("a published story", (device) => {
  it("is added to Home as a folder, picked or dropped, and moved to the bin", async () => {
    const server = await serve({ catalog: new Catalog(GAMES) });
    const home = await open(await device(), server.link);
    const folderOf = (title) =>
      folderWith({ "main.ink": `# title: ${title}\nINCLUDE a/b.ink\nHi.`, "a/b.ink": "VAR b = 1" });
    await home.setInputFiles("#story-folder", folderOf("Picked"));
    await shows(home, "h3", "Picked");

    const browser = await home.context().newCDPSession(home);
    const data = { items: [], files: [folderOf("Dropped")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await browser.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
    await shows(home, "h3", "Dropped");

    await home.getByText("Replace, or move to the bin").first().click();
    await click(home, "Move it to the bin");
    await shows(home, "#bin-title + ul", "An adventure");
  });

  it("is in italics where it says so", async () => {
    const { server, table } = await tableOf("It says <i>keep out</i>.\n-> END");
    const tv = await open(await device(), server.origin + table.links.handout, TV);
    expect(await tv.$eval(".aloud i", (words) => getComputedStyle(words).fontStyle)).toBe("italic");
  });

  itLong("shows a wide map whole on the TV, and asks the console for a number", async () => {
    const rows = Array.from({ length: 18 }, (_, row) => `${row % 10}${".".repeat(70)}X`);
    const { server, table } = await tableOf(
      `EXTERNAL roll()\n<pre>${rows.join("<br>")}</pre>\n~ temp n = roll()\n* [Take {n + 1}] -> END`,
    );
    const laptop = await consoleOf(await device(), server, table);
    const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
    await laptop.getByLabel("A number").fill("41");
    await click(laptop, "Give the number");
    await shows(tv, ".ballot", "Take 42");
    await expect.poll(() => tv.evaluate(clippedText)).toEqual([]);
    const { rows: shown, size } = await tv.$eval(".fixed", (map) => {
      const { lineHeight, fontSize } = getComputedStyle(map);
      return { rows: Math.round(map.offsetHeight / Number.parseFloat(lineHeight)), size: Number.parseFloat(fontSize) };
    });
    expect([shown, size > 12]).toEqual([18, true]);
  });
});
