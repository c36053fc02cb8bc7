import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { launch, linkOf, run } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { itLong } from "../support/long.js";
import { scratchFolder, serve } from "../support/server.js";

async function start(data, key) {
  const server = launch(["--port", "0", "--data", data, "--no-open"], key);
  const { kill } = server;
  const link = await linkOf(server);
  const api = (path, given, body) =>
    fetch(`${link.origin}/api/${path}`, {
      headers: { Authorization: `Bearer ${given}` },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
  return { link, api, kill };
}

function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
}

describe("dreamscape", () => {
  it("names its options, its commands and the key in --help", async () => {
    const { status, stdout } = await run("--help");
    expect(status).toBe(0);
    for (const word of ["--port", "--data", "--stories", "--lan", "--no-open", "simulate", "DREAMSCAPE_KEY"]) {
      expect(stdout).toContain(word);
    }
  });

  it("prints the package's version", async () => {
    const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
    expect(await run("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  it("says that a port is busy, and how to choose another", async () => {
    const { port } = new URL((await serve()).origin);
    const result = await run("--port", port, "--data", scratchFolder(), "--no-open");
    expectRefusal(result, new RegExp(`${port} is already in use.*--port \\d+`));
  });

  it("refuses a saves folder that another process is serving", async () => {
    const { dataFolder } = await serve();
    expectRefusal(await run("--port", "0", "--data", dataFolder, "--no-open"), /already using.*--data/);
  });

  it("takes the Narrator's key from DREAMSCAPE_KEY, and prints a link on the loopback that works", async () => {
    const { link, api } = await start(scratchFolder(), "pears&plums+1");
    expect(["127.0.0.1", "localhost"]).toContain(link.hostname);
    expect((await api("games", "pears&plums+1")).status).toBe(200);
    expect((await api("games", "pears")).status).toBe(401);
    expect((await fetch(link, { redirect: "manual" })).headers.get("set-cookie")).toMatch(/HttpOnly/);
  });

  it.runIf(process.platform === "linux")("says so when the launcher finds no browser", async () => {
    // With no desktop, xdg-open runs only the program that BROWSER names.
    const noDesktop = { XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "", BROWSER: "false" };
    for (const [name, value] of Object.entries(noDesktop)) vi.stubEnv(name, value);
    onTestFinished(() => vi.unstubAllEnvs());
    const { output } = launch(["--port", "0", "--data", scratchFolder()]);
    await expect.poll(() => output.stderr, { timeout: 20_000 }).toContain("No browser could be opened");
  });

  it("prints the fault in an adventure of the Narrator's, once it has compiled", async () => {
    const stories = folderWith({ "tide.ink": "It turns.\n-> nowhere\n" });
    const { output } = launch(["--port", "0", "--data", scratchFolder(), "--no-open", "--stories", stories]);
    await expect.poll(() => output.stderr, { timeout: 20_000 }).toMatch(/tide cannot be played.*\ntide\.ink:2/);
  });

  it.each(["18.20.8", "20.9.0", "20.18.3"])("asks for Node 20.19 when a clone is started under %s", (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    const ready = fileURLToPath(new URL("../../scripts/ready.mjs", import.meta.url));
    const result = spawnSync(process.execPath, ["--import", pretend, ready], { encoding: "utf8" });
    expectRefusal(result, /needs Node 20\.19 or later/);
  });

  it("makes a key on the first run, and keeps it and every acknowledged step through a kill", async () => {
    const data = scratchFolder();
    const first = await start(data);
    const key = first.link.searchParams.get("key");
    expect(key.length).toBeGreaterThanOrEqual(20);
    const { id, revision } = await (await first.api("tables", key, { game: "dreamscape" })).json();
    const table = await (
      await first.api(`tables/${id}/commands`, key, { revision, command: { type: "begin" } })
    ).json();
    await first.kill();
    const second = await start(data);
    expect(await (await second.api(`tables/${id}`, key)).json()).toEqual({ ...table, id });
  });
});

describe("dreamscape simulate", () => {
  function setupFile(text) {
    const file = join(scratchFolder(), "party.json");
    writeFileSync(file, text);
    return file;
  }

  itLong("prints only JSON with --json, and the same for the same seed", async () => {
    const setup = setupFile('{ "heroes": 1, "length": "short" }');
    const simulate = (seed) => run("simulate", "dreamscape", "--runs", "3", "--seed", seed, "--setup", setup, "--json");
    const [first, again, other] = await Promise.all(["pears", "pears", "plums"].map(simulate));
    const report = JSON.parse(first.stdout);
    expect(first.status).toBe(0);
    expect(report).toMatchObject({ runs: 3, stuck: 0 });
    expect(Object.values(report.outcomes).reduce((sum, count) => sum + count)).toBe(3);
    expect(again.stdout).toBe(first.stdout);
    expect(JSON.parse(other.stdout)).not.toEqual(report);
  });

  it.each([
    ["is not JSON", "heroes: 3", /party\.json is not valid JSON\. Write the set-up/],
    ["has too many heroes", '{ "heroes": 7 }', /party\.json.*heroes.*at most 6/],
    ["has a misspelt length", '{ "length": "shrot" }', /Did you mean "short"/],
  ])("refuses a --setup file that %s", async (_, text, message) => {
    expectRefusal(await run("simulate", "dreamscape", "--runs", "1", "--setup", setupFile(text)), message);
  });

  it("refuses a --setup file that is not there", async () => {
    expectRefusal(await run("simulate", "dreamscape", "--setup", "nobody.json"), /^nobody\.json is not there\. Give/);
  });

  itLong("plays the Forest with the bot that is asked for", async () => {
    const simulate = (...bot) => run("simulate", "forest-of-fate", "--runs", "4", "--json", ...bot);
    const [guesser, reader] = await Promise.all([simulate("--bot", "guesser"), simulate()]);
    expect(guesser.status).toBe(0);
    expect(JSON.parse(guesser.stdout)).toMatchObject({ runs: 4, stuck: 0 });
    expect(JSON.parse(guesser.stdout)).not.toEqual(JSON.parse(reader.stdout));
  });

  it("refuses a bot that the game does not have", async () => {
    const result = await run("simulate", "forest-of-fate", "--bot", "guessr");
    expectRefusal(result, /"guessr" is not .*bot.*Did you mean "guesser"\?/);
  });

  it("suggests the game that was meant", async () => {
    expectRefusal(await run("simulate", "dreamscap"), /"dreamscap" is not a game\. Did you mean "dreamscape"\?/);
  });
});
