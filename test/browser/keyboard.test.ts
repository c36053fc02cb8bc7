import { expect, it } from "vitest";
import { consoleOf, describeInBrowser, keys, open, shows, TV } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";

describeInBrowser("the console, by keyboard alone", (device) => {
  itLong("plays a journey and a fight with real cards", async () => {
    const server = await serve();
    const table = await server.create({ setup: { cards: "real" } });
    const laptop = await consoleOf(await device(), server, table);
    const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
    const keyOf = (label) => laptop.locator(".options button", { hasText: label }).getAttribute("data-key");
    await keys(laptop, "1", "1");
    await shows(laptop, "#option-0", "needs 9 or more");

    // The worked case, with a slip on the way: 4 of Swords, then 3 of Swords, then 2 of Moons.
    await keys(laptop, "1", "4", "w");
    await shows(laptop, "#question", "which card did Mira turn up?");
    await keys(laptop, "3", "w");
    await shows(laptop, "#question", "4 of Swords + 3 of Swords: 14 so far, against 16");
    await shows(tv, ".turning", /^(?!.*16)[\s\S]*4 of Swords \+ 3 of Swords$/);
    await keys(laptop, "2", "h");
    await shows(tv, ".played", /Helms/);
    await keys(laptop, "u", "9", "Escape", "2", "m");
    await shows(laptop, ".result", "Strength 7 + 4 Swords + trump 3, 2 = 16 against 16: success");
    await shows(laptop, "#announcer", /16: success.*The grate comes up/s);

    // A 5 leads to the Road, tonight a bridge, and brings the minstrel. A 1 of Hearts does not notice him early.
    await keys(laptop, await keyOf("Move on"), "5", "c", "1", "e");
    await shows(tv, "main", /The Bridge[\s\S]*The minstrel/);
    await keys(laptop, await keyOf("Attack the minstrel"), "9", "o");
    await shows(laptop, ".fight", "5 of 6 damage");

    // His fire spell lands, and is paid for with a card that was seen before: a warning, and no refusal.
    await keys(laptop, "2", "s");
    await shows(tv, "footer", "Pay for 3 damage");
    await keys(laptop, "9");
    await laptop.locator(".pad .doubtful", { hasText: "Orbs" }).waitFor();
    await keys(laptop, "o");
    await shows(laptop, ".notes", "9 of Orbs has been seen");

    await keys(laptop, "0", "d", "9", "a");
    await shows(tv, ".company", /fallen/);
    await tv.getByRole("img", { name: "4 of 5 cards" }).waitFor();
  });

  it("keeps up with keys that are typed ahead of it", async () => {
    const server = await serve();
    const table = await server.create({ setup: { cards: "real" } });
    const laptop = await consoleOf(await device(), server, table);
    await laptop.keyboard.type("214w3w2m");
    await shows(laptop, ".result", "4 Swords + trump 3, 2 = 16");
  });

  itLong("holds the TV while the Narrator reads ahead, and opens a resumed game on its recap", async () => {
    const server = await serve();
    const table = await server.act(await server.create(), { type: "begin" });
    const laptop = await open(await device(), server.link);
    await laptop.getByRole("link", { name: "Resume" }).press("Enter");
    await shows(laptop, "#recap[open]", /When we stopped, Mira had come to[\s\S]*Mira: Cell/);
    const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
    await keys(laptop, "1");
    await shows(tv, ".aloud", "This is the story of Mira");

    await keys(laptop, "2", "l", "4");
    await shows(laptop, ".read-aloud", "The leg comes away");
    await keys(laptop, "u", "5");
    expect(await tv.innerText("main")).not.toMatch(/leg comes away|You tip it out/);
    await keys(laptop, "l");
    await shows(tv, ".aloud", "You tip it out");
  });

  it("brings the TV up to date in one fade after a run of moves", async () => {
    const server = await serve();
    let table = await server.act(await server.create(), { type: "begin" });
    const tv = await (await device()).newPage();
    let heard = "";
    tv.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (heard += payload)));
    await tv.emulateMedia({ reducedMotion: "no-preference" });
    await tv.addInitScript(() => {
      const held = new Promise((resolve) => (window.letGo = resolve));
      window.fades = 0;
      document.startViewTransition = (show) => {
        window.fades++;
        return { ready: held, updateCallbackDone: held.then(show) };
      };
    });
    await tv.goto(server.origin + table.links.handout);
    await expect.poll(() => tv.evaluate("fades")).toBe(1);
    for (const text of ["One.", "Two.", "Three.", "Last."]) table = await server.act(table, { type: "say", text });
    await expect.poll(() => heard).toContain("Last.");
    await tv.evaluate("letGo()");
    await shows(tv, ".aloud", "Last.");
    // The last push may still have been on its way into the page.
    expect(await tv.evaluate("fades")).toBeLessThanOrEqual(3);
  });

  it("cross-fades the TV for a change of picture, and shows new words at once", async () => {
    const server = await serve();
    const table = await server.act(await server.create(), { type: "begin" });
    const context = await device({ reducedMotion: "no-preference" });
    await context.addInitScript(() => {
      const start = document.startViewTransition.bind(document);
      window.fades = 0;
      document.startViewTransition = (show) => ++window.fades && start(show);
    });
    const tv = await open(context, server.origin + table.links.handout);
    await expect.poll(() => tv.evaluate("fades")).toBe(1);
    await server.act(table, { type: "say", text: "The kettle is on." });
    await shows(tv, ".aloud", "The kettle is on.");
    expect(await tv.evaluate("fades")).toBe(1);
    await server.post(`/api/tables/${table.id}/desk`, { blackout: true }).expect(200);
    await tv.locator(".blackout").waitFor();
    expect(await tv.evaluate("fades")).toBe(2);
  });

  itLong("keeps the recap up with the game, whether it is open or shut", async () => {
    const server = await serve();
    const first = await server.act(await server.create(), { type: "begin" });
    const laptop = await open(await device(), server.link);
    await laptop.goto(server.origin + first.links.console);
    const moved = await server.act(first, { type: "goto", site: "road", value: 5 });
    await keys(laptop, "t", "c");
    await shows(laptop, "#recap[open]", "Mira: Road");
    await server.undo(moved);
    await shows(laptop, "#recap[open]", "Mira: Cell");

    await keys(laptop, "Escape");
    await server.post(`/api/tables/${first.id}/desk`, { note: { text: "An hour of notes" } }).expect(200);
    await expect.poll(() => laptop.inputValue("#note-table")).toBe("An hour of notes");
    await laptop.route("**/recap", (route) => route.fulfill({ status: 204 }));
    await keys(laptop, "t", "c");
    expect(await laptop.inputValue("#note-table-too")).toBe("An hour of notes");
  });
});
