import { expect, it } from "vitest";
import { consoleOf, describeInBrowser, open, PHONE } from "../support/browser.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { itLong, sliceOf } from "../support/long.js";
import { askToJoin, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";
import { fillEverything, unsentWork } from "../support/unsent.js";

/** Short enough that most panels scroll. */
const LOW_LAPTOP = { viewport: { width: 1366, height: 480 } };

/** What differs, of all that is on the page both times. A list that has lost the chosen option cannot keep it. */
function resetBetween(before, after) {
  return Object.entries(before)
    .filter(([name, { value }]) => after[name] && after[name].value !== value)
    .filter(([name, { value }]) => after[name].among?.includes(value) ?? true)
    .map(([name, { value }]) => `${name}: ${value} became ${after[name].value}`);
}

async function seatAt(server, table) {
  const newcomer = await askToJoin(server, table, { name: "Ida" });
  if (newcomer.ok) return newcomer.body;
  const [, seat] = /data-seat="([^"]+)"/.exec((await server.stranger().get(table.links.join)).text);
  return (await askToJoin(server, table, { seat }).expect(201)).body;
}

describeInBrowser("another screen's move", (device) => {
  /** Opens each dialog in turn, with everything filled in, while the game is played on from elsewhere. */
  async function audit(game, { plant, most = Number.POSITIVE_INFINITY } = {}) {
    const server = await serve({ catalog: fullCatalog });
    const table = await server.create({ game });
    const { link } = await seatAt(server, table);
    const laptop = await consoleOf(await device(LOW_LAPTOP), server, table);
    const pages = [laptop, await open(await device(PHONE), server.origin + link)];
    const seat = await laptop.locator('[name="whisper.seat"]').inputValue();
    const onEach = (work, given) => Promise.all(pages.map((page) => page.evaluate(work, given)));
    // Safari cannot move an element without resetting it, so it is the harder case.
    await onEach(() => delete Element.prototype.moveBefore);
    // A page that only just scrolls would go back to its top by growing shorter, which is no fault.
    await pages[1].evaluate(() => document.body.style.setProperty("min-height", "150vh"));
    if (plant) await pages[1].evaluate(plant);

    let whispers = 0;
    /** A whisper reaches both pages after the move does. */
    const shown = async () => {
      const text = `Whisper ${++whispers}.`;
      await setDesk(server, table, { whisper: { seat, text } });
      for (const page of pages) await page.waitForFunction((text) => document.body.textContent.includes(text), text);
    };
    /** It puts a notice above everything else, and takes no form away. */
    const holdAndLetGo = async () => {
      await setDesk(server, table, { hold: true });
      for (const page of pages) await page.waitForSelector("p.held");
      await setDesk(server, table, { hold: false });
    };
    const playOn = async () => {
      const now = await server.table(table);
      await (now.over ? server.undo(now) : server.act(now, now.moves[0].command));
    };
    const [faults, seen, opened] = [[], new Set(), []];
    // The first rounds have no dialog open.
    for (let round = 0; round < most; round++) {
      const dialogs = await laptop.$$eval("dialog:not(#warning)", (all) => all.map(({ id }) => id));
      const id = round < 4 ? "" : dialogs.find((each) => !opened.includes(each));
      if (id === undefined) break;
      opened.push(id);
      await laptop.evaluate((id) => {
        document.querySelector("dialog[open]")?.close();
        document.getElementById(id)?.showModal();
      }, id);
      await onEach(fillEverything);
      const before = await onEach(unsentWork);
      await (round === 0 ? holdAndLetGo() : playOn());
      await shown();
      const after = await onEach(unsentWork);
      faults.push(...before.flatMap((work, page) => resetBetween(work, after[page])));
      for (const name of before.flatMap(Object.keys)) seen.add(name.split(" ")[0]);
    }
    return { faults, seen };
  }

  it.each(sliceOf(ADVENTURES.toReversed()))(
    "resets no form, fold, caret or scroll position of %s",
    { timeout: 180_000 },
    async (game) => {
      const { faults, seen } = await audit(game);
      expect(faults).toEqual([]);
      expect([...seen].sort()).toEqual(["caret", "dialog", "field", "fold", "scroll"]);
    },
  );

  itLong("is caught if it makes each field anew", async () => {
    const plant = () =>
      document.addEventListener("updated", () => {
        for (const field of document.querySelectorAll("input"))
          field.outerHTML = field.outerHTML.replace(/ id="[^"]*"/, "");
      });
    const { faults } = await audit("dwarven-tomb", { plant, most: 1 });
    const kinds = new Set(faults.map((fault) => fault.split(" ")[0]));
    expect([...kinds].sort()).toEqual(["caret", "field"]);
  });
});
