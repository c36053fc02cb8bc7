import { join } from "node:path";
import { Compiler, CompilerOptions } from "inkjs/types";
import { Catalog } from "../../src/catalog/catalog.js";
import { compileSource } from "../../src/catalog/compile.js";
import { sourcesAt } from "../../src/catalog/sources.js";
import { story } from "../../src/games/story/index.js";
import { faultInWords } from "../../src/util/faults.js";
import { folderWith } from "./folders.js";
import { scratchFolder, serve } from "./server.js";

export const svg = (name) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9" id="${name}"/>`;

/** A folder of stories that holds one, called "tale". A lone text is its tale.ink. */
export function written(files) {
  const folder = scratchFolder();
  folderWith(typeof files === "string" ? { "tale.ink": files } : files, join(folder, "tale"));
  return folder;
}

export async function serving(files) {
  const folder = written(files);
  const catalog = new Catalog([story]).load(folder);
  return { server: await serve({ catalog }), catalog, folder };
}

export async function tableOf(files, setup) {
  const served = await serving(files);
  return { ...served, table: await served.server.create({ game: "tale", setup }) };
}

export function verdictOn(files) {
  const { faults, warnings } = compileSource([story], sourcesAt(written(files))[0]);
  return { faults: faults.map(faultInWords), warnings: warnings.map(faultInWords) };
}

/** inkjs by itself, counting every visit as Inky does. */
export function directly(files) {
  const handler = { ResolveInkFilename: (name) => name, LoadInkFileContents: (name) => files[name] };
  const ink = new Compiler(files["tale.ink"], new CompilerOptions("tale.ink", [], true, null, handler)).Compile();
  ink.allowExternalFunctionFallbacks = true;
  return ink;
}

export const exported = (source) => ({ "tale.ink.json": `\uFEFF${directly({ "tale.ink": source }).ToJson()}` });

export const pick = (server, table, label) =>
  server.act(table, table.moves.find((move) => move.label === label).command);
export const textOf = ({ view }) => view.passage.map(({ text }) => text);
export const labelsOf = ({ moves }) => moves.map(({ label }) => label);
