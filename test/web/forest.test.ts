import { describe, expect, it } from "vitest";
import { watch } from "../support/feed.js";
import { askToJoin, narrate, ownPageAt, pageAt, setDesk, sit } from "../support/seats.js";
import { KEY, serve } from "../support/server.js";
import { gameOf, refusalIn, tableFolders } from "../support/steps.js";

const game = "forest-of-fate";
const ON = { type: "continue" };
const CODE = "A QR code for joining";

const player = (name, character, ability) => ({ name, characters: [{ character, ability }] });
const PLAYERS = [
  player("Ada", "shaman", "second-sight"),
  player("Bram", "ranger", "scout-ahead"),
  player("Cleo", "warrior", "thick-skin"),
];

/** Ada, Bram and Cleo are on their phones, at the first card. */
async function atFirstCard(setup = {}) {
  const server = await serve();
  const made = await server.create({ game, setup: { players: PLAYERS, quest: "barrow", ...setup } });
  const phones = [];
  for (const seat of ["p1", "p2", "p3"]) phones.push(await sit(server, made, { seat }));
  const [ada, bram, cleo] = phones;
  return { server, table: await narrate(server, made, ON, ON), ada, bram, cleo };
}

const isAttempt = ({ type }) => type === "attempt";
const isVolunteering = ({ decision }) => decision?.type === "attempt";
const ofType = (wanted) => (command) => command.type === wanted;
const commandsOf = ({ moves }) => moves.map(({ command }) => command);

/** Taps the first button of that kind on the phone's page, and gives its command. */
async function tap(phone, isWanted) {
  const page = await phone.look();
  const button = page.commands.findIndex(isWanted);
  expect(button, `${isWanted} among ${JSON.stringify(page.commands)}`).toBeGreaterThanOrEqual(0);
  await phone.tap(page, button).expect(200);
  return page.commands[button];
}

describe("joining the Forest", () => {
  it("is by name, and the ready-made players step aside", async () => {
    const server = await serve();
    const table = await server.create({ game });
    expect(table.view.party).toHaveLength(4);
    expect(await pageAt(server, table.links.join)).not.toContain("data-seat");
    expect(refusalIn(await askToJoin(server, table, { seat: "p1" }))).toMatch(/not at this table/);

    const ada = await sit(server, table, { name: "Ada" });
    expect((await server.table(table)).view).toMatchObject({ players: [{ name: "Ada" }], party: [] });
    await tap(ada, ({ ability }) => ability === "pathfinder");
    const bram = await sit(server, table, { name: "Bram" });
    expect((await bram.look()).commands.filter(({ character }) => character === "ranger")).toEqual([]);

    const { view } = await narrate(server, table, ON);
    expect(view.party).toMatchObject([
      { player: "Ada", id: "ranger", ability: { id: "pathfinder" } },
      { player: "Bram" },
    ]);
    expect(refusalIn(await askToJoin(server, table, { name: "Late" }))).toMatch(/no room/);
  });

  it("stops at six", async () => {
    const server = await serve();
    const table = await server.create({ game });
    const answers = await Promise.all([..."ABCDEFG"].map((name) => askToJoin(server, table, { name })));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(6).fill(201), 422]);
  });

  it("gives a character to one of two who tap it at once", async () => {
    const server = await serve();
    const table = await server.create({ game });
    const phones = [await sit(server, table, { name: "Ada" }), await sit(server, table, { name: "Bram" })];
    const pages = await Promise.all(phones.map((phone) => phone.look()));
    const answers = await Promise.all(phones.map((phone, place) => phone.tap(pages[place])));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await server.table(table)).view.party).toHaveLength(1);
  });

  it("lets a phone take a ready-made player's seat once the party has set out", async () => {
    const server = await serve();
    const table = await narrate(server, await server.create({ game }), ON);
    expect((await (await sit(server, table, { seat: "p1" })).look()).html).toContain("<h1>Warrior</h1>");
  });
});

describe("a proposal", () => {
  it("counts when two phones make one at once, and is on the TV until the Narrator confirms one", async () => {
    const { server, table, ada, bram } = await atFirstCard();
    const pages = [await ada.look(), await bram.look()];
    const taps = [ada, bram].map((phone, at) => phone.tap(pages[at], pages[at].commands.findIndex(isVolunteering)));
    await Promise.all(taps.map((request) => request.expect(200)));
    expect(await pageAt(server, table.links.handout)).toMatch(/(\b(Ada|Bram) proposes[\s\S]*){2}/);

    const { proposals, phase } = (await server.table(table)).view;
    expect([phase, proposals.map(({ name }) => name).sort()]).toEqual(["choosing", ["Ada", "Bram"]]);
    // The Narrator's screen is from before both, and is still good.
    expect((await server.act(table, proposals[1].decision)).view).toMatchObject({ phase: "opening", proposals: [] });
    expect(await pageAt(server, table.links.handout)).not.toContain("proposes");
  });

  it("is withdrawn by the button that made it", async () => {
    const { server, table, ada } = await atFirstCard();
    await tap(ada, isVolunteering);
    await tap(ada, ({ type, decision }) => type === "propose" && !decision);
    expect((await server.table(table)).view.proposals).toEqual([]);
  });

  it("cannot be confirmed by a seat, which cannot act for another or send an override either", async () => {
    const { server, table, ada, bram } = await atFirstCard();
    const hers = await tap(ada, isVolunteering);
    const before = await server.table(table);
    const forbidden = [
      [ada, hers.decision],
      [ada, { type: "scout" }],
      [bram, hers.decision],
      [bram, { ...hers, player: "p2" }],
      [bram, { type: "propose", player: "p1" }],
      [bram, { type: "life", character: "shaman", life: 0 }],
      [bram, { type: "settings", narrator: false }],
    ];
    for (const [phone, command] of forbidden) {
      expect(refusalIn(await phone.send("commands", { command }))).toMatch(/not one of your moves/);
    }
    expect(await server.table(table)).toEqual(before);
    await server.act(before, hers.decision);
    expect(refusalIn(await ada.send("commands", { command: ON }))).toMatch(/not one of your moves/);
  });
});

describe("with no Narrator", () => {
  const setup = { narrator: false };

  it("the code is on the TV until the quest is chosen, and the first phone is the host", async () => {
    const server = await serve();
    expect(await pageAt(server, (await server.create({ game })).links.handout)).not.toContain(CODE);
    const table = await server.create({ game, setup });
    const [ada, bram] = [await sit(server, table, { name: "Ada" }), await sit(server, table, { name: "Bram" })];
    expect((await ada.look()).html).toContain("You are the host");
    expect((await bram.look()).html).not.toContain("You are the host");
    expect(await pageAt(server, table.links.handout)).toContain(CODE);
    await ada.send("commands", { command: { type: "continue" } });
    expect(await pageAt(server, table.links.handout)).not.toContain(CODE);
  });

  it("the code leaves at the quest though some seats have no phone, and can be put back for them", async () => {
    const server = await serve();
    const table = await narrate(server, await server.create({ game, setup }), ON);
    expect(await pageAt(server, table.links.handout)).not.toContain(CODE);
    await setDesk(server, table, { inviting: true });
    const phone = await sit(server, table, { seat: "p1" });
    await phone.tap(await phone.look()).expect(200);
    expect(await pageAt(server, table.links.handout)).toContain(CODE);
  });

  it("the code stays when a sixth player joins ahead of one who has yet to tap their name", async () => {
    const server = await serve();
    const table = await server.create({ game, setup: { ...setup, players: [..."ABCDE"].map((name) => ({ name })) } });
    await sit(server, table, { name: "F" });
    expect(await pageAt(server, table.links.handout)).toContain(CODE);
  });

  it("the host, and nobody else, confirms, turns pages and undoes", async () => {
    const { server, table, ada, bram } = await atFirstCard(setup);
    await setDesk(server, table, { textSize: "huge" });
    const firstPage = await pageAt(server, table.links.handout);
    await bram.post("desk", { page: 2 }).expect(403);
    await ada.post("desk", { page: 2 }).expect(200);
    expect(await pageAt(server, table.links.handout)).not.toBe(firstPage);

    const { decision } = await tap(bram, isVolunteering);
    expect((await bram.send("commands", { command: decision })).status).toBe(422);
    expect((await ada.look()).html).toContain("Bram proposes it");
    expect((await ada.send("commands", { command: decision })).status).toBe(200);
    expect((await server.table(table)).view.phase).toBe("opening");

    expect((await bram.send("undo")).status).toBe(403);
    expect((await ada.send("undo")).status).toBe(200);
    expect((await server.table(table)).view).toMatchObject({ phase: "choosing", proposals: [{ name: "Bram" }] });
    expect((await ada.send("redo")).status).toBe(200);
    expect((await server.table(table)).view.phase).toBe("opening");
    for (const command of [
      { type: "decree", margin: "beaten" },
      { type: "settings", narrator: true },
    ]) {
      expect((await ada.send("commands", { command })).status).toBe(422);
    }
  });

  it("what the Ranger scouts is on their phone, and on the console only if they have none", async () => {
    const { server, table, ada, bram } = await atFirstCard(setup);
    await tap(bram, ofType("scout"));
    const { console: own, handout } = table.links;
    const seeing = async () => {
      const pages = await Promise.all([own, handout, ada.link].map((path) => ownPageAt(server, path)));
      return pages.map((html) => html.includes('class="scouted"'));
    };
    expect((await bram.look()).html).toContain('class="scouted"');
    expect(await seeing()).toEqual([false, false, false]);
    await setDesk(server, table, { free: "p2" });
    expect(await seeing()).toEqual([true, false, false]);
  });
});

describe("looking up a paragraph", () => {
  async function lookingUp(body = { game }) {
    const server = await serve();
    const table = await server.create(body);
    const pathFor = (asked) => `${table.links.console}/look-up?asked=${encodeURIComponent(asked)}`;
    return { server, table, pathFor, find: (asked) => ownPageAt(server, pathFor(asked)) };
  }

  it("finds it by its number, follows where it turns to, and moves nobody", async () => {
    const { server, table, find } = await lookingUp();
    for (const asked of ["825", " 0825 ", "¶ 825"]) expect(await find(asked)).toMatch(/id="p825"[\s\S]*Ending: some/);
    const atCard = await narrate(server, table, ON, ON, ON);
    const [, turnTo] = /href="\?asked=(\d+)"/.exec(await find(atCard.view.paragraph));
    expect(await find(turnTo)).toMatch(new RegExp(`id="p${turnTo}"[\\s\\S]* needs `));
    expect(await server.table(table)).toEqual(atCard);
  });

  it("names the nearest to one that is missing", async () => {
    const { find } = await lookingUp();
    expect(await find("0")).toContain("There is no paragraph 0. Nearest to it: 1.");
    expect(await find("99999")).toMatch(/There is no paragraph 99999\. Nearest to it: \d+\./);
  });

  it("asks for a number when given anything else", async () => {
    const { server, pathFor, find } = await lookingUp();
    for (const asked of ["", "owl", "1 2", "9".repeat(30), "<b>"]) expect(await find(asked)).toContain("such as 825");
    for (const path of [pathFor("8".repeat(101)), `${pathFor("1")}&asked=2`]) await server.get(path).expect(400);
  });

  it("needs the key", async () => {
    const { server, pathFor } = await lookingUp();
    expect((await server.stranger().get(pathFor("825")).expect(401)).text).not.toContain("p825");
  });

  it("says so in a game that has none", async () => {
    const { server, pathFor } = await lookingUp({ game: "dreamscape" });
    expect((await server.get(pathFor("825")).expect(404)).text).toContain("nothing to look up");
  });
});

describe("a set-up", () => {
  const pair = { characters: [{ character: "bard" }, { character: "thief" }] };

  it.each([
    ["seven players", { players: 7 }, /players.*at most 6/],
    ["a misspelt difficulty", { difficulty: "hrad" }, /difficulty.*Did you mean "hard"/],
    ["a misspelt quest", { quest: "barow" }, /"barow" is not a quest.*"barrow"/],
    ["a misspelt item", { difficulty: "easy", extra: "roap" }, /"roap" is not an item.*"rope"/],
    ["a misspelt character", { players: [player("Ada", "theif")] }, /"theif" is not a character.*"thief"/],
    ["a character taken twice", { players: [player("Ada", "bard"), player("Bram", "bard")] }, /only one Bard/],
    ["another character's ability", { players: [player("Ada", "bard", "ward")] }, /"ward" is not one of the Bard's/],
    ["two characters each among four", { players: [pair, {}, {}, {}] }, /two or three players/],
    ["a name that is too long", { players: [{ name: "A".repeat(81) }] }, /name.*80/],
    ["the other game's fields", { heroes: 3 }, /heroes/],
  ])("with %s is refused by its cause, and leaves no table", async (_, setup, cause) => {
    const server = await serve();
    expect(refusalIn(await server.post("/api/tables", { game, setup }))).toMatch(cause);
    expect(tableFolders(server)).toEqual([]);
  });
});

describe("undo and redo", () => {
  it("cross a restart, and are apart from Second Sight", async () => {
    const { server, table, ada } = await atFirstCard();
    const usesIn = ({ view }) => view.party[0].uses;
    const read = await narrate(server, table, commandsOf(table).find(isAttempt), { type: "decree", margin: "missed" });
    await tap(ada, ofType("second-sight"));
    const foreseen = await server.table(table);
    expect([foreseen.view.phase, usesIn(foreseen)]).toEqual(["choosing", usesIn(table) - 1]);

    await server.restart();
    const undone = await server.undo(await server.table(table));
    expect(gameOf(undone)).toEqual(gameOf(read));
    expect(undone.redo).toContain("Second Sight");
    // Undo takes an outcome back too, and spends nothing.
    expect(gameOf(await server.undo(await server.undo(undone)))).toEqual(gameOf(table));

    await server.restart();
    let redone = await server.table(table);
    while (redone.redo) redone = await server.redo(redone);
    expect(gameOf(redone)).toEqual(gameOf(foreseen));
  });

  it("deal the same cards again", async () => {
    const server = await serve();
    const table = await server.create({ game });
    const dealt = await server.act(table, ON);
    expect(gameOf(await server.act(await server.undo(dealt), ON))).toEqual(gameOf(dealt));
  });
});

describe("the recap", () => {
  it("tells the TV where the party stands, and only the Narrator what is to come", async () => {
    const { server, table } = await atFirstCard();
    const hurt = { type: "life", character: "ranger", life: 4 };
    const { view } = await narrate(server, table, hurt, { type: "walk-past" }, ON);
    await setDesk(server, table, { recap: true });
    await setDesk(server, table, { page: 3 });
    const tv = await pageAt(server, table.links.handout);
    for (const words of ["Previously…", "We left you at"]) expect(tv).toContain(words);
    const next = view.secrets.next.replaceAll("'", "&#39;");
    expect(tv).not.toContain(next);
    expect(await ownPageAt(server, table.links.console)).toContain(`Still face down: ${next}`);
  });
});

describe("export and import", () => {
  it("carry a Shade's pick, and then the sealed bet, to another server without showing either", async () => {
    const { server, table, bram } = await atFirstCard();
    const falls = (character) => ({ type: "life", character, life: 0 });
    const lingering = ["p2", "p3"].map((player) => ({ type: "linger", player }));
    await narrate(server, table, falls("ranger"), falls("warrior"), ...lingering, { type: "walk-past" }, ON);
    const pick = await tap(bram, ofType("bet"));
    const away = await serve();
    const copied = async (from, { id }) => {
      const file = (await from.get(`/api/tables/${id}/export`).expect(200)).body;
      return (await away.post("/api/tables/import", file).expect(201)).body;
    };

    const copy = await copied(server, table);
    expect(gameOf(copy)).toEqual(gameOf(await server.table(table)));
    const [ada, cleo] = [await sit(away, copy, { seat: "p1" }), await sit(away, copy, { seat: "p3" })];
    expect((await cleo.look()).html).toContain(`Bram favours ${pick.skill}`);
    expect((await ada.look()).html).not.toContain("favours");
    await tap(cleo, ({ skill, haunt }) => skill === pick.skill && haunt === pick.haunt);

    const sealed = await copied(away, copy);
    expect(sealed.view.news).toContain("The Shades' bet is sealed");
    expect(JSON.stringify(sealed)).not.toContain(`et on ${pick.skill}`);
    const { view } = await away.act(sealed, { type: "dare", character: "shaman", skill: pick.skill, rank: 2 });
    expect(view.news.join()).toContain(`The Shades bet on ${pick.skill}, and win`);
  });
});

describe("the Narrator's other pages", () => {
  it("have the whole book, with somewhere for each link in it to go", async () => {
    const { server, table } = await atFirstCard();
    for (const path of [`/games/${game}/book`, `${table.links.console}/book`]) {
      await server.stranger().get(path).expect(401);
      const html = await ownPageAt(server, path);
      const ids = new Set(Array.from(html.matchAll(/ id="([^"]+)"/g), ([, id]) => id));
      const links = Array.from(html.matchAll(/href="#([^"]+)"/g), ([, id]) => id);
      expect(links.length).toBeGreaterThan(700);
      expect(["p825", ...links].filter((id) => !ids.has(id))).toEqual([]);
      expect(html.replace(/<details>[\s\S]*?<\/details>/, "")).not.toMatch(/\bShades?\b|\bundefined\b|\[object/);
    }
  });

  it("print the six characters, and the scene without its notes", async () => {
    const { server, table } = await atFirstCard();
    const printed = (what) => ownPageAt(server, `${table.links.console}/print/${what}`);
    const sheets = await printed("sheets");
    expect(sheets.match(/<article>/g)).toHaveLength(6);
    expect(sheets).not.toContain("Shade");
    const letters = (text) => text.replace(/&#?\w+;|\W/g, "");
    const scene = letters(await printed("scene"));
    for (const line of table.view.aloud) expect(scene).toContain(letters(line));
    for (const note of table.view.secrets.notes) expect(scene).not.toContain(letters(note));
    await server.get(`${table.links.console}/print/chart`).expect(404);
  });

  it("offer the game at Home, and a set-up that says nothing of Shades", async () => {
    const server = await serve();
    expect(await ownPageAt(server, "/")).toContain(`/games/${game}`);
    const html = await ownPageAt(server, `/games/${game}`);
    for (const field of ["players", "difficulty", "extra", "narrator"]) expect(html).toContain(`name="setup.${field}"`);
    expect(html).not.toContain("Shade");
  });

  it("offer the same party again once the journey is over, but not another game's", async () => {
    const { server, table } = await atFirstCard({ difficulty: "hard" });
    const again = `/games/${game}?party=${table.id}`;
    expect(await ownPageAt(server, table.links.console)).not.toContain(again);
    await narrate(server, table, { type: "life", character: "ranger", life: 0 }, { type: "go-home" });
    expect(await ownPageAt(server, table.links.console)).toContain(again);

    const html = await ownPageAt(server, again);
    const carried = Array.from(html.matchAll(/name="setup\.players\.[^"]+" value="([^"]*)"/g), ([, value]) => value);
    expect(carried).toEqual(PLAYERS.flatMap(({ name, characters: [held] }) => [name, held.character, held.ability]));
    expect(html).toContain('value="hard" checked');
    const dream = await server.create();
    expect(await ownPageAt(server, `/games/${game}?party=${dream.id}`)).not.toContain("The same party");
    await ownPageAt(server, `/games/dreamscape?party=${table.id}`);
  });
});

describe("a player's name", () => {
  // It holds "zq", which is found only where it was typed. `$&` would mean something to String.replace.
  const NAME = `"'><img src=x onerror=zq> $& [a](javascript:zq) </title><zq>`;
  const LIVE_HTML = /<img src=x|<zq|"'|=["']?javascript:/i;

  it("stays text on every screen, from the vote to the ending", async () => {
    const server = await serve();
    const table = await server.create({ game, setup: { narrator: false } });
    const [host, other] = [await sit(server, table, { name: NAME }), await sit(server, table, { name: `${NAME}2` })];
    const { console: own, handout, join } = table.links;
    const save = [own, handout, join, host.link, other.link];
    const feeds = await Promise.all(
      save.map((path) => watch(server, `${path}/feed`, { Authorization: `Bearer ${KEY}` })),
    );
    const expectText = async (paths) => {
      for (const path of paths) {
        const html = await ownPageAt(server, path);
        expect(html, path).toContain("zq");
        expect(html, path).not.toMatch(LIVE_HTML);
      }
    };

    await tap(host, ({ ability }) => ability === "arcane-ritual");
    await tap(host, ({ decision }) => decision?.type === "quest");
    await expectText(save);
    await tap(other, ({ ability }) => ability === "rousing-song");
    await narrate(
      server,
      table,
      ON,
      ON,
      ON,
      { type: "give", loot: "potion" },
      { type: "life", character: "bard", life: 5 },
    );
    await tap(other, isVolunteering);
    await expectText(save);
    await narrate(server, table, { type: "life", character: "bard", life: 0 }, { type: "walk-past" }, ON);
    await tap(host, ofType("ritual"));
    await expectText(save);
    await narrate(server, table, { type: "go-home" });
    await setDesk(server, table, { recap: true });
    await setDesk(server, table, { page: 2 });
    await expectText([...save, `${own}/log`, `/games/${game}?party=${table.id}`]);

    for (const push of (await Promise.all(feeds.map((feed) => feed.take()))).flat()) {
      expect(Object.values(JSON.parse(push).regions).join("")).not.toMatch(LIVE_HTML);
    }
    for (const reader of ["narrator", "players"]) {
      expect(await ownPageAt(server, `/api/tables/${table.id}/log?for=${reader}`)).not.toMatch(/<|(?<!\\)[[\]]/);
    }
  });
});
