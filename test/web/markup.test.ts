import { describe, expect, it } from "vitest";
import { serveBets } from "../support/bets.js";
import { watch } from "../support/feed.js";
import { callFor, narrate, ownPageAt, setDesk, sit } from "../support/seats.js";
import { KEY, serve } from "../support/server.js";

// Each holds "zq", which is found only where it was typed.
const MARKUP = [
  "<img src=x onerror=zq>",
  `"><script>zq</script>`,
  "</textarea></title><zq>",
  `" onfocus="zq`,
  "' onfocus='zq",
  "[a](javascript:zq)",
];
const LIVE_HTML = /<img src=x|<script>|<zq|["'] onfocus=|=["']?javascript:/i;
const LIVE_MARKDOWN = /<|(?<!\\)[[\]]/;
const PAST = ["place", "friend", "rival", "keepsake", "foes", "crime"];

/** A live page, and each region of its first push. */
async function pagesAndPushes(server, paths) {
  const seen = [];
  for (const path of paths) {
    const [push] = await (await watch(server, `${path}/feed`, { Authorization: `Bearer ${KEY}` })).take();
    seen.push(
      [path, await ownPageAt(server, path)],
      [`${path}/feed`, Object.values(JSON.parse(push).regions).join("")],
    );
  }
  return seen;
}

function expectText(seen, save = LIVE_HTML) {
  for (const [path, text] of seen) {
    expect(text, path).toContain("zq");
    expect(text, path).not.toMatch(save);
  }
}

const fetched = (server, paths) => Promise.all(paths.map(async (path) => [path, await ownPageAt(server, path)]));
const markdownOf = (server, { id }) =>
  fetched(server, [`/api/tables/${id}/log?for=narrator`, `/api/tables/${id}/log?for=players`]);

describe.each(MARKUP)("%s", (typed) => {
  it("stays text on every screen and in the Markdown, whatever field it is typed into", async () => {
    const server = await serve();
    const sheet = { name: typed, role: typed, past: Object.fromEntries(PAST.map((field) => [field, typed])) };
    const table = await server.create({ seed: typed, setup: { heroes: [sheet], cards: "phones" } });
    const { console: own, handout, join } = table.links;
    const phone = await sit(server, table, { seat: "h1" });
    const [whisper, note] = [{ seat: "h1", text: typed }, { text: typed }];
    await setDesk(server, table, { title: typed, inviting: true, host: "h1", whisper, note });
    await setDesk(server, table, { note: whisper });

    const stages = [
      [{ type: "prologue", text: typed }],
      [
        { type: "begin" },
        { type: "rename", what: "site", id: "road", name: typed },
        { type: "rename", what: "creature", id: "peddler", name: typed },
        { type: "goto", site: "friend", value: 5 },
        { type: "goto", site: "foe", value: 5 },
        { type: "goto", site: "road", value: 1 },
        { type: "give", name: typed, weapon: 3 },
        { type: "bonus", name: typed, amount: 1 },
        { type: "summon", name: typed },
        { type: "say", text: typed },
        { ...callFor("h1"), deed: typed },
      ],
      [{ type: "fight", creature: 1 }],
      [{ type: "end", ending: "free" }, { type: "epilogue" }],
    ];
    const papers = ["log", "print/sheets", "print/scene"].map((page) => `${own}/${page}`);
    for (const commands of stages) {
      await narrate(server, table, ...commands);
      expectText(await pagesAndPushes(server, [own, handout, join, phone.link]));
      expectText(await fetched(server, ["/", ...papers]));
    }
    await setDesk(server, table, { recap: true });
    expectText(
      await fetched(server, [handout, `${own}/book`, `${own}/print/chart`, `/games/dreamscape?party=${table.id}`]),
    );
    expectText(await markdownOf(server, table), LIVE_MARKDOWN);
    await server.post(`/api/tables/${table.id}/delete`).expect(200);
    expectText(await fetched(server, ["/"]));
  });

  it("stays text as a newcomer's name", async () => {
    const { server, table } = await serveBets();
    const phone = await sit(server, table, { name: typed });
    await setDesk(server, table, { inviting: true, host: "p1" });
    const { console: own, handout, join } = table.links;
    expectText(await pagesAndPushes(server, [own, handout, join, phone.link]));
    expectText(await markdownOf(server, table), LIVE_MARKDOWN);
  });
});

describe("lines typed into a note or the Narrator's own words", () => {
  it("make no heading, list, quote, code or rule in the Markdown", async () => {
    const server = await serve();
    const table = await server.create();
    const text = ["zq", "# zq", "- zq", "+ zq", "1. zq", "> zq", "    - zq", "```zq", "zq", "===", "---"].join("\n");
    await narrate(server, table, { type: "begin" }, { type: "say", text });
    await setDesk(server, table, { note: { text } });
    expectText(await markdownOf(server, table), /^(> )? *(([#+-]|1\.|> >) zq|```|===|---)/m);
  });
});
