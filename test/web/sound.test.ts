import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Catalog, OWN_STORIES } from "../../src/catalog/catalog.js";
import { sourcesAt } from "../../src/catalog/sources.js";
import { GAMES } from "../../src/games/index.js";
import { hashOf } from "../../src/util/hash.js";
import { catalog } from "../support/catalog.js";
import { watch } from "../support/feed.js";
import { folderWith } from "../support/folders.js";
import { narrate, pageAt, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";
import { FARM, openStudio, PIXEL, startStudio, wordsIn } from "../support/studio.js";

const TUNE = Buffer.from("RIFF a tune");

async function moodAt(server, table) {
  return JSON.parse(wordsIn(/data-mood="(.*?)"/.exec(await pageAt(server, table.links.handout))[1]));
}

async function listenTo(server, table, query = "") {
  const feed = await watch(server, table.links.feed + query);
  const messages = async () => (await feed.take()).map((each) => JSON.parse(each));
  return { ...feed, messages, cues: async () => (await messages()).flatMap(({ cues = [] }) => cues) };
}

describe("cues", () => {
  async function dreamWithTv() {
    const server = await serve();
    const table = await narrate(server, await server.create(), { type: "begin" });
    return { server, table, tv: await listenTo(server, table) };
  }
  const hurt = async (server, table) => {
    const owing = await server.act(await server.table(table), { type: "wound", damage: 1 });
    return server.act(owing, owing.moves.find(({ command }) => command.type === "pay").command);
  };

  it("come with a move, and never with undo, redo or a new connection", async () => {
    const { server, table, tv } = await dreamWithTv();
    const wounded = await hurt(server, table);
    expect(await tv.cues()).toContain("wound");
    await server.redo(await server.undo(wounded));
    expect([await tv.cues(), await (await listenTo(server, table)).cues()]).toEqual([[], []]);
  });

  it("turn the card, and then each that trump turns up", async () => {
    const { server, table, tv } = await dreamWithTv();
    const asked = await narrate(
      server,
      table,
      { type: "call", difficulty: "easy", ability: "strength" },
      { type: "adjust", trumpBonus: true },
    );
    await server.act(
      asked,
      asked.moves.find(({ command }) => command.card && !command.card.endsWith("dragons")).command,
    );
    expect(String(await tv.cues())).toMatch(/^card(,trump)+$/);
  });

  it.each(["hold", "blackout"])("are not heard during a %s, nor after it", async (cover) => {
    const { server, table, tv } = await dreamWithTv();
    await setDesk(server, table, { [cover]: true });
    await hurt(server, table);
    await setDesk(server, table, { [cover]: false });
    expect(await tv.cues()).toEqual([]);
  });

  it("do not tell of a hidden creature's fall", async () => {
    const { server, table, tv } = await dreamWithTv();
    const fell = async (presence) => {
      const summoned = await server.act(await server.table(table), { type: "summon", name: presence, presence });
      await server.act(summoned, { type: "change", creature: summoned.view.creatures.length - 1, damage: 99 });
      return tv.cues();
    };
    expect([await fell("hidden"), await fell("shown")]).toEqual([[], ["blow"]]);
  });

  it("sound the Tomb's die and its ending", async () => {
    const server = await serve();
    const table = await narrate(
      server,
      await server.create({ game: "dwarven-tomb" }),
      { type: "begin" },
      { type: "trap" },
    );
    const tv = await listenTo(server, table);
    const rolled = await server.act(table, {
      ...table.moves.find(({ command }) => command.type === "roll").command,
      die: 6,
    });
    await server.act(rolled, { type: "concede" });
    expect(await tv.cues()).toEqual(["dice", "ending"]);
  });

  it("take an effect from the console to the TV alone", async () => {
    const { server, table, tv } = await dreamWithTv();
    const phone = await watch(server, `${(await sit(server, table, { seat: "h1" })).link}/feed`);
    await server.post(`/api/tables/${table.id}/effect`, { name: "thunder" }).expect(200);
    await server.post(`/api/tables/${table.id}/effect`, { name: "../x" }).expect(400);
    expect([await tv.cues(), (await phone.take()).join().includes("thunder")]).toEqual([["thunder"], false]);
  });

  it("reach the scene beside a distant friend's hand", async () => {
    const { server, table } = await dreamWithTv();
    const scene = await watch(server, `${(await sit(server, table, { seat: "h1" })).link}/scene/feed?seat`);
    await hurt(server, table);
    await server.post(`/api/tables/${table.id}/effect`, { name: "thunder" });
    expect((await scene.take()).flatMap((each) => JSON.parse(each).cues ?? [])).toEqual(["card", "wound", "thunder"]);
  });

  it("are played by the first TV until another asks, which hands back when it closes", async () => {
    const { server, table, tv } = await dreamWithTv();
    const roles = async () => (await tv.messages()).flatMap(({ isSpeaker }) => isSpeaker ?? []);
    await listenTo(server, table, "?copy");
    expect(await roles()).toEqual([]);
    const second = await listenTo(server, table);
    expect(await roles()).toEqual([]);
    second.socket.send("sound");
    await expect.poll(roles).toEqual([false]);
    second.socket.close();
    await expect.poll(roles).toEqual([true]);
  });
});

describe("ambience", () => {
  const yaml = FARM["adventure.yaml"]
    .replace("{name: Gate}", "{ name: Gate, picture: gate.png }")
    .replace("{ name: Well }", "{ name: Well, picture: gate.png, sound: [Faint Water, loud the trap.mp3] }");
  const moods = "Gate.PNG: { shows: A gate in the rain., sound: [rain], motion: [rain, flame 10 20] }\n";
  const FILES = { ...FARM, "adventure.yaml": yaml, "gate.png": PIXEL, "the trap.mp3": TUNE, "pictures.yaml": moods };

  it("is the picture's or the site's own, is held by Hold, and is faded by Blackout", async () => {
    const { server } = await openStudio(FILES);
    const table = await server.create({ game: "farm" });
    expect(await moodAt(server, table)).toEqual({
      isOn: false,
      volume: 3,
      screen: "tv",
      mix: ["rain"],
      motion: ["rain", "flame 10 20"],
    });
    await setDesk(server, table, { hold: true, sound: { isOn: true } });
    await server.act(table, { type: "goto", site: "well", value: 1 });
    expect(await moodAt(server, table)).toMatchObject({ isOn: true, volume: 3, mix: ["rain"] });
    await setDesk(server, table, { hold: false });
    expect((await moodAt(server, table)).mix).toEqual(["faint water", `loud ${hashOf(TUNE)}`]);
    await setDesk(server, table, { blackout: true });
    expect(await moodAt(server, table)).toMatchObject({ mix: [], motion: [] });
  });

  it("from a file is served with no name, and travels in an export", async () => {
    const { server } = await openStudio(FILES);
    const table = await server.act(await server.create({ game: "farm" }), { type: "goto", site: "well", value: 1 });
    expect(await pageAt(server, table.links.handout)).not.toContain("trap");
    const friend = await serve({ catalog: new Catalog(GAMES) });
    const { body: copy } = await friend
      .post("/api/tables/import", (await server.get(`/api/tables/${table.id}/export`)).body)
      .expect(201);
    expect((await moodAt(friend, copy)).mix).toContain(`loud ${hashOf(TUNE)}`);
    await friend
      .stranger()
      .get(`/pictures/${hashOf(TUNE)}`)
      .responseType("blob")
      .expect("Content-Type", "audio/mpeg")
      .expect(200, TUNE);
  });

  it("that is misspelt is named on its line, and the studio lists the files", async () => {
    const studio = await openStudio({
      ...FILES,
      "pictures.yaml": `${moods.replace("[rain]", "[rian]").replace(" 20", "")}gaet.png: {}\n`,
    });
    await studio.type("adventure.yaml", "Faint Water", "faint watre");
    const faults = await studio.faults();
    for (const words of [
      '"watre" is not a sound. Did you mean "water"?',
      'pictures.yaml:1 "rian" is not a sound',
      "as in flame 70 40",
      'pictures.yaml:2 "gaet.png" is not a picture',
    ])
      expect(faults).toContain(words);
    expect(wordsIn((await studio.review({ view: "pictures" })).regions.pane)).toContain("Sound files the trap.mp3");
  });

  it("follows Inky's AUDIOLOOP, and AUDIO is a cue each time", async () => {
    const tale =
      "Sea. # AUDIOLOOP: sea.ogg\n- (top)\n+ [Ring] Dong. # AUDIO: bell.wav\n  -> top\n+ [Stop] Hush. # AUDIOLOOP:\n  -> END\n";
    const stories = folderWith({ "tale.ink": tale, "sea.ogg": TUNE, "bell.wav": PIXEL });
    const server = await serve({ stories, catalog: new Catalog(GAMES) });
    let table = await server.create({ game: "tale" });
    const tv = await listenTo(server, table);
    for (const choice of [0, 0]) table = await server.act(table, table.moves[choice].command);
    expect([(await moodAt(server, table)).mix, await tv.cues()]).toEqual([
      [hashOf(TUNE)],
      Array(2).fill(hashOf(PIXEL)),
    ]);
    await server.act(table, table.moves[1].command);
    expect((await moodAt(server, table)).mix).toEqual([]);
  });

  it("plays the AUDIO of a story's first passage once, when a TV is first able to", async () => {
    const stories = folderWith({ "tale.ink": "Dong. # AUDIO: bell.wav\n+ [On] Hush.\n  -> END\n", "bell.wav": TUNE });
    const server = await serve({ stories, catalog: new Catalog(GAMES) });
    async function heardByANewTv(table) {
      const tv = await listenTo(server, table);
      tv.socket.send("sound");
      return tv.cues();
    }
    const [fresh, begun] = [await server.create({ game: "tale" }), await server.create({ game: "tale" })];
    await server.act(begun, begun.moves[0].command);
    expect(await heardByANewTv(fresh)).toEqual([hashOf(TUNE)]);
    expect(await heardByANewTv(fresh)).toEqual([]);
    expect(await heardByANewTv(begun)).toEqual([]);
  });

  it.each([
    ["the trap.mp3", "<!DOCTYPE html><title>Not found</title>", "sound"],
    ["gate.png", "version https://git-lfs.github.com/spec/v1\n", "picture"],
  ])("names %s if what came under that name is a stand-in", async (name, text, kind) => {
    const studio = await openStudio({ ...FILES, [name]: text });
    expect(await studio.faults()).toContain(`${name}:1 This ${kind} is only a web page or a link.`);
  });

  it("comes with a picture of ours, and can be changed in the studio", async () => {
    const studio = await startStudio("blank", catalog);
    const { file } = await studio.ask("borrow", { name: "dreamscape/pictures/cave.svg" });
    await studio.edit({ type: "illustrate", picture: file, file: "crossroads.ink", line: 1 });
    const mixNow = async () => (await moodAt(studio.server, await studio.server.create({ game: "Mine" }))).mix;
    expect(String(await mixNow())).toContain("cave");
    await studio.edit({ type: "set", path: ["pictures.yaml", file, "sound"], value: ["bell"] });
    expect(await mixNow()).toEqual(["bell"]);
  });

  it("has each picture described on the seats, unless the TV is dark", async () => {
    const { server } = await openStudio(FILES);
    const table = await server.create({ game: "farm" });
    const { link } = await sit(server, table, { seat: "h1" });
    expect(await pageAt(server, link)).toContain("A gate in the rain.");
    await setDesk(server, table, { blackout: true });
    expect(await pageAt(server, link)).not.toContain("A gate in the rain.");
  });
});

describe("our own pictures", () => {
  const moodsOf = (id) => {
    const { files } = sourcesAt(OWN_STORIES).find((source) => source.id === id);
    const { moods } = catalog.edition(id);
    return Object.entries(files).flatMap(([name, path]) =>
      name.endsWith(".svg") ? [[name, moods[hashOf(readFileSync(path))]]] : [],
    );
  };

  it.each(readdirSync(OWN_STORIES))("in %s are all described, and each scene sounds and moves", (id) => {
    const lacks = ([name, mood]) =>
      !mood?.shows || (name.startsWith("pictures/") && mood.sound.length * mood.motion.length === 0);
    expect(
      moodsOf(id)
        .filter(lacks)
        .map(([name]) => name),
    ).toEqual([]);
  });

  it("give the Foe's place the very sound of the Friend's", () => {
    const sounds = Object.fromEntries(moodsOf("dreamscape").map(([name, { sound }]) => [name, sound]));
    const foes = Object.keys(sounds).filter((name) => name.startsWith("pictures/foe"));
    expect(foes).toHaveLength(12);
    for (const foe of foes) expect(sounds[foe], foe).toEqual(sounds[foe.replace("foe", "friend")]);
  });
});
