import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { watch } from "../support/feed.js";
import { askToJoin, pageAt, seatedPair, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const KINDS = ["tv", "join", "seat"];

async function linked(kind) {
  const { server, table, ada, bram } = await seatedPair(await serve());
  const links = { tv: table.links.handout, join: table.links.join, seat: ada.link };
  const { headers } = await server.stranger().get(server.link.slice(server.origin.length));
  const cookie = headers["set-cookie"][0].split(";")[0];
  return { server, table, bram, links, link: links[kind], token: links[kind].split("/").at(-1), cookie };
}

describe.each(KINDS)("the %s link", (kind) => {
  it("opens neither the console, the API nor the console's socket", async () => {
    const { server, table, token, cookie } = await linked(kind);
    for (const key of [token, token.split("-").at(-1)]) {
      for (const headers of [{ Authorization: `Bearer ${key}` }, { Cookie: `${cookie.split("=")[0]}=${key}` }]) {
        for (const path of [`/?key=${key}`, table.links.console, `/tables/${token}`, `/api/tables/${table.id}`]) {
          await server.stranger().get(path).set(headers).expect(401);
        }
        await server.stranger().post(`/api/tables/${table.id}/desk`).set(headers).send({ free: "h2" }).expect(401);
        await expect(watch(server, `${table.links.console}/feed`, headers)).rejects.toThrow("401");
      }
    }
  });

  it("opens no other kind of link, and gains nothing from the Narrator's cookie", async () => {
    const { server, link, token, cookie } = await linked(kind);
    const posts = { tv: [], join: ["seats"], seat: ["commands", "undo", "desk"] };
    for (const headers of [{}, { Cookie: cookie }]) {
      await server
        .stranger()
        .get(link)
        .set(headers)
        .expect(200, await pageAt(server, link));
      for (const other of KINDS.filter((each) => each !== kind)) {
        const path = `/${other}/${token}`;
        await server.stranger().get(path).set(headers).expect(404);
        await expect(watch(server, `${path}/feed`, headers)).rejects.toThrow("404");
        for (const route of posts[other]) await server.stranger().post(`${path}/${route}`).set(headers).expect(404);
      }
      if (kind === "seat") await server.stranger().post(`${link}/undo`).set(headers).expect(403);
    }
  });

  it("dies with its socket when it is revoked or freed, and the others live on", async () => {
    const { server, table, bram, links, link } = await linked(kind);
    const [doomed, spared] = [await watch(server, `${link}/feed`), await watch(server, bram.feed)];
    const closed = once(doomed.socket, "close");
    await setDesk(server, table, { tv: { revoke: "handout" }, join: { revoke: "join" }, seat: { free: "h1" } }[kind]);
    await closed;
    expect(await spared.take()).toHaveLength(1);

    await server.restart();
    for (const each of KINDS)
      await server
        .stranger()
        .get(links[each])
        .expect(each === kind ? 404 : 200);
    await expect(watch(server, `${link}/feed`)).rejects.toThrow("404");
    if (kind === "join") await askToJoin(server, table, { seat: "h1" }).expect(404);
    const now = await server.table(table);
    const fresh =
      kind === "seat" ? (await sit(server, now, { seat: "h1" })).link : now.links[kind === "tv" ? "handout" : kind];
    await pageAt(server, fresh);
    await server.stranger().get(link).expect(404);
  });
});
