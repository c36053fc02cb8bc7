import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { compileSource } from "../../src/catalog/compile.js";
import { sourcesAt } from "../../src/catalog/sources.js";
import { GAMES } from "../../src/games/index.js";
import { faultInWords } from "../../src/util/faults.js";
import { decodeText } from "../../src/util/fs/text.js";
import { run } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { MARSH } from "../support/marsh.js";
import { scratchFolder, serve } from "../support/server.js";

const in1250 = (text) => Buffer.from(text.replaceAll("ł", "\xb3"), "latin1");
const notUtf8 = (place) => expect.stringMatching(`^${place}: This file is not UTF-8.*Save it as UTF-8`);

function check(files) {
  const [source] = sourcesAt(dirname(folderWith(files, join(scratchFolder(), "tale"))));
  const { faults, warnings } = compileSource(GAMES, source);
  return [...faults, ...warnings].map(faultInWords);
}

it.each([
  ["UTF-8", Buffer.from("Północ\r\n")],
  ["UTF-8 with a mark", Buffer.from("\ufeffPółnoc\n")],
  ["UTF-16 with a mark", Buffer.from("\ufeffPółnoc\r\n", "utf16le")],
  ["big-endian UTF-16 with a mark", Buffer.from("\ufeffPółnoc\r", "utf16le").swap16()],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes, "a.ink")).toBe("Północ\n");
});

it.each([
  ["Windows-1250", in1250("North\r\nPółnoc"), 2],
  ["Windows-1252", Buffer.from("caf\xe9", "latin1"), 1],
  ["one ANSI line among UTF-8", Buffer.concat([Buffer.from("Północ\n\n"), in1250("Północ")]), 3],
  ["UTF-16 with no mark", Buffer.from("North", "utf16le"), 1],
  ["big-endian UTF-16 with no mark", Buffer.from("North", "utf16le").swap16(), 1],
  ["UTF-16 that ends in half a letter", Buffer.from("\ufeffNorth", "utf16le").subarray(0, -1), 1],
])("refuses %s, with the line and the cure", (_, bytes, line) => {
  expect(() => decodeText(bytes, "a.ink")).toThrow(expect.objectContaining({ message: notUtf8(`a.ink:${line}`) }));
});

it("names each file of an adventure that is not UTF-8", () => {
  const files = { ...MARSH, "adventure.yaml": in1250("title: Północ"), "weather.ink": in1250("\n> Północ") };
  expect(check(files)).toEqual([notUtf8("adventure.yaml:1"), notUtf8("weather.ink:2")]);
});

it("still follows the INCLUDEs of such a file, so that its parts are not taken for stories", () => {
  expect(check({ "z.ink": in1250("INCLUDE a.ink\nPółnoc"), "a.ink": "Hello." })).toEqual([notUtf8("z.ink:2")]);
});

it("warns of a letter that an editor has already lost", () => {
  expect(check({ "a.ink": "Hello.\nP\ufffdnoc\n-> END" })).toEqual([
    expect.stringMatching(/^a.ink:2: .*Type it again/),
  ]);
});

it("names a --setup file that is not UTF-8", async () => {
  const setup = join(folderWith({ "party.json": in1250('{ "heroes": [{ "name": "Północ" }] }') }), "party.json");
  const { status, stderr } = await run("simulate", "dreamscape", "--setup", setup);
  expect([status, stderr]).toEqual([1, notUtf8(".*party.json:1")]);
});

it("refuses a request that is not UTF-8", async () => {
  const { body } = await (await serve()).post("/api/games", in1250('{ "name": "Północ" }')).expect(400);
  expect(body.error.message).toBe("That request is not UTF-8. Send it as UTF-8.");
});
