import { describe, expect, it } from "vitest";
import { examined, MARSH, marshWith } from "../../support/marsh.js";
import { Night } from "../../support/night.js";

const saved = (save, files = MARSH) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)]));

function expectItPlays(files) {
  const { edition, faults, warnings } = examined(files);
  expect([...faults, ...warnings]).toEqual([]);
  const night = new Night({ edition });
  expect(night.handout.title).toBe("Zoë’s Marsh");
  expect(JSON.stringify(night.handout)).toMatch(/the-picture.*#a0c070|#a0c070.*the-picture/);
  expect([night.aloud, night.notes]).toEqual(["“Mind the eels”, says a sign — by the café.", "The eels are harmless."]);
  expect(night.pick("Wade out").action).toBe("challenging Dexterity");
  expect(night.rule("success").aloud).toBe("You fish up a lantern.");
  night.pick("Shoo");
  for (let blows = 0; night.isFighting && blows < 9; blows++) night.rule("success");
  expect(night.aloud).toContain("The heron shuts her eyes.");
  expect(night.pick("Follow the dyke").aloud).toBe("It rains, but not on you. The wheel is still.");
  expect([night.handout.heading, night.modifier]).toEqual(["The Old Mill", 1]);
  expect(night.pick("Go home").status).toMatchObject({ over: true, outcome: "all home" });
}

describe("an adventure plays like the clean one", () => {
  it.each([
    ["nothing unusual", (text) => text],
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["trailing spaces", (text) => text.replaceAll("\n", " \t\u00a0\n")],
    [
      "spaces that do not break",
      (text) =>
        text.replace(/^ +|(?<=[-:>~+{=#\]]|INCLUDE|",|and) | (?=[=}[#]|and |->)/gm, (run) =>
          "\u00a0".repeat(run.length),
        ),
    ],
    ["tabs", (text) => text.replace(/^ +/gm, (run) => "\t".repeat(run.length / 2))],
    ["accents stored apart", (text) => text.normalize("NFD")],
    [
      "curly quotes",
      (text) =>
        text
          .replace(/"([^"]*)"/g, "“$1”")
          .replace(/(?<=action: )\w+ \w+|(?<=title: ).*|(?<=name: )\w[\w ]*\w/g, "“$&”"),
    ],
    ["single curly quotes", (text) => text.replace(/"([^"]*)"/g, "‘$1’")],
    ["en dashes and spaces in spans", (text) => text.replace("1-5", "1–5").replaceAll("-10", " – 10")],
    ["a colour with no quotes", (text) => text.replace('"#a0c070"', "#a0c070")],
  ])("when saved with %s", (_, save) => expectItPlays(saved(save)));

  const upper = (word) => word.toUpperCase();
  // biome-ignore format: a table
  it.each([
    ["keys and listed words in capitals", [/^ *[\w-]+:|\b(co|ph|name|lasts):|\bshe\b|journey/gm, upper]],
    ["names in capitals in ink alone", [/"(heron|lantern|old-mill|home|dry-feet|won)"/g, upper]],
    ["tags in capitals", [/# action: \w+ \w+ # seems: \w+/, upper]],
    ["the rules' own words in capitals", [/\b(hub|after_fight|fight|give|outcome|success|mishap)\b/g, upper]],
    ["a name that is worked out in capitals", ['~ give("lantern")', '~ temp it = "Lantern"\n~ give(it)'], ['go("old-mill"', 'go("Old" + " Mill"']],
    ["spaces in a site's name", [/old-mill(?!.ink)/g, "Old Mill"]],
    ["spaces and capitals in files' names", [/^old-mill.ink/, "Old Mill.INK"], [/^weather.ink/, "Weather.ink"], [/^pictures.*/, "Pictures/Wet-Road.SVG"]],
    ["names in other scripts", [/old-mill/g, "мельница"], [/lantern(?=[":])/g, "提灯"], [/heron(?=[":]| })/g, "बगुला"], [/rain\b/g, "βροχή"]],
    ["accents stored one way here and another there", [/old-mill(?=.ink|")/g, "moulin-brûlé".normalize("NFD")], [/old-mill/g, "Moulin Brûlé"], ["= rain", "= ondée"], ["> rain", "> ondée".normalize("NFD")]],
    ["rules.ink included twice", ["=== rain", "INCLUDE Rules.ink\n=== rain"]],
  ])("with %s", (_, ...swaps) => expectItPlays(marshWith(...swaps)));
});

it("keeps curly quotes in prose, even between braces", () => {
  const prose = "> {&“Halt”, (“she” says)|“Go”} {true:“on”}.\n{ stopping:\n- “Well”: no.\n- “Yes”\n}";
  const night = new Night({ edition: examined(marshWith([/> “Mind.*\n.*/, prose])).edition });
  expect([night.aloud, night.notes]).toEqual(["“Halt”, (“she” says) “on”.", "“Well”: no."]);
});
