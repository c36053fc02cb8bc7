import { expect, it } from "vitest";
import { consoleOf, describeInBrowser, keys, open, settled, shows, TV } from "../support/browser.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { sliceOf } from "../support/long.js";
import { serve } from "../support/server.js";

const WORDS = "The kettle is on.";

describeInBrowser("every game's console", (device) => {
  it.each(sliceOf(ADVENTURES))(
    "of %s has the same help with the TV, and the same keys",
    { timeout: 120_000 },
    async (game) => {
      const server = await serve({ catalog: fullCatalog });
      const table = await server.create({ game });
      const laptop = await consoleOf(await device(), server, table);
      const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
      await laptop.bringToFront();
      await shows(laptop, "#projector", "extend its display");
      await laptop.locator("#hold").hover();
      await shows(laptop, "#tip", "read ahead");

      await keys(laptop, "s", "t");
      await laptop.locator("#say textarea").fill(WORDS);
      await laptop.keyboard.press("Control+Enter");
      await shows(tv, "#screen", WORDS);
      await settled(laptop);

      // On the Fate cards, the Narrator's words become part of the scene.
      if (fullCatalog.edition(game).game === "dreamscape") return;
      await shows(laptop, "#back", "Take your words off the TV");
      await keys(laptop, "Escape");
      await expect.poll(() => tv.locator("#screen").innerText(), { timeout: 20_000 }).not.toContain(WORDS);
    },
  );
});
