import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";
import { GAMES } from "../src/games/index.js";
import { PACKAGE_ROOT } from "../src/util/package-root.js";

const SRC = join(PACKAGE_ROOT, "src");
/** A layer may import those after it. Only the command line knows which games there are. */
const LAYERS = ["cli", "web", "studio", "simulate", "table", "storage", "catalog", "games", "ink", "engine", "util"];
const mayImport = (from, to) =>
  LAYERS.indexOf(from) <= LAYERS.indexOf(to) && (!["games", "ink"].includes(to) || ["cli", "games", to].includes(from));

const layerOf = (file) => relative(SRC, file).split(sep)[0];
const imports = readdirSync(SRC, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => join(SRC, name))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => ({ file, target })),
  );

const offending = (isWrong) => imports.filter(isWrong).map(({ file, target }) => `${relative(SRC, file)}: ${target}`);

const crosses = ({ file, target }) =>
  target.startsWith(".") && !mayImport(layerOf(file), layerOf(join(dirname(file), target)));

it("imports run one way", () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(readdirSync(SRC).toSorted()).toEqual(LAYERS.toSorted());
  expect(offending(crosses)).toEqual([]);
});

it.each([
  ["storage/store.ts", "../table/table.js"],
  ["web/app.ts", "../games/index.js"],
  ["table/table.ts", "../ink/runner.js"],
])("notices if %s imports %s", (file, target) => {
  expect(crosses({ file: join(SRC, file), target })).toBe(true);
});

it("only src/ink imports inkjs, and no game touches a file or a socket", () => {
  expect(offending(({ file, target }) => target.startsWith("inkjs") && layerOf(file) !== "ink")).toEqual([]);
  expect(
    offending(
      ({ file, target }) =>
        /^(node:(fs|http|net|os|timers)|express|ws|lowdb)|util\/fs\//.test(target) && layerOf(file) === "games",
    ),
  ).toEqual([]);
});

it("no game imports another, and only their list is imported from outside", () => {
  const gameOf = (file) => /^games[\\/]([^\\/]+)[\\/]/.exec(relative(SRC, file))?.[1];
  const intrudes = ({ file, target }) => {
    const game = target.startsWith(".") && gameOf(join(dirname(file), target));
    return game && game !== gameOf(file) && file !== join(SRC, "games", "index.ts");
  };
  expect(new Set(imports.map(({ file }) => gameOf(file)).filter(Boolean)).size).toBe(GAMES.length);
  expect(offending(intrudes)).toEqual([]);
});

it("the table and the web name no game", () => {
  // "story" and "dreamscape" are also the product's own words.
  const names = GAMES.map(({ views }) => views.folder).filter((name) => !["story", "dreamscape"].includes(name));
  const named = new RegExp(`\\b(${names.join("|")})\\b`, "i");
  const files = ["table", "web", "storage", "catalog", "simulate", "studio"].flatMap((layer) =>
    readdirSync(join(SRC, layer), { recursive: true }).flatMap((name) =>
      name.endsWith(".ts") ? join(layer, name) : [],
    ),
  );
  expect(files.filter((file) => named.test(readFileSync(join(SRC, file), "utf8")))).toEqual([]);
});

it.each(GAMES.map(({ views }) => views.folder))("%s has the parts that every game has, and no others", (game) => {
  const parts = readdirSync(join(SRC, "games", game)).filter((name) => !["queries", "studio"].includes(name));
  expect(parts.toSorted().join(" ")).toBe("bots commands content index.ts query.ts rules state.ts turn.ts views");
});
