import { expect, it } from "vitest";
import { click, consoleOf, describeInBrowser, keys, open, PHONE, shows, TV } from "../support/browser.js";
import { fullCatalog } from "../support/every-game.js";
import { itLong } from "../support/long.js";
import { callFor, narrate, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const patiently = (read) => expect.poll(read, { timeout: 20_000 });

/** Run in each page. It notes what is played, spoken, buzzed and kept awake, and passes on what the browser can do. */
function spy() {
  const noted = { loops: 0, cues: 0, spoken: [], buzzes: 0, awake: [] };
  globalThis.noted = noted;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.context instanceof AudioContext) noted[this.loop ? "loops" : "cues"]++;
    start.apply(this, args);
  };
  navigator.vibrate = () => ++noted.buzzes;
  // As over plain HTTP.
  delete Navigator.prototype.wakeLock;
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => noted.awake.push(this.tagName));
  };
  // This machine may have no voices at all.
  const voices = [false, true].map((localService) => ({ localService, lang: "en-GB", default: !localService }));
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => noted.spoken.push(voice.localService ? text : "sent away");
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

const notedOn = (page, what) => page.evaluate((key) => globalThis.noted[key], what);

describeInBrowser("a living TV", (device) => {
  async function dream(options) {
    const [server, context] = [await serve(), await device(options)];
    await context.addInitScript(spy);
    const table = await narrate(server, await server.create(), { type: "begin" });
    return { server, context, table };
  }

  it("loads its sound only when it is switched on, and plays from one screen", async () => {
    const { server, context, table } = await dream();
    const loads = [];
    context.on("request", (request) => request.url().endsWith("/synth.js") && loads.push(request.frame().url()));
    const [tv, laptop] = [
      await open(context, server.origin + table.links.handout, TV),
      await consoleOf(context, server, table),
    ];
    await shows(laptop, "#projector", /On the TV/i);
    expect(loads).toEqual([]);
    await keys(laptop, "Shift+M");
    await patiently(async () => {
      await tv.keyboard.press("Enter");
      return notedOn(tv, "loops");
    }).toBeGreaterThan(0);
    await patiently(async () => {
      await keys(laptop, "Shift+K");
      return notedOn(tv, "cues");
    }).toBeGreaterThan(0);
    expect([loads, await tv.locator("#allow-sound").isVisible()]).toEqual([[tv.url()], false]);

    await laptop.locator("#sound-hint").waitFor({ state: "detached" });

    await keys(laptop, "Shift+S");
    await click(laptop, "From this console");
    await patiently(() => notedOn(laptop.frames()[1], "loops")).toBeGreaterThan(0);
  });

  itLong("sounds on a seat only when its player asks", async () => {
    const { server, context, table } = await dream(PHONE);
    await setDesk(server, table, { sound: { isOn: true } });
    const phone = await open(context, server.origin + (await sit(server, table, { seat: "h2" })).link);
    await click(phone, "Show the TV's scene");
    await phone.locator("#scene-sound").waitFor();
    expect(await notedOn(phone.frames()[1], "loops")).toBe(0);
    await click(phone, "Play its sound here");
    await patiently(() => notedOn(phone.frames()[1], "loops")).toBeGreaterThan(0);
  });

  itLong("has the console speak nothing behind Hold, and nothing twice after a Blackout", async () => {
    const { server, context, table } = await dream();
    const laptop = await consoleOf(context, server, table);
    await keys(laptop, "Shift+S");
    await click(laptop, "Have this laptop speak the text");
    await setDesk(server, table, { hold: true });
    await narrate(server, table, { type: "say", text: "A trap." });
    await shows(laptop, "#screen", "A trap.");
    const times = async () => (await notedOn(laptop, "spoken")).filter((line) => line === "A trap.").length;
    expect(await times()).toBe(0);
    for (const change of [{ hold: false }, { blackout: true }, { blackout: false }])
      await setDesk(server, table, change);
    await narrate(server, table, { type: "say", text: "Later." });
    await patiently(() => notedOn(laptop, "spoken")).toContain("Later.");
    expect(await times()).toBe(1);
  });

  it.each(["no-preference", "reduce"])(
    "moves, or keeps still, for a device whose wish is %s",
    async (reducedMotion) => {
      const { server, context, table } = await dream({ reducedMotion });
      const tv = await open(context, server.origin + table.links.handout, TV);
      await tv.evaluate(() => {
        const { animate } = Element.prototype;
        globalThis.moved = [];
        Element.prototype.animate = function (...args) {
          globalThis.moved.push(this.classList[0]);
          return animate.apply(this, args);
        };
      });
      const asked = await server.act(table, callFor("h1"));
      await shows(tv, ".terms", "trump");
      await server.act(asked, asked.moves[0].command);
      await shows(tv, ".played", "Played");
      const frame = () => tv.evaluate(() => document.querySelector("#motion")?.toDataURL());
      const moved = () => tv.evaluate(() => globalThis.moved);
      if (reducedMotion === "reduce") return expect([await frame(), await moved()]).toEqual([undefined, []]);
      await patiently(moved).toContain("card");
      await patiently(frame).toBeDefined();
      await patiently(frame).not.toBe(await frame());
    },
  );

  it.each(["dreamscape", "forest-of-fate", "fortress-of-terror", "dwarven-tomb", "arena"])(
    "moves just where the picture lies, in %s",
    async (game) => {
      const server = await serve({ catalog: fullCatalog });
      let table = await server.create({ game, seed: "lamps" });
      for (let move = 0; move < 4; move++) table = await server.act(table, table.moves[0].command);
      const context = await device({ reducedMotion: "no-preference" });
      const tv = await open(context, server.origin + table.links.handout, TV);
      const boxOf = async (selector) => Object.values((await tv.locator(selector).boundingBox()) ?? {}).map(Math.round);
      const picture = await boxOf("img.backdrop");
      expect(picture).toHaveLength(4);
      await patiently(() => boxOf("#motion")).toEqual(picture);
    },
  );

  it("speaks what is read aloud with an offline voice, and no note", async () => {
    const { server, context, table } = await dream();
    const laptop = await consoleOf(context, server, table);
    await keys(laptop, "Shift+S");
    await click(laptop, "Have this laptop speak the text");
    await narrate(server, table, { type: "say", text: "A door opens." }, callFor("h1"), {
      type: "decree",
      outcome: "success",
    });
    await shows(laptop, "#screen .notes", "Say what comes of it");
    await patiently(() => notedOn(laptop, "spoken")).toContain("A door opens.");
    const strays = (await notedOn(laptop, "spoken")).filter((line) => !table.view.aloud.join(" ").includes(line));
    expect(strays).toEqual(["A door opens."]);
  });

  it("keeps a phone awake over plain HTTP, speaks there, and buzzes it when its move comes", async () => {
    const { server, context, table } = await dream(PHONE);
    const phone = await open(context, server.origin + (await sit(server, table, { seat: "h2" })).link);
    await click(phone, "Speak the text");
    await patiently(() => notedOn(phone, "awake")).toContain("VIDEO");
    await narrate(server, table, { type: "say", text: "A door opens." });
    await patiently(() => notedOn(phone, "spoken")).toContain("A door opens.");
    expect(await notedOn(phone, "buzzes")).toBe(0);
    await narrate(server, table, { type: "cut", hero: "h2" }, callFor("h2"));
    await patiently(() => notedOn(phone, "buzzes")).toBe(1);
  });
});
