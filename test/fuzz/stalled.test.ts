import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { watch } from "../support/feed.js";
import { itLong } from "../support/long.js";
import { serveApart } from "../support/process.js";
import { KEY } from "../support/server.js";

const MB = 1024 * 1024;
const NARRATOR = { authorization: `Bearer ${KEY}` };
const WEIGHING = ["--expose-gc", "--import", new URL("../support/weigh.mjs", import.meta.url).href];
/** What a server gains by warming up, with nobody stalled. */
const SLACK = 6 * MB;

/** A real server that can be asked how much more it holds than it did at first, and a console that reads. */
async function weighed() {
  const server = await serveApart([], ["--max-old-space-size=128", ...WEIGHING]);
  const { body: table } = await server.post("/api/tables", { game: "arena", seed: "stalled" });
  const open = () => watch(server, `${table.links.console}/feed`, NARRATOR);
  const reading = await open();
  async function holding() {
    server.child.stdin.write("\n");
    for (;;) {
      const bytes = /holding (\d+)/.exec((await once(server.child.stdout, "data")).join())?.[1];
      if (bytes) return Number(bytes);
    }
  }
  /** Each quotation mark is sent as five characters, so this pushes 100 KB to every console. */
  async function change(number) {
    const note = { text: `note ${number} ${'"'.repeat(19_900)}` };
    expect((await server.post(`/api/tables/${table.id}/desk`, { note })).status).toBe(200);
    expect((await reading.take()).some((push) => push.includes(`note ${number} `))).toBe(true);
  }
  await change(0);
  const atFirst = await holding();
  return { server, table, open, change, grown: async () => (await holding()) - atFirst };
}

function stall({ socket }) {
  socket.pause();
  const closed = new Promise((resolve) => socket.once("close", resolve));
  return {
    socket,
    /** It learns that it was dropped only by reading what is left. */
    dropped() {
      socket.resume();
      return closed;
    },
  };
}

describe("screens that stop reading", () => {
  itLong("cost 2 MB each at most and are then dropped, while another gets every change", async () => {
    const { server, open, change, grown } = await weighed();
    const stalled = [];
    for (let screen = 0; screen < 8; screen++) stalled.push(stall(await open()));
    // This is 20 MB for each, ten times what one may leave unread.
    for (let number = 1; number <= 200; number++) {
      // They answer pings unheard, so that their backlog is all that they can be dropped for.
      for (const { socket } of stalled) socket.pong();
      await change(number);
      if (number % 20 === 0) expect(await grown()).toBeLessThan(stalled.length * 2 * MB + SLACK);
    }
    expect(await grown()).toBeLessThan(SLACK);
    await Promise.all(stalled.map((screen) => screen.dropped()));
    expect(server.output.stderr).toBe("");
  });

  it.each(["ping", "send"])(
    "are dropped for a flood (%s) before it is answered, and leave nothing behind",
    async (kind) => {
      const { server, open, change, grown } = await weighed();
      const { socket, dropped } = stall(await open());
      const flood = 100_000;
      let answers = 0;
      socket.on(kind === "ping" ? "pong" : "message", () => ++answers === flood && socket.terminate());
      // It leaves in one piece, however quick the server is.
      socket._socket.cork();
      for (let frame = 0; frame < flood; frame++) socket[kind]("?".repeat(125));
      socket._socket.uncork();
      await change(1);
      expect(await grown()).toBeLessThan(SLACK);
      await dropped();
      expect(answers).toBeLessThan(flood / 100);
      expect(server.output.stderr).toBe("");
    },
  );

  it("are 32 on one link at most, which keeps out no other link, and one more gets in when one leaves", async () => {
    const { server, table, change } = await weighed();
    const join = () => watch(server, `${table.links.join}/feed`);
    const tries = await Promise.allSettled(Array.from({ length: 40 }, join));
    const stalled = tries.flatMap(({ value }) => (value ? [stall(value)] : []));
    expect(stalled).toHaveLength(32);
    await expect(join()).rejects.toThrow("413");
    await watch(server, table.links.feed);
    await change(1);
    stalled[0].socket.terminate();
    await expect.poll(() => join().then(Boolean), { timeout: 30_000 }).toBe(true);
  });
});

it("never drops a screen that reads each answer, however often it asks", async () => {
  const { socket, take } = await (await weighed()).open();
  for (let asked = 0; asked < 300; asked++) {
    socket.send("?");
    expect(await take()).toContain("{}");
  }
  expect(socket.readyState).toBe(socket.OPEN);
});
