import { describe, expect, it } from "vitest";
import { watch } from "../support/feed.js";
import { hasNginx, SOCKETS, serveBehindNginx } from "../support/nginx.js";
import { callFor, narrate, seatedPair } from "../support/seats.js";
import { KEY } from "../support/server.js";

const BEARER = { Authorization: `Bearer ${KEY}` };

describe.skipIf(!hasNginx)("behind a real nginx", () => {
  it("players' pages and sockets work over TLS, and the Narrator's are not there", async () => {
    const { server, outside } = await serveBehindNginx();
    const { table, ada } = await seatedPair(server);
    const page = await outside.get(ada.link).expect(200);
    expect(page.headers["content-security-policy"]).toContain(`connect-src 'self' wss://${outside.headers.Host};`);
    const seat = await watch(outside, ada.feed, outside.headers);
    await narrate(server, table, callFor("h1"));
    expect((await seat.take()).join()).toContain("Strength");
    const { revision, commands } = await ada.look();
    await outside
      .post(`${ada.link}/commands`)
      .set(outside.headers)
      .send({ revision, command: commands[0] })
      .expect(200);

    for (const path of ["/", "/api/tables", table.links.console]) await outside.get(path).set(BEARER).expect(404);
    const feed = `${table.links.console}/feed`;
    await expect(watch(outside, feed, { ...outside.headers, ...BEARER })).rejects.toThrow("404");
    // nginx passes on whatever Host it is given.
    const Host = `localhost:${new URL(server.origin).port}`;
    await outside
      .get("/api/tables")
      .set({ ...BEARER, Host })
      .expect(403);
  });

  it.each([
    ["its defaults", "proxy_http_version 1.0;"],
    ["its recipe for sockets", SOCKETS],
  ])("with %s, which rewrite Host, the key opens nothing and the cure is named", async (_, settings) => {
    const { outside } = await serveBehindNginx({ settings });
    const { body } = await outside.get("/api/tables").set(BEARER).expect(403);
    expect(body.error.message).toContain("proxy_set_header Host $http_host;");
  });

  it("that leaves no trace of itself, --proxy-port still tells outside from inside", async () => {
    const settings = `proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection $http_connection;`;
    const { server, outside } = await serveBehindNginx({ settings, proxyPort: 0 });
    const { links } = await server.create();
    await outside.get("/api/tables").set(BEARER).expect(404);
    await expect(watch(outside, `${links.console}/feed`, BEARER)).rejects.toThrow("404");
    await watch(outside, links.feed, outside.headers);
  });
});
