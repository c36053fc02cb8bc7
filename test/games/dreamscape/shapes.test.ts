import { describe, expect, it } from "vitest";
import { Content } from "../../../src/games/dreamscape/content/content.js";
import { catalog } from "../../support/catalog.js";
import { Fair, fairCatalog } from "../../support/fair.js";
import { serve } from "../../support/server.js";

const fair = Content.of(fairCatalog.edition("fair"));
const shapeFor = (night, hero) => night.cut(hero).goto("stall").view.shape;
const ring = (night) => night.pick("Ring the bell").aloud;

describe("shapes", () => {
  it.each(["a", "b", "c"])("deals none again until the others have been (seed %s)", (seed) => {
    const night = new Fair({ seed });
    const dealt = ["h1", "h2", "h3", "h4"].map((hero) => shapeFor(night, hero));
    expect(dealt.slice(0, 3).sort()).toEqual(["barrow", "booth", "tent"]);
    expect(dealt[3]).toBe(dealt[0]);
  });

  it("shows a hero who returns the shape that they knew", () => {
    const night = new Fair();
    const first = shapeFor(night, "h1");
    shapeFor(night, "h2");
    expect(shapeFor(night, "h1")).toBe(first);
  });

  it("goes on dealing in turn on the next night", () => {
    const night = new Fair();
    const seen = [shapeFor(night, "h1"), shapeFor(night, "h2")];
    expect(seen).not.toContain(shapeFor(new Fair({ earlier: night.state }), "h1"));
  });

  it("changes the words with the picture when the Narrator swaps one", () => {
    const night = new Fair().goto("stall").do({ type: "reshape", shape: "barrow" });
    night.do({ type: "reshape", kind: "seller", shape: "goose" });
    expect(night.handout).toMatchObject({
      heading: "The Barrow",
      picture: fair.pictureId("barrow.svg"),
      aloud: ["At the barrow, the goose honks."],
      faces: [{ portrait: fair.pictureId("tent.svg") }],
    });
    expect(night.view.creatures).toMatchObject([{ kind: "seller", name: "Goose", ph: 5 }]);
  });

  it.each([
    ["grey goose", "honks", "tent.svg"],
    ["dog", "waits", "nobody.svg"],
  ])("tells of a creature renamed %s as what it now is", (name, verb, portrait) => {
    const night = new Fair().do({ type: "rename", what: "creature", id: "seller", name }).goto("stall");
    expect(night.aloud).toContain(`the ${name} ${verb}`);
    expect(night.handout.faces[0].portrait).toBe(fair.pictureId(portrait));
  });

  it.each([
    [{ past: { place: "My uncle's Barge" } }, "ship"],
    [{ past: { place: "the house by the mill" }, looks: { place: "house" } }, "house"],
    [{ past: { place: "Millbrook" } }, "house"],
  ])("pictures a hero's past by the shape picked, or else by their words: %j", (sheet, shape) => {
    expect(new Fair({ heroes: [sheet] }).goto("home").view.shape).toBe(shape);
  });

  it("gives every site of the dream three, and every creature two, each with a picture of its own", () => {
    const { sites, creatures } = Content.of(catalog.edition("dreamscape")).manifest;
    const count = (entry, field) =>
      new Set(Object.values(entry.shapes).map((shape) => shape[field] ?? entry[field])).size;
    for (const site of Object.values(sites))
      expect(count(site, "picture")).toBeGreaterThanOrEqual(site.shapesBy ? 12 : 3);
    for (const kind of Object.values(creatures)) {
      expect(count(kind, "portrait")).toBeGreaterThanOrEqual(kind.shapesBy ? 12 : 2);
    }
  });
});

describe("tellings", () => {
  it("are each read once, whichever hero and whichever visit, and then the short form is", () => {
    const night = new Fair();
    const heard = [ring(night), ring(night.cut("h2")), ring(night.goto("gate")), ring(night)];
    expect(heard).toEqual(["The first ring.", "The second ring.", "Again.", "Again."]);
  });

  it("come before what the story does next, in the log", () => {
    const texts = new Fair().pick("Ring the bell").log.map(({ text }) => text);
    expect(texts.slice(-2)).toEqual(["The first ring.", "Mira has -1 shaken, at the next site"]);
  });

  it("go on from last night's, and come back to those before the short form", () => {
    const first = new Fair();
    ring(first);
    const second = new Fair({ earlier: first.state });
    expect([ring(second), ring(second), ring(second)]).toEqual(["The second ring.", "The first ring.", "Again."]);
  });

  it("are remembered by a table that follows another", async () => {
    const server = await serve({ catalog: fairCatalog });
    const rung = async (body) => {
      const table = await server.act(await server.create({ game: "fair", ...body }), { type: "begin" });
      return server.act(table, { type: "choose", choice: 0 });
    };
    const first = await rung({});
    expect((await rung({ follows: first.id })).view.aloud).toEqual(["The second ring."]);
    expect((await rung({})).view.aloud).toEqual(["The first ring."]);
  });
});

describe("a trace", () => {
  const spilt = () => new Fair().goto("stall").try("Upset the apples", "success");

  it("is found by the next hero there, and by nobody else", () => {
    const night = spilt();
    expect(night.goto("stall").aloud).not.toContain("Apples");
    expect(night.cut("h2").goto("stall").aloud).toContain("Apples lie about.");
    expect(night.cut("h3").goto("stall").aloud).not.toContain("Apples");
  });

  it("is not found until the table has heard of its deed", () => {
    const night = new Fair().goto("stall").pick("Upset the apples").cut("h2");
    night.do({ type: "decree", hero: "h1", outcome: "success" });
    expect(night.goto("stall").aloud).not.toContain("Apples");
    expect(night.cut("h1").cut("h3").goto("stall").aloud).toContain("Apples");
  });
});

it("holds a delayed penalty back until the next site, and ends it there", () => {
  const night = new Fair().pick("Ring the bell");
  const sum = () => night.pick("Heave").play("2-orbs").view.sums.join();
  expect(sum()).not.toContain("shaken");
  night.goto("gate");
  expect(sum()).toContain("shaken");
  night.goto("gate");
  expect(sum()).not.toContain("shaken");
});

it("leans toward one site by four more card values with each scene", () => {
  const night = new Fair({ length: "late" });
  const toCourt = () => {
    const hand = [1, 4, 5, 8, 9].map((value) => `${value}-swords`);
    return night
      .stack(hand)
      .pick("Move on")
      .labels.filter((label) => label.endsWith("Court")).length;
  };
  const counts = [toCourt()];
  for (const site of ["stall", "gate", "stall"]) {
    night.goto(site);
    counts.push(toCourt());
  }
  expect(counts).toEqual([0, 2, 4, 5]);
});
