import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { launch, linkOf } from "../support/cli.js";
import { watch } from "../support/feed.js";
import { scratchFolder } from "../support/server.js";

const KEY = "pears";
/** ink's parser takes twice as long for each brace, so this compiles until the time limit. */
const ENDLESS = `${"{a:".repeat(40)}b\n`;

async function start(data) {
  const server = launch(["--port", "0", "--data", data, "--no-open"], KEY);
  const { origin, port } = await linkOf(server);
  const api = (path, body) =>
    fetch(`${origin}/api/${path}`, {
      headers: { Authorization: `Bearer ${KEY}` },
      ...(body && { method: "POST", body }),
    });
  return { ...server, origin, port, api };
}

// On Windows, a signal from another process always kills outright.
it.skipIf(process.platform === "win32").each(["SIGINT", "SIGHUP"])(
  "%s stops it cleanly, with screens open, a request half sent and a compile in hand",
  async (signal) => {
    const data = scratchFolder();
    const server = await start(data);
    const table = await (await server.api("tables", JSON.stringify({ game: "dreamscape" }))).json();
    await watch(server, table.links.feed);
    const halfSent = connect(Number(server.port), "127.0.0.1").on("error", () => undefined);
    onTestFinished(() => halfSent.destroy());
    await once(halfSent, "connect");
    halfSent.write("GET / HTTP/1.1\r\n");
    const upload = server.api("games/upload?name=endless.ink", ENDLESS).then(
      ({ status }) => status,
      () => "dropped",
    );
    await expect.poll(() => readdirSync(join(data, "stories")), { timeout: 10_000 }).toHaveLength(1);

    server.child.kill(signal);
    expect(await server.ended).toMatchObject({ status: 0, stderr: "" });
    expect(await upload).toBe("dropped");
    expect(existsSync(join(data, "server.lock"))).toBe(false);

    const again = await start(data);
    expect(await (await again.api(`tables/${table.id}`)).json()).toEqual(table);
    expect(readdirSync(join(data, "stories"))).toEqual([]);
  },
);
