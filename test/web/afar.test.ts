import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LIMITS } from "../../src/util/limits.js";
import { isOwnName } from "../../src/web/gate/own-names.js";
import { publicUrlSchema } from "../../src/web/gate/public-url.js";
import { TvCodes } from "../../src/web/gate/tv-codes.js";
import { visitorOf } from "../../src/web/gate/visitors.js";
import { watch } from "../support/feed.js";
import { ownPageAt, pageAt, seatedPair, setDesk } from "../support/seats.js";
import { KEY, serve } from "../support/server.js";

const publicUrl = "https://game.example";
const BEARER = { Authorization: `Bearer ${KEY}` };
const SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>');

/** Someone at this address, as a proxy on the laptop presents them. */
function friendOf(server, address = "203.0.113.1", more = {}) {
  const headers = { Host: "game.example", "X-Forwarded-For": address, ...more };
  return {
    get: (path) => server.stranger().get(path).set(headers),
    post: (path, body) => server.stranger().post(path).set(headers).send(body),
    watch: (path) => watch(server, path, headers),
  };
}

async function opened() {
  const server = await serve({ publicUrl });
  return { server, table: await server.create() };
}

describe("names", () => {
  it("are this machine's own, in full, short or .local, and no other", () => {
    const names = ["laptop.fritz.box", "laptop", "laptop.local", "fritz.box", "laptop.example", "other.local"];
    expect(names.filter((name) => isOwnName(name, "Laptop.fritz.box"))).toEqual(names.slice(0, 3));
  });

  it.each(["game.example", "http://game.example", "https://game.example/play", "https://me@game.example"])(
    "%s is no public URL",
    (text) => expect(publicUrlSchema.safeParse(text).success).toBe(false),
  );
});

describe("the public URL", () => {
  it("has nothing of the Narrator's, with the key or the cookie", async () => {
    const { server, table } = await opened();
    const Cookie = (await server.stranger().get(`/?key=${KEY}`)).headers["set-cookie"][0].split(";")[0];
    const { console: own } = table.links;
    for (const proof of [{}, BEARER, { Cookie }]) {
      const friend = friendOf(server, undefined, proof);
      for (const path of ["/", `/?key=${KEY}`, own, `${own}/book`, "/games/dreamscape/studio", "/api/tables", "/tv"]) {
        expect((await friend.get(path).expect(404)).headers["set-cookie"]).toBeUndefined();
      }
      await friend.post("/api/tables", { game: "dreamscape" }).expect(404);
      await expect(friend.watch(`${own}/feed`)).rejects.toThrow("404");
    }
    await friendOf(server).get(table.links.handout).set({ Origin: publicUrl }).expect(200);
    await friendOf(server).get(table.links.handout).set({ Origin: "http://game.example" }).expect(403);
  });

  it.each(["X-Forwarded-For", "Forwarded", "Via", "X-Real-IP"])("is asked of a proxy that sends %s", async (name) => {
    const { body } = await (await serve()).get("/api/tables").set(name, "203.0.113.1").expect(403);
    expect(body.error.message).toContain("--public-url");
  });

  it("takes a client's address only from a proxy on the laptop, and only the one that it added", () => {
    const addressOf = (remoteAddress, forwarded) =>
      visitorOf(
        { headers: { host: "game.example", "x-forwarded-for": forwarded }, socket: { remoteAddress } },
        { publicUrl: new URL(publicUrl) },
      ).address;
    expect(addressOf("127.0.0.1", "198.51.100.7, 203.0.113.1")).toBe("203.0.113.1");
    expect(addressOf("192.168.1.9", "203.0.113.1")).toBe("192.168.1.9");
    expect(addressOf("127.0.0.1", "2001:db8::1")).toBe(addressOf("127.0.0.1", "2001:db8::2"));
  });
});

describe("a newcomer from outside", () => {
  async function knocking() {
    const { server, table } = await opened();
    const { join } = table.links;
    const [cookie] = (await friendOf(server).get(join).expect(200)).headers["set-cookie"];
    const friend = friendOf(server, undefined, { Cookie: cookie.split(";")[0] });
    await friend.post(`${join}/knock`, { name: "<Zoe>" }).expect(200);
    const api = `/api/tables/${table.id}/newcomers`;
    const [{ id }] = (await server.get(api)).body;
    const staysOut = async (words) => {
      const { text } = await friend.get(join);
      expect(text).toContain(words);
      expect(text).not.toContain("Mira");
      await friend.post(`${join}/seats`, { seat: "h1" }).expect(403);
      await expect(friend.watch(`${join}/feed`)).rejects.toThrow("403");
    };
    return { server, table, join, cookie, friend, staysOut, answer: (letIn) => server.post(api, { id, letIn }) };
  }

  it("waits until let in, stays in through a restart, and is outside again once the seat is freed", async () => {
    const { server, table, join, cookie, friend, staysOut, answer } = await knocking();
    expect(cookie).toMatch(/; Secure/);
    await staysOut("Waiting for the Narrator");
    expect(await ownPageAt(server, table.links.console)).toContain("<b>&lt;Zoe&gt;</b> is waiting");
    await answer(true).expect(200, []);
    await friendOf(server).post(`${join}/seats`, { seat: "h1" }).expect(403);
    await friend.post(`${join}/seats`, { seat: "h1" }).expect(201);
    await setDesk(server, table, { free: "h1" });
    await staysOut("Ask to join");
    await server
      .stranger()
      .post(`${join}/seats`)
      .set({ Cookie: cookie.split(";")[0] })
      .send({ seat: "h1" })
      .expect(201);
    await server.restart();
    expect((await friend.get(join)).text).toContain("Back to your seat");
  });

  it("who is turned away cannot ask again", async () => {
    const { join, friend, staysOut, answer } = await knocking();
    await answer(false).expect(200, []);
    await friend.post(`${join}/knock`, { name: "Zoe" }).expect(200, { standing: "turned-away" });
    await staysOut("Not this time");
  });

  it("cannot fill the waiting room, which a new join link empties", async () => {
    const { server, table, join } = await knocking();
    const knock = (device, address) =>
      friendOf(server, address, { Cookie: `device=${device}` }).post(`${join}/knock`, { name: "Zed" });
    for (let device = 1; device < LIMITS.newcomersPerAddress; device++) await knock(device).expect(200);
    await knock("more").expect(429);
    await knock("more", "203.0.113.2").expect(200);
    await setDesk(server, table, { revoke: "join" });
    await server.get(`/api/tables/${table.id}/newcomers`).expect(200, []);
  });
});

describe("limits", () => {
  it("refuse an address's guesses, and never its good link or anyone else", async () => {
    const { server, table } = await opened();
    const friend = friendOf(server);
    for (let guess = 0; guess < LIMITS.wrongGuessesPerMinute; guess++) {
      // Trying one again is not another guess.
      await friend.get(`/seat/${guess}`).expect(404);
      await friend.get(`/seat/${guess}`).expect(404);
    }
    await friend.get("/seat/more").expect(429);
    await expect(friend.watch("/tv/more/feed")).rejects.toThrow("429");
    await friend.get(table.links.handout).expect(200);
    await friend.watch(table.links.feed);
    await friendOf(server, "203.0.113.2").get("/seat/more").expect(404);
  });

  it("cap an address's sockets until one closes, but let in another link's first", async () => {
    const server = await serve({ publicUrl });
    const { table, ada } = await seatedPair(server);
    const [friend, { feed }] = [friendOf(server), table.links];
    const [first] = await Promise.all(Array.from({ length: LIMITS.socketsPerAddress }, () => friend.watch(feed)));
    await expect(friend.watch(feed)).rejects.toThrow("429");
    await friendOf(server, "203.0.113.2").watch(feed);
    first.socket.close();
    await vi.waitFor(() => friend.watch(feed), 20_000);
    await friend.watch(ada.feed);
  });
});

describe("a TV's code", () => {
  it("gives the link to the TV that shows it, once the Narrator has typed it, and to nobody who saw it", async () => {
    const { server, table } = await opened();
    const ask = (body) => server.stranger().post("/tv").send(body);
    const { ticket, code } = (await ask({})).body;
    const api = `/api/tables/${table.id}/tv`;
    await server.stranger().post(api).send({ code }).expect(401);
    await ask({ ticket }).expect(200, { ticket, code });
    await server.post(api, { code: `${code.slice(0, 3)} ${code.slice(3)}` }).expect(200);
    for (const body of [{}, { code }, { ticket: code }, { ticket: `${code}00` }]) {
      expect((await ask(body)).body.link).toBeUndefined();
    }
    await ask({ ticket }).expect(200, { link: table.links.handout });
    await server.post(api, { code }).expect(404);
  });

  it("cannot be guessed at for ever", async () => {
    const { server, table } = await opened();
    const type = (code) => server.post(`/api/tables/${table.id}/tv`, { code: String(code).padStart(6, "0") });
    for (let guess = 1; guess <= LIMITS.wrongGuessesPerMinute; guess++) await type(guess).expect(404);
    await type(0).expect(429);
    await type((await server.stranger().post("/tv")).body.code).expect(200);
  });

  it("expires, and only so many are pending", () => {
    const clock = vi.spyOn(Date, "now").mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const codes = new TvCodes();
    const [{ code }] = Array.from({ length: LIMITS.tvCodesPerAddress }, () => codes.ask("one"));
    expect(() => codes.ask("one")).toThrow("Too many");
    for (let each = LIMITS.tvCodesPerAddress; each < LIMITS.tvCodes; each++) codes.ask(String(each));
    expect(() => codes.ask("another")).toThrow("Too many");
    clock.mockReturnValue(LIMITS.tvCodeMinutes * 60_000);
    expect(codes.approve(code, "/tv/link")).toBe(false);
    expect(codes.ask("one").code).toMatch(/^\d{6}$/);
  });
});

describe("a seat's scene", () => {
  it("follows the TV, holds no other link, counts as no screen, and ends with the seat", async () => {
    const server = await serve();
    const { table, ada, bram } = await seatedPair(server);
    const scene = `${ada.link}/scene`;
    await watch(server, `${bram.link}/scene/feed?seat`);
    const feed = await watch(server, `${scene}/feed?seat`);
    await server.post(`/api/tables/${table.id}/picture`, SVG).expect(200);
    await setDesk(server, table, { inviting: true });
    const page = await pageAt(server, `${scene}?seat`);
    const pushed = (await feed.take()).join();
    const picture = /\/seat\/[\w-]+\/scene\/picture\/\w+/.exec(pushed)[0];
    await server.stranger().get(picture).expect(200);
    for (const link of [table.links.handout, table.links.join, bram.link]) {
      expect(page + pushed).not.toContain(link.split("-")[1]);
    }
    const own = await ownPageAt(server, table.links.console);
    expect(own).toContain("No TV is open");
    expect(own).toContain("Join 0/2");
    await Promise.all([once(feed.socket, "close"), setDesk(server, table, { free: "h1" })]);
    for (const path of [scene, picture]) await server.stranger().get(path).expect(404);
  });
});
