import { describe, expect, it } from "vitest";
import { Fair, fairCatalog } from "../../support/fair.js";
import { Night } from "../../support/night.js";
import { narrate, pageAt, setDesk, sit } from "../../support/seats.js";
import { serve } from "../../support/server.js";

it("shows every phone the scene that the TV has", () => {
  const night = new Fair().goto("stall");
  const { heading: title, picture, aloud } = night.handout;
  expect(night.seat("h3")).toMatchObject({ standing: "Mira has the scene.", scene: { title, picture, aloud } });
});

it("offers the cut at a cliffhanger, to whoever has waited longest", () => {
  const night = new Fair().cut("h2").cut("h4").cut("h1").goto("stall").pick("Upset the apples");
  expect(night.view.cut).toMatchObject({ label: "Cut to Kesh", due: false });
  expect(night.rule("success").view.cut).toMatchObject({ due: true, isCliffhanger: true });
  expect(night.view.tabs.filter(({ hasWaitedLongest }) => hasWaitedLongest)).toMatchObject([{ name: "Kesh" }]);
});

describe("a part", () => {
  it("goes to whoever has waited longest, and a question to another", () => {
    // Tobin was asked about the first scene.
    const night = new Fair().goto("stall");
    expect([night.offered("part"), night.offered("question")]).toEqual([["h3"], ["h4"]]);
    expect(night.view.waiting.part).toMatchObject({ player: "Kesh", card: { number: 1, manner: "Hoarse." } });
  });

  it("brings its twist to the same player, once the table has heard it", () => {
    const night = new Fair().goto("stall").pick("Upset the apples").cut("h2");
    night.do({ type: "decree", hero: "h1", outcome: "success" });
    expect(JSON.stringify(night.seat("h3"))).not.toContain("Furious");
    expect(night.cut("h1").seat("h3").job.card.manner).toBe("Furious.");
  });

  it("passes over a player for whom parts are switched off", () => {
    const night = new Fair().do({ type: "job", job: "part", player: "h3", on: false }).goto("stall");
    expect(night.offered("part")).toEqual(["h4"]);
    expect(night.without("part").offered("part")).toEqual([]);
  });

  it("goes to a freed hero's player too", () => {
    const night = new Fair({ heroes: 2 }).goto("court").try("Beg", "success").cut("h2").goto("stall");
    expect(night.offered("part")).toEqual(["h1"]);
  });
});

describe("a question", () => {
  it("is read out as it was typed, once the Narrator takes it", () => {
    const text = "a <b>{hat}</b>, upside down";
    const night = new Fair().do({ type: "suggest", hero: "h2", about: "h1", text });
    expect([night.aloud, night.seat("h2").job]).toEqual(["A gate.", null]);
    expect(night.do({ type: "dress", hero: "h2" }).handout.aloud[1]).toBe(text);
    expect(night.offers("Ring the bell")).toBe(true);
  });

  it("is not put until the table has heard the scene", () => {
    const night = new Fair().do({ type: "goto", hero: "h4", site: "stall", value: 1 });
    expect([night.offered("question"), night.offered("part")]).toEqual([["h2"], []]);
  });

  it.each([4, 6])("leaves none of %i players idle for more than two scenes", (heroes) => {
    const night = new Fair({ heroes });
    const asked = [];
    for (let scene = 0; scene < 12; scene++) asked.push(night.goto("gate").offered("question"));
    for (let first = 0; first + 3 <= asked.length; first++) {
      expect(new Set(asked.slice(first, first + 3).flat()).size).toBe(heroes - 1);
    }
  });

  it("takes a line of their own only from the player who was asked", async () => {
    const server = await serve({ catalog: fairCatalog });
    const table = await server.create({ game: "fair" });
    const [asked, other] = [await sit(server, table, { seat: "h2" }), await sit(server, table, { seat: "h3" })];
    await narrate(server, table, { type: "begin" });
    const answer = async (phone) => {
      const command = { type: "suggest", hero: "h2", about: "h1", text: "A glove" };
      const { revision } = await phone.look();
      return (await server.stranger().post(`${phone.link}/commands`).send({ revision, command })).ok;
    };
    expect([await answer(other), await answer(asked)]).toEqual([false, true]);
    expect((await server.table(table)).view.waiting.questions).toMatchObject([{ name: "Tobin", answer: "A glove" }]);
  });
});

describe("a knock on the wall", () => {
  const HAND = ["3-swords", "4-orbs"];
  const heaving = (options) => new Fair(options).without("question").cut("h2").stack(HAND).cut("h1").pick("Heave");
  const knock = (night, card) => night.do({ type: "knock", hero: "h2", card });

  it.each([
    ["4-orbs", 1],
    ["3-swords", 2],
  ])("with the %s adds %i to Strength, and is heard in the scene", (card, amount) => {
    const night = knock(heaving(), card);
    expect([night.aloud, night.seat("h2").hand.length]).toEqual(["Somebody knocks.", 1]);
    expect(night.play("1-orbs").view.sums.join()).toContain(`= ${7 + 1 + amount} against 8`);
  });

  it("is one to an action, and one between two of a hero's scenes, when they draw again", () => {
    const night = heaving().do({ type: "heal", hero: "h2", cards: 1 });
    expect(night.offered("knock")).toEqual(["h2", "h3", "h4"]);
    expect(knock(night, "4-orbs").offered("knock")).toEqual([]);
    expect(night.rule("failure").pick("Heave").offered("knock")).toEqual(["h3", "h4"]);
    expect(night.cut("h2").hero.hand).toHaveLength(3);
    expect(night.cut("h1").offered("knock")).toContain("h2");
  });

  it("is never made with a last card, nor By the book", () => {
    const night = new Fair().without("question").cut("h2").stack(["4-orbs"]).cut("h1").pick("Heave");
    expect(() => knock(night, "4-orbs")).toThrow("cannot knock");
    expect(heaving({ length: "book" }).offered("knock")).toEqual([]);
  });

  it("turns up the top card for a freed hero, once each time round the table", () => {
    const night = new Fair({ heroes: 2 }).without("question").cut("h2").goto("court").try("Beg", "success").cut("h1");
    knock(night.stack(HAND, ["9-swords"]).pick("Heave"));
    expect(night.scene.agenda[0].knock).toBe(2);
    expect(night.rule("failure").pick("Heave").offered("knock")).toEqual([]);
    expect(night.goto("gate").pick("Heave").offered("knock")).toEqual(["h2"]);
  });
});

describe("a trial", () => {
  const tried = (options) => new Fair(options).goto("stall").pick("Be kind").goto("court");
  /** Mira has Presence 7 and Spirit 5, and a 1 of Orbs is trump for neither. */
  const change = (night, plea, score) =>
    Number(/= (\d+) against/.exec(night.pick(plea).play("1-orbs").view.sums.join())[1]) - score - 1;

  it("names three deeds, the weightiest first", () => {
    const night = new Fair().goto("stall").try("Upset", "success").pick("Be kind").goto("court");
    expect(night.handout.aloud).toEqual(["The court sits.", "You spilt them.", "Kind C.", "Kind D."]);
  });

  it("gives a plea 1 for each deed of its kind, to at most 3, and nothing for another kind", () => {
    expect(change(tried(), "Beg", 7)).toBe(3);
    expect(change(tried(), "Defy", 5)).toBe(0);
    expect(change(new Fair().goto("stall").try("Upset", "success").goto("court"), "Beg", 7)).toBe(-1);
  });

  it("hears each witness once, and lets them move the plea by at most 2", () => {
    const night = tried();
    expect(night.offered("evidence")).toEqual(["h2", "h3", "h4"]);
    for (const hero of ["h2", "h3", "h4"]) night.do({ type: "testify", hero, side: "against" });
    expect(() => night.do({ type: "testify", hero: "h2", side: "for" })).toThrow("no evidence");
    expect(change(night, "Defy", 5)).toBe(-2);
  });

  it("changes no odds By the book", () => {
    const night = tried({ length: "book" }).do({ type: "testify", hero: "h2", side: "for" });
    expect(night.aloud).toContain("Kind C.");
    expect(change(night, "Beg", 7)).toBe(0);
  });

  it("ends in an epilogue that recalls the hero's deeds, and then where they went", () => {
    const night = new Fair().goto("stall").try("Upset", "success").goto("court").try("Beg", "success");
    expect(night.do({ type: "epilogue" }).handout.aloud).toEqual([
      "Mira wakes.",
      "You smell apples.",
      "You remember a stall.",
      "The end.",
    ]);
  });
});

describe("improvising", () => {
  it("offers the site's own details, less those that have been read", () => {
    const night = new Fair().goto("stall");
    expect(night.view.ideas.details).toEqual(["A wasp.", "A flag.", "A puddle."]);
    expect(night.do({ type: "say", text: "A flag." }).view.ideas.details).toEqual(["A wasp.", "A puddle.", "A drum."]);
  });

  it("brings a creature in with any portrait, or the neutral one", () => {
    const night = new Fair().goto("stall").do({ type: "reshape", kind: "seller", shape: "goose" });
    night.do({ type: "summon", name: "gander", portrait: "tent.svg" }).do({ type: "summon", name: "a juggler" });
    const [goose, gander, juggler] = night.handout.faces.map(({ portrait }) => portrait);
    expect([gander === goose, juggler === goose, night.view.ideas.strangers]).toEqual([true, false, []]);
    expect(() => night.do({ type: "summon", name: "imp", portrait: "../x.svg" })).toThrow("not a picture");
  });
});

describe("a journal", () => {
  async function played() {
    const server = await serve({ catalog: fairCatalog });
    const table = await server.create({ game: "fair", setup: { heroes: 2 } });
    const phone = await sit(server, table, { seat: "h1" });
    await setDesk(server, table, { note: { text: "A secret note." } });
    await narrate(
      server,
      table,
      { type: "begin" },
      { type: "goto", site: "stall", value: 1 },
      { type: "say", text: "<script>A wasp</script>" },
      { type: "cut", hero: "h2" },
      { type: "choose", choice: 0 },
      { type: "end", ending: "free" },
    );
    return { server, table, path: `${phone.link}/journal` };
  }
  const END = [
    { type: "cut", hero: "h1" },
    { type: "end", ending: "free" },
  ];

  it("is one page of the hero's own scenes, with its pictures inside and no note", async () => {
    const { server, table, path } = await played();
    await narrate(server, table, ...END, { type: "epilogue", hero: "h1" }, { type: "epilogue", hero: "h2" });
    const page = await pageAt(server, path);
    expect(page).toMatch(/Mira&#39;s night.*A gate\..*data:image\/svg\+xml;base64.*&lt;script&gt;A wasp.*Mira wakes/s);
    expect(page).not.toMatch(/first ring|Tobin|secret note|it is locked|(src|href)="(?!data:)/);
    expect((await server.get(`/api/tables/${table.id}/journal/h1`).expect(200)).text).toBe(page);
  });

  it("waits for the night to end, and holds no epilogue that has not been shown", async () => {
    const { server, table, path } = await played();
    await server.stranger().get(path).expect(404);
    await narrate(server, table, ...END);
    await setDesk(server, table, { hold: true });
    await narrate(server, table, { type: "epilogue", hero: "h1" });
    expect(await pageAt(server, path)).not.toContain("Mira wakes");
    await setDesk(server, table, { hold: false });
    expect(await pageAt(server, path)).toContain("Mira wakes");
  });
});

describe("a job that is over", () => {
  it("is taken back when the part's creature falls", () => {
    const night = new Fair().goto("stall");
    expect(night.do({ type: "change", creature: 0, presence: "gone" }).offered("part")).toEqual([]);
  });

  it("is taken back when the night ends", () => {
    const night = new Fair({ heroes: 2 }).do({ type: "end", hero: "h2", ending: "free" }).goto("stall");
    expect(night.offered("part")).toEqual(["h2"]);
    expect(night.do({ type: "end", ending: "free" }).seat("h2").job).toBeNull();
  });

  it("takes no evidence after the verdict", () => {
    const night = new Night({ heroes: 2 }).goto("crystal-ball").pick("Lay hands").waive();
    night.try("mind on it", "success").waive();
    expect(night.view.waiting.witnesses).toHaveLength(1);
    expect(night.try("own up", "failure").view.waiting.witnesses).toEqual([]);
  });
});

it("keeps a knock for the next action, if the hero thinks better of this one", () => {
  const night = new Fair({ cards: "real" }).pick("Heave").do({ type: "knock", hero: "h3", suited: true });
  night.do({ type: "back" }).pick("Heave");
  expect([night.hero.boons, night.view.waiting.knocks]).toMatchObject([[{ actions: 2, lasts: "action" }], []]);
});

it("offers no knock on a phone whose own card is due", () => {
  const night = new Fair().without("question").pick("Heave").cut("h2").pick("Heave");
  expect(night.seat("h1")).toMatchObject({ job: null, isActive: true });
  expect(night.seat("h3").job.kind).toBe("knock");
});

it("gives the Master one shape for the whole night", () => {
  const night = new Night({ heroes: 3, published: false }).do({ type: "dawn" });
  expect(new Set(night.state.dream.heroes.map(({ shapes }) => shapes["creature master"])).size).toBe(1);
});
