import { describe, expect, it } from "vitest";
import { Content } from "../../../src/games/forest/content/content.js";
import { pagesOf } from "../../../src/table/paging.js";
import { catalog } from "../../support/catalog.js";
import { playersOf, Trek } from "../../support/forest.js";
import { GRANTS, ITEMS, SIDES, STATUSES } from "../../support/plain-forest.js";

// Our own Story Book. These tests hold it to its shape, and never to its words or its tuning.

const edition = catalog.edition("forest-of-fate");
const book = Content.of(edition);
const { quests, encounters, endings } = book.manifest;
const [QUESTS, ENCOUNTERS] = [Object.keys(quests), Object.keys(encounters)];
const EPIC = 4;
const [GOOD_STATUSES, BAD_STATUSES] = [0, 1].map((kind) => Object.values(STATUSES).map((pair) => pair[kind]));

const linesOf = ({ lines }, isAloud) => lines.flatMap(({ text, aloud }) => (aloud === isAloud ? [text] : []));
const isSpoken = (passage) => passage.number !== null && linesOf(passage, true).length > 0;
const readingsOf = (id) => SIDES.map((side) => book.reading(id, side, ""));
const notedIn = ({ scene }, verdict) =>
  new RegExp(`(\\w+) ${verdict}:`).exec(linesOf(scene, false).join(" "))[1].toLowerCase();
const ascending = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);

function isLegal(margin, { kind, status, item }) {
  if (margin === "met") return kind === "safe";
  if (margin === "missed") return kind === "suffer" && BAD_STATUSES.includes(status);
  return kind === "find" ? item === null || ITEMS.includes(item) : kind === "earn" && GOOD_STATUSES.includes(status);
}

describe("the Story Book", () => {
  it("has 5 quests, 36 encounters and 12 endings", () => {
    const numbers = endings.flatMap(({ all, some, one }) => [all, some, one]);
    expect([QUESTS.length, ENCOUNTERS.length, new Set(numbers).size]).toEqual([5, 36, 12]);
  });

  it("uses no paragraph number twice", () => {
    const numbers = book.paragraphs.map(({ number }) => number);
    expect(numbers).toEqual(ascending(numbers));
  });

  it("has no paragraph outside its encounters but the quests and the endings", () => {
    const named = [
      ...Object.values(quests).flatMap(({ paragraph, halfway }) => [paragraph, halfway]),
      book.manifest.nobodyHome,
      ...endings.flatMap(({ all, some, one }) => [all, some, one]),
    ];
    expect(book.paragraphs.filter(({ encounter }) => !encounter).map(({ number }) => number)).toEqual(ascending(named));
  });

  it("gives every quest and encounter a picture of its own", () => {
    const pictures = [...QUESTS, ...ENCOUNTERS].map((id) => book.pictureFor("pictures", id));
    expect(new Set(pictures.filter(Boolean)).size).toBe(5 + 36);
  });

  it("grants each artefact by one quest, and the Potion by the fifth", () => {
    const grants = Object.values(quests).map((quest) => quest.grants);
    expect(grants.toSorted()).toEqual(Object.values(GRANTS).toSorted());
  });

  it("has a use for every item as a bypass", () => {
    expect(new Set(ENCOUNTERS.map((id) => readingsOf(id)[0].bypass.item))).toEqual(new Set(ITEMS));
  });

  it("keeps the published numbers", () => {
    const { life, paths, score, statusLasts, longWay } = book.house;
    expect({ life, paths, score, statusLasts, longWay }).toEqual({
      life: 10,
      paths: { easy: [6, 9, 11, 13, 15], normal: [8, 11, 13, 16, 18], hard: [9, 12, 15, 18, 20] },
      score: { item: 5, artefact: 10 },
      statusLasts: 3,
      longWay: 1,
    });
    expect(book.ending(13, "some")).toBe(825);
  });
});

describe.each(ENCOUNTERS)("%s", (id) => {
  it("ends in a paragraph with a legal effect, by every side, skill, rank and item", () => {
    for (const { approaches, bypass } of readingsOf(id)) {
      expect([isSpoken(bypass.result.passage), bypass.result.effect]).toEqual([true, { kind: "safe" }]);
      for (const { opening, results } of approaches) {
        const wrong = Object.entries(results).filter(
          ([margin, { passage, effect }]) => !isSpoken(passage) || !isLegal(margin, effect),
        );
        expect([isSpoken(opening), wrong]).toEqual([true, []]);
        expect(new Set(Object.values(results).map(({ passage }) => passage.number)).size).toBe(3);
      }
    }
  });

  it("has no paragraph that cannot be reached", () => {
    const printed = book.paragraphs.filter(({ encounter }) => encounter === id).map(({ number }) => number);
    expect(ascending(readingsOf(id).flatMap(({ paragraphs }) => paragraphs))).toEqual(printed);
  });

  it("shows the same four skills and item from every side, and each skill has three openings", () => {
    const readings = readingsOf(id);
    const faces = readings.map(({ approaches, bypass }) =>
      [...approaches.map(({ skill }) => skill), bypass.item].join(),
    );
    const openings = [0, 1, 2, 3].map((at) => new Set(readings.map(({ approaches }) => approaches[at].opening.number)));
    expect([new Set(faces).size, openings.map(({ size }) => size)]).toEqual([1, [3, 3, 3, 3]]);
  });

  it("reads differently from each side, with a note that names the best skill and a second that can work", () => {
    const readings = readingsOf(id);
    const { best, second } = book.house.dangers[encounters[id].danger];
    expect(new Set(readings.map(({ scene }) => linesOf(scene, true).join())).size).toBe(4);
    for (const reading of readings) {
      const needOf = (verdict) => reading.approaches.find(({ skill }) => skill === notedIn(reading, verdict)).need;
      expect([needOf("is best"), needOf("can work")]).toEqual([best, second]);
      expect(Math.min(...reading.approaches.map(({ need }) => need))).toBe(best);
      expect(second).toBeLessThanOrEqual(EPIC);
    }
    for (const verdict of ["is best", "can work"])
      expect(new Set(readings.map((reading) => notedIn(reading, verdict))).size).toBe(4);
  });

  it("gives every character something of their own to notice, from every side", () => {
    for (const { notices } of readingsOf(id)) expect(new Set(Object.values(notices)).size).toBe(6);
  });

  it("writes a word whatever happens, and asks after the words of two other cards, which ask after its own", () => {
    const results = readingsOf(id).flatMap(({ approaches, bypass }) => [
      bypass.result,
      ...approaches.flatMap((approach) => Object.values(approach.results)),
    ]);
    expect(new Set(results.map(({ words }) => words.length))).toEqual(new Set([1]));
    const asksAfter = (one, other) => book.askedAt(one, book.facts(other).writes).length;
    const others = ENCOUNTERS.filter((other) => asksAfter(id, other) + asksAfter(other, id) > 0);
    expect(others.map((other) => [asksAfter(id, other), asksAfter(other, id)])).toEqual([
      [2, 2],
      [2, 2],
    ]);
  });

  it("has other words for each thread, an afterword for each, and an epitaph", () => {
    const sceneAfter = (words) => linesOf(book.reading(id, "north", "", words).scene, true).join();
    const { asks } = book.facts(id);
    expect(new Set([[], ...asks.map((word) => [word])].map(sceneAfter)).size).toBe(5);
    for (const word of asks) expect(book.coda(id, "afterword", {}, [word])).toHaveLength(1);
    expect(book.coda(id, "epitaph", { fallen: "the Thief" }, [])[0].text).toContain("the Thief");
  });

  it("fits one page of the TV at medium size, from every side", () => {
    const pages = readingsOf(id).map(({ scene }) => pagesOf(linesOf(scene, true), "medium").length);
    expect(pages).toEqual([1, 1, 1, 1]);
  });
});

describe("each ending", () => {
  const cells = endings.flatMap((row) => ["all", "some", "one"].map((who) => [row[who], who]));
  const told = (number, quest, who) => {
    const fallen = who === "all" ? "" : "the Thief";
    return linesOf(book.framed(number, { quest, survivors: "the Ranger", fallen }), true).join(" ");
  };

  it.each(cells)("%i, for %s, remembers the quest", (number, who) => {
    expect(new Set([...QUESTS, "no quest"].map((quest) => told(number, quest, who))).size).toBe(6);
  });

  it.each(cells.filter(([, who]) => who !== "all"))("%i, for %s, names who fell", (number, who) => {
    for (const quest of QUESTS) expect(told(number, quest, who)).toContain("the Thief");
  });
});

it.each(QUESTS)("the %s quest is read aloud in real play, and so is an ending", (quest) => {
  const trek = new Trek({ edition, quest, players: playersOf(["ranger", "thief", "bard"]) });
  expect([trek.handout.paragraph, trek.aloud.length > 0]).toEqual([quests[quest].paragraph, true]);
  expect(trek.continue().continue().withLife({ thief: 0 }).do({ type: "go-home" }).aloud).toContain("the Thief");
});

it("reads the quest's halfway paragraph once, by itself, with half the cards behind", () => {
  const trek = new Trek({ edition, quest: "wyrm", players: 2 }).continue();
  const read = Array.from({ length: 9 }, () => {
    const { paragraph, card } = trek.continue().handout;
    if (card) trek.do({ type: "walk-past" });
    return card ? "card" : paragraph;
  });
  expect(read).toEqual([...Array(4).fill("card"), quests.wyrm.halfway, ...Array(4).fill("card")]);
});
