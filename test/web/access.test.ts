import { describe, expect, it } from "vitest";
import { WATCHDOG } from "../../src/web/render/watchdog.js";
import { watch } from "../support/feed.js";
import { KEY, serve } from "../support/server.js";
import { refusalIn } from "../support/steps.js";

const SITES = "cell friend foe road forest graveyard fountain prisoner tower cave library crystal-ball".split(" ");

async function seated() {
  const server = await serve();
  return { server, table: await server.create() };
}

async function cookieFrom(server) {
  const { headers } = await server.stranger().get(server.link.slice(server.origin.length)).expect(303);
  return headers["set-cookie"][0].split(";")[0];
}

describe("the Narrator's key", () => {
  it("is needed for the console and for every route of the API", async () => {
    const { server, table } = await seated();
    const api = `/api/tables/${table.id}`;
    const pages = ["", "/log", "/book"].map((page) => table.links.console + page);
    for (const headers of [{}, { Authorization: "Bearer wrong" }, { Authorization: "Bearer" }]) {
      for (const path of [...pages, "/api/games", "/api/tables", api, `${api}/export`]) {
        await server.stranger().get(path).set(headers).expect(401);
      }
      for (const path of ["/api/tables", "/api/tables/import", `${api}/commands`, `${api}/undo`, `${api}/redo`]) {
        const body = { revision: table.revision, command: { type: "begin" } };
        expect(refusalIn(await server.stranger().post(path).set(headers).send(body).expect(401))).toMatch(/Bearer/);
      }
    }
    await expect(watch(server, `${table.links.console}/feed`)).rejects.toThrow("401");
    expect(await server.table(table)).toEqual(table);
  });

  it("is traded by the printed link for an HttpOnly, SameSite cookie, and leaves the address bar", async () => {
    const { server, table } = await seated();
    const { headers } = await server.stranger().get(server.link.slice(server.origin.length));
    expect(headers["set-cookie"][0]).toMatch(/HttpOnly/i);
    expect(headers["set-cookie"][0]).toMatch(/SameSite=(Strict|Lax)/i);
    expect(headers.location).not.toContain(KEY);
    const Cookie = await cookieFrom(server);
    await server.restart();
    for (const path of ["/", table.links.console, "/api/tables"])
      await server.stranger().get(path).set({ Cookie }).expect(200);
    await watch(server, `${table.links.console}/feed`, { Cookie });
    await server
      .stranger()
      .get("/api/tables")
      .set({ Cookie: `${Cookie}0` })
      .expect(401);
  });

  it.each(["/", "/?key=wrong"])("is not given away at %s, which says where to find the link", async (path) => {
    const { text, headers } = await (await serve()).stranger().get(path);
    expect(text).toMatch(/link.*terminal/);
    expect(text).not.toContain(KEY);
    expect(headers["set-cookie"]).toBeUndefined();
  });
});

describe("other sites", () => {
  it.each([
    { Host: "elsewhere.example" },
    { Host: "localhost.elsewhere.example" },
    { Origin: "http://elsewhere.example" },
    { Origin: "http://127.0.0.1:1" },
    { Origin: "null" },
  ])("are refused on requests and sockets, key or no key: %o", async (headers) => {
    const { server, table } = await seated();
    const body = { revision: table.revision, command: { type: "begin" } };
    await server.post(`/api/tables/${table.id}/commands`, body).set(headers).expect(403);
    await server.get(table.links.handout).set(headers).expect(403);
    for (const feed of [table.links.feed, `${table.links.console}/feed`]) {
      await expect(watch(server, feed, { ...headers, Authorization: `Bearer ${KEY}` })).rejects.toThrow("403");
    }
    expect(await server.table(table)).toEqual(table);
  });

  it("do not include our own origin, by address or as localhost", async () => {
    const { server, table } = await seated();
    for (const Origin of [server.origin, server.origin.replace("127.0.0.1", "localhost")]) {
      const headers = { Origin, Host: new URL(Origin).host };
      await server.get("/api/tables").set(headers).expect(200);
      await watch(server, table.links.feed, headers);
    }
  });

  it("can run no script on our pages: the CSP is strict, and typed words stay text", async () => {
    const server = await serve();
    const markup = "<script>alert(1)</script><img src=x onerror=alert(1)>";
    const made = await server.create({ setup: { heroes: [{ name: markup }] } });
    const { links } = await server.act(await server.act(made, { type: "begin" }), { type: "say", text: markup });
    for (const path of ["/", links.console, `${links.console}/log`, links.handout]) {
      const { headers, text } = await server.get(path).expect(200);
      expect(headers["content-security-policy"]).toMatch(/script-src 'self' 'sha256-[\w+/=]+';/);
      expect(headers["content-security-policy"]).not.toMatch(/unsafe-|\*|upgrade-insecure-requests/);
      expect(headers["content-security-policy"]).toContain(
        `connect-src 'self' ${server.origin.replace("http", "ws")};`,
      );
      expect(headers["referrer-policy"]).toBe("same-origin");
      expect(text).toContain("alert(1)");
      expect(text.replace(`<script id="watchdog">${WATCHDOG}</script>`, "")).not.toMatch(
        /<script(?![^>]*\ssrc=)|<img src=x/,
      );
    }
  });
});

describe("a handout link", () => {
  it("opens without the key, and shows the Narrator's own browser the same page", async () => {
    const { server, table } = await seated();
    const { text } = await server.stranger().get(table.links.handout).expect(200);
    await server
      .stranger()
      .get(table.links.handout)
      .set({ Cookie: await cookieFrom(server) })
      .expect(200, text);
    expect(text).not.toContain(KEY);
  });

  it("is no key, and no link to any other table", async () => {
    const { server, table } = await seated();
    const other = await server.create();
    const { handout, feed, join } = table.links;
    const token = handout.split("/").at(-1);
    for (const key of [token, token.split("-").at(-1)]) {
      await server.stranger().get(`/api/tables/${table.id}`).auth(key, { type: "bearer" }).expect(401);
    }
    const wrong = [token.replace(table.id, other.id), table.id, token.slice(0, -1), join.split("/").at(-1)];
    for (const guess of wrong) {
      await server.get(handout.replace(token, guess)).expect(404);
      await expect(watch(server, feed.replace(token, guess))).rejects.toThrow("404");
    }
  });
});

/** Fetches a page as a stranger, with every file that it or its files name. Gives each new one's text by its path. */
async function loadAll(server, path, loaded) {
  const response = await fetch(new URL(path, server.origin));
  expect(response.status, path).toBe(200);
  const text = /font|png|jpeg|webp/.test(response.headers.get("content-type")) ? "" : await response.text();
  loaded.set(path, `${path} ${[...response.headers].join(" ")} ${text}`);
  const named = /(?:\s(?:src|href)="|url\(["']?|(?:from|import) ?\(?")(\.?\/[^"')]+)/g;
  for (const [, link] of text.matchAll(named)) {
    const { pathname } = new URL(link, server.origin + path);
    if (!loaded.has(pathname)) await loadAll(server, pathname, loaded);
  }
  return loaded;
}

describe("before the reveal, nothing that the handout loads holds a secret", () => {
  const GIVEAWAY = /.{0,30}([Dd]ream|DREAM|\bFoe\b).{0,30}/;

  it("in the briefing and the prologue, in its links, or on a dead link", async () => {
    const { server, table } = await seated();
    const { handout, feed, join } = table.links;
    const loaded = await loadAll(server, handout, new Map());
    expect([...loaded.keys()].join()).toMatch(/^(?=.*\.css)(?=.*\.js)(?=.*pictures)/);
    const tv = await watch(server, feed);
    const prologue = await server.act(table, { type: "prologue" });
    const dead = await server.stranger().get(`${handout}0`).expect(404);
    for (const text of [...loaded.values(), ...(await tv.take()), feed, join, dead.text]) {
      expect(GIVEAWAY.exec(text)?.[0]).toBeUndefined();
    }
    await server.act(prologue, { type: "reveal" });
    expect((await tv.take()).join()).toMatch(GIVEAWAY);
  });

  it("at any site, whoever is met there: no dream, no Foe and no note", async () => {
    let { server, table } = await seated();
    const tv = await watch(server, table.links.feed);
    const loaded = new Map();
    const words = (text) => text.replace(/&#?\w+;|\\n|[^a-z]/gi, "");
    for (const site of SITES) {
      for (const value of [1, 5, 9]) {
        table = await server.act(table, { type: "goto", site, value });
        await loadAll(server, table.links.handout, loaded);
        const shown = [loaded.get(table.links.handout), ...(await tv.take())].join();
        const { passage, guide } = table.view;
        expect(GIVEAWAY.exec(shown)?.[0], site).toBeUndefined();
        expect(words(shown), site).toContain(words(passage.find(({ aloud }) => aloud).text).slice(0, 20));
        const notes = [...passage, ...guide].filter(({ aloud }) => !aloud).map(({ text }) => words(text).slice(0, 60));
        expect(notes, site).not.toEqual([]);
        expect(
          notes.filter((note) => words(shown).includes(note)),
          site,
        ).toEqual([]);
      }
    }
    for (const [path, text] of loaded) expect(GIVEAWAY.exec(text)?.[0], path).toBeUndefined();
  });

  it("while an action waits: two different targets look the same", async () => {
    const server = await serve();
    const shownWith = async (ph) => {
      let table = await server.act(await server.create(), { type: "begin" });
      const tv = await watch(server, table.links.feed);
      table = await server.act(table, { type: "summon", name: "ogre", ph });
      table = await server.act(table, {
        type: "call",
        difficulty: "average",
        ability: "strength",
        against: "strength",
      });
      const page = (await server.stranger().get(table.links.handout)).text.replaceAll(table.links.handout, "");
      return { target: table.view.prompt.action.target, shown: [page, ...(await tv.take())] };
    };
    const [weak, strong] = [await shownWith(2), await shownWith(9)];
    expect(strong.target - weak.target).toBe(7);
    expect(strong.shown).toEqual(weak.shown);
  });
});
