import { describe, expect, it } from "vitest";
import { styled } from "../../../src/games/story/content/html.js";
import { story } from "../../../src/games/story/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { narrate, ownPageAt, pageAt, setDesk, sit } from "../../support/seats.js";
import { directly, labelsOf, pick, serving, svg, tableOf, textOf, verdictOn } from "../../support/story.js";

async function playing(files, setup) {
  const { server, table } = await tableOf(files, setup);
  const send = (command) =>
    server.table(table).then(({ revision }) => server.post(`/api/tables/${table.id}/commands`, { revision, command }));
  return { server, table, send, tv: () => pageAt(server, table.links.handout) };
}

describe("HTML in a story", () => {
  it.each([
    ["Salt&nbsp;&amp; rope &mdash; &#65;", "Salt\u00a0& rope — A"],
    ["One<br>two<BR/>three", "One\ntwo\nthree"],
    ['<p class="x">Hi <span style="color:red">there</span></p>', "Hi there"],
    ["Safe<script>alert(1)</script><style>p{}</style>", "Safe"],
    ["3 < 4, <Press Enter>, R&D and <sigh>", "3 < 4, <Press Enter>, R&D and <sigh>"],
    ["Press <A>, then <Input name>", "Press <A>, then <Input name>"],
    ['A<span style="display: none">B</span><details><summary>C</summary>D</details><b hidden>E</b>', "A"],
    ["<table><tr><td>HP</td><td>10</td></tr></table><ul><li>Rope</li></ul>", "HP 10 \n• Rope"],
    ["&lt;i&gt; is italic", "<i> is italic"],
  ])("reads %s as plain words", (html, text) => {
    expect(styled(html).text).toBe(text);
  });

  it("is shown in the text and the choices of every screen, and the log and the API have plain words", async () => {
    const { server, table, tv } = await playing("It says <em>keep <b>out</b></em>.\n* [Go <i>in</i>] -> END");
    const phone = await sit(server, table, { name: "Ada" });
    for (const html of [await tv(), (await phone.look()).html, await ownPageAt(server, table.links.console)]) {
      expect(html).toContain("<i>keep </i><b><i>out</i></b>.");
      expect(html).toContain("Go <i>in</i>");
    }
    expect([textOf(table), labelsOf(table)]).toEqual([["It says keep out."], ["Go in"]]);
  });

  it("makes no link of a choice, and words one that is only a picture", async () => {
    const { table, tv } = await playing(
      'Hi.\n* [<a href="https:\\/\\/e.invalid">Credits</a>] -> END\n* [<img src="a.png" alt="Left door">] -> END',
    );
    expect([labelsOf(table), (await tv()).includes("e.invalid")]).toEqual([["Credits", "Left door"], false]);
  });

  it("can run nothing and fetch nothing", async () => {
    const { tv } = await playing(
      `<b onclick="x()">A</b><a href="javascript:x()">B</a><img src="y" onerror="x()"><svg onload="x()">\n<a href='https:\\/\\/e.invalid/"onfocus="x()'>C</a>\n* [On] -> END`,
    );
    const [words] = /<section class="aloud.*?<\/section>/s.exec(await tv());
    expect(words).toContain("<b>A</b>B");
    expect(words).not.toMatch(/onclick|javascript|onerror|onload|"onfocus|<img|<svg/);
  });

  it("stays text in what a Narrator or a player types", async () => {
    const { server, table, tv } = await playing("<i>Hi</i>\n* [On] -> END");
    await sit(server, table, { name: "<i>Ada</i>" });
    await narrate(server, table, { type: "say", text: "<b>Mine</b> &amp; mine" });
    expect(await tv()).toMatch(/&lt;b&gt;Mine&lt;\/b&gt; &amp;amp; mine.*&lt;i&gt;Ada/s);
  });

  it("keeps its style across the TV's pages", async () => {
    const { server, table, tv } = await playing(
      `First. <i>${"The tide comes in. ".repeat(40)}Last.</i>\n* [On] -> END`,
    );
    await setDesk(server, table, { page: 2 });
    expect(await tv()).toMatch(/<i>The tide[^<]*Last\.<\/i>/);
  });

  it.each([["<pre>+--+<br>I..I<br>+--+</pre>"], ["<pre>\n\\+--+\nI..I\n\\+--+\n</pre>"]])(
    "keeps the rows of %j",
    async (map) => {
      const { tv } = await playing(`${map}\nAfter.\n* [On] -> END`);
      expect((await tv()).replace(/<\/?span[^>]*>/g, (tag) => (tag.includes("fixed") ? "[" : ""))).toContain(
        "<p>[+--+\nI..I\n+--+</p><p>After.",
      );
    },
  );
});

describe("Inky's tags", () => {
  it("show a picture named with %20, a background that outlasts CLEAR, and a class", async () => {
    const files = {
      "tale.ink":
        "# BACKGROUND: moor.svg\n# IMAGE: old%20mill/big%20wheel.svg\nWind. # CLASS: end\n* [On]\n# CLEAR\nStill.\n-> END",
      "moor.svg": svg("moor"),
      "old mill/big wheel.svg": svg("wheel"),
    };
    expect(verdictOn(files)).toEqual({ faults: [], warnings: [] });
    const { server, table, tv } = await playing(files);
    expect(await tv()).toMatch(/class="backdrop background".*ink-end">Wind.*class="plate"/s);
    await pick(server, table, "On");
    expect(
      [/backdrop background/, /class="plate"/].map(
        (
          (html) => (pattern) =>
            pattern.test(html)
        )(await tv()),
      ),
    ).toEqual([true, false]);
  });

  it.each(["LINK", "LINKOPEN"])("show a %s as a link, and a script's address as words", async (tag) => {
    const { tv } = await playing(`Bye. # ${tag}: https:\\/\\/e.invalid/a\nOh. # ${tag}: javascript:x()\n-> END`);
    expect([...(await tv()).matchAll(/<a href="([^"]*)"/g)].map(([, href]) => href)).toEqual(["https://e.invalid/a"]);
  });

  const COINS = "VAR coins = 0\n- (gate) You have {coins}.\n+ [Take]\n~ coins++\n-> gate\n+ [Again]\n# RESTART\n-> END";

  it("start the story afresh on RESTART, which is the end of a bot's game", async () => {
    const { server, table } = await playing(COINS);
    const again = await pick(server, await pick(server, table, "Take"), "Again");
    expect([again.over, again.view.shown]).toEqual([false, ["You have 0."]]);
    const { catalog } = await serving(COINS);
    expect(runOnce(story, catalog.edition("tale"), story.rules.readyMade, "a").outcome).toBeDefined();
  });

  it("refuse a RESTART that comes before any choice", async () => {
    const { server } = await serving("Hi. # RESTART\n-> END");
    expect((await server.post("/api/tables", { game: "tale" }).expect(422)).body.error.message).toMatch(/RESTART/);
  });

  it("show an UNCLICKABLE choice, which nobody can pick", async () => {
    const { server, table, tv, send } = await playing(
      "Locked.\n* [Use the key # UNCLICKABLE] -> END\n* [Knock] -> END",
    );
    const { commands } = await (await sit(server, table, { name: "Ada" })).look();
    expect([labelsOf(table), commands.map(({ choice }) => choice)]).toEqual([["Knock"], [1]]);
    expect(await tv()).toContain("Use the key");
    expect((await send({ type: "choose", choice: 0 })).status).toBe(422);
  });
});

it("plays the export's story.js as data, beside the scripts that come with it", async () => {
  const json = directly({ "tale.ink": "A gull.\n* [Wave] -> END" }).ToJson();
  const { table } = await playing({ "story.js": `\uFEFFvar storyContent = ${json};\r\n`, "main.js": "throw 1" });
  expect(textOf(table)).toEqual(["A gull."]);
  expect(verdictOn({ "story.js": "var storyContent = process.exit(1);" }).faults).toEqual([
    expect.stringMatching(/cannot open/),
  ]);
});

it("keeps a line for another engine off the TV, and the prose on it", async () => {
  const { table } = await playing("The lamp.\n>>> SOUND bell\nThe door.\n* [On] -> END");
  expect([table.view.shown, textOf(table)[1]]).toEqual([["The lamp.", "The door."], ">>> SOUND bell"]);
});

it("plays a passage of 1,100 lines", async () => {
  const { table } = await playing("VAR n = 0\n- (again)\n~ n++\nMile {n}.\n{n < 1100: -> again}\n* [Rest] -> END");
  expect([textOf(table).length, labelsOf(table)]).toEqual([1100, ["Rest"]]);
});

describe("a function for another engine", () => {
  it("does nothing if its result is not used, and tells the Narrator alone, once", async () => {
    const { table, tv } = await playing('EXTERNAL chime(name)\nQuiet.\n~ chime("brass")\nIt rings.\n* [On] -> END');
    expect(textOf(table)).toEqual(["Quiet.", expect.stringMatching(/^chime\("brass"\).*did nothing/), "It rings."]);
    expect(await tv()).not.toContain("chime");
  });

  it("asks the Narrator for each result that is needed, through a restart, and logs each line once", async () => {
    const source = "EXTERNAL roll(n)\nEXTERNAL name()\nYou throw.\n{roll(6) > 3: High|Low}.\n* [Call {name()}] -> END";
    const { server, table, tv } = await playing(source);
    expect([table.over, table.view.asking.call, textOf(table)]).toEqual([false, "roll(6)", ["You throw."]]);
    expect(await tv()).not.toContain("roll");
    await narrate(server, table, { type: "return", value: 5 });
    await server.restart();
    const after = await narrate(server, table, { type: "return", value: "Bo" });
    expect([textOf(after), labelsOf(after)]).toEqual([["You throw.", "High."], ["Call Bo"]]);
    expect((await ownPageAt(server, `/api/tables/${table.id}/log`)).match(/You throw|High/g)).toEqual([
      "You throw",
      "High",
    ]);
  });
});

it("opens a vote only on the page that asks the question", async () => {
  const { server, table, tv } = await playing(`${"The tide comes in. ".repeat(40)}\n* [Swim] -> END\n* [Wade] -> END`);
  const phone = await sit(server, table, { name: "Ada" });
  const vote = { command: { type: "vote", voter: "v1", choice: 0, turn: 1 } };
  expect([(await phone.look()).commands, (await tv()).includes("Swim")]).toEqual([[], false]);
  expect((await phone.send("commands", vote)).ok).toBe(false);
  await setDesk(server, table, { page: 2 });
  expect(await tv()).toContain("Swim");
  expect((await phone.send("commands", vote)).ok).toBe(true);
});
