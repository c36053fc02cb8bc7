import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";
import { GAMES } from "../src/games/index.js";
import { PACKAGE_ROOT } from "../src/util/package-root.js";

const SRC = join(PACKAGE_ROOT, "src");
const MAY_IMPORT = {
  cli: ["web", "table", "core", "games"],
  web: ["table", "core"],
  table: ["core"],
  games: ["ink", "core"],
  ink: ["core"],
  core: [],
};

const layerOf = (file) => relative(SRC, file).split(sep)[0];
const imports = readdirSync(SRC, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => join(SRC, name))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => ({ file, target })),
  );

const offending = (isWrong) => imports.filter(isWrong).map(({ file, target }) => `${relative(SRC, file)}: ${target}`);

it("imports run one way", () => {
  const crosses = ({ file, target }) =>
    ![layerOf(file), ...MAY_IMPORT[layerOf(file)]].includes(layerOf(join(dirname(file), target)));
  expect(imports.length).toBeGreaterThan(100);
  expect(offending((each) => each.target.startsWith(".") && crosses(each))).toEqual([]);
});

it("only src/ink imports inkjs, and no game touches a file or a socket", () => {
  expect(offending(({ file, target }) => target.startsWith("inkjs") && layerOf(file) !== "ink")).toEqual([]);
  expect(
    offending(
      ({ file, target }) =>
        /^(node:(fs|http|net|os|timers)|express|ws|lowdb)/.test(target) && layerOf(file) === "games",
    ),
  ).toEqual([]);
});

it("no game imports another, and only the catalogue is imported from outside", () => {
  const gameOf = (file) => /^games[\\/]([^\\/]+)[\\/]/.exec(relative(SRC, file))?.[1];
  const intrudes = ({ file, target }) => {
    const game = target.startsWith(".") && gameOf(join(dirname(file), target));
    return game && game !== gameOf(file) && !file.endsWith("catalogue.ts");
  };
  expect(new Set(imports.map(({ file }) => gameOf(file)).filter(Boolean)).size).toBe(GAMES.length);
  expect(offending(intrudes)).toEqual([]);
});

it("the table and the web name no game", () => {
  // "story" and "dreamscape" are also the product's own words.
  const names = GAMES.map(({ screens }) => screens).filter((name) => !["story", "dreamscape"].includes(name));
  const named = new RegExp(`\\b(${names.join("|")})\\b`, "i");
  const files = ["table", "web"].flatMap((layer) =>
    readdirSync(join(SRC, layer), { recursive: true }).flatMap((name) =>
      name.endsWith(".ts") ? join(layer, name) : [],
    ),
  );
  expect(files.filter((file) => named.test(readFileSync(join(SRC, file), "utf8")))).toEqual([]);
});
