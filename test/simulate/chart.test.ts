import fc from "fast-check";
import { expect, it } from "vitest";
import { drawChart } from "../../src/simulate/chart/drawing.js";
import { layOut } from "../../src/simulate/chart/layout.js";

it("lays out any chart within its frame, with no box or label on another", () => {
  const node = fc.nat(7);
  const ways = fc.uniqueArray(fc.tuple(node, node), { maxLength: 20, selector: String });
  const check = (count, links) => {
    const arrows = links.filter((link) => Math.max(...link) < count).map((link) => ({ link, labelWidth: 50 }));
    const layout = layOut(Array(count).fill({ width: 150, height: 64 }), arrows);
    const things = [...layout.boxes, ...layout.arrows.map(({ label }) => ({ ...label, width: 50, height: 20 }))];
    const overlap = (a, b) =>
      Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
    expect(things.filter((one) => things.some((other) => one !== other && overlap(one, other)))).toEqual([]);
    expect(things.filter(({ x, width }) => !(x - width / 2 > -1 && x + width / 2 < layout.width + 1))).toEqual([]);
    expect(layout.arrows.map(({ path }) => path).join()).not.toMatch(/NaN|Infinity/);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 8 }), ways, check), { numRuns: 25 });
});

it("says in words what it shades, keeps names as text, and adds the ways that only play has shown", () => {
  const sites = [
    { id: "a", name: "<script>&\u0001" },
    { id: "b", name: "Pit" },
    { id: "constructor", name: "Attic" },
  ];
  const sights = { scenes: { a: 9, b: 1 }, deaths: { b: 1 }, ways: { "a -> b": 1 } };
  const svg = drawChart("</title>", { sites, ways: [] }, { runs: 2, sights });
  const chart = svg.slice(svg.indexOf('id="chart"'), svg.indexOf('id="legend"'));
  expect([...chart.matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words)).toEqual([
    "go",
    ...["&#60;script&#62;&#38;", "Start · 9 visits"].map((words) => expect.stringContaining(words)),
    ...["Pit", "1 visit", "† 1 death"],
    ...["Attic", "never visited"],
  ]);
  expect(svg).not.toMatch(/<script|<title><\/title>/);
  expect(svg).not.toContain("\u0001");
});
