import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "../src/table/files.js";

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
