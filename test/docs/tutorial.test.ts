import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { launch } from "../support/cli.js";
import { scratchFolder } from "../support/server.js";
import { startStudio, stepsOf, wordsIn } from "../support/studio.js";

const GUIDE = readFileSync(new URL("../../docs/writing-an-adventure.md", import.meta.url), "utf8");
const blockOf = (language) => new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``).exec(GUIDE)[1];

it("the guide's site plays, and each button that it names is there", async () => {
  const studio = await startStudio("blank");
  const { server } = studio;
  const table = await server.act(await server.create({ game: "Mine" }), { type: "say", text: "A heron." });
  await studio.type("crossroads.ink", /.*/s, blockOf("ink"));
  const { regions, marks } = await studio.review();
  const pages = await Promise.all(["/", "/games/Mine/studio", table.links.console].map((path) => server.get(path)));
  const shown = wordsIn([...Object.values(regions), ...pages.map(({ text }) => text)].join());
  for (const [, button] of GUIDE.matchAll(/\*\*(.+?)\*\*/g)) expect(shown).toContain(button);

  for (const { list, about } of marks) await studio.edit({ type: "add", list, name: about, isUsed: true });
  const played = await studio.review({ scene: "crossroads", steps: stepsOf(["Search the reeds", "success"]) });
  expect([played.marks, wordsIn(played.tv[0])]).toEqual([[], expect.stringContaining("Mira finds a landing net.")]);
});

it("the guide's commands work in an empty folder", async () => {
  const folder = scratchFolder();
  let printed = "";
  for (const command of blockOf("sh").trim().split("\n")) {
    const { status, stdout, stderr } = await launch(command.split(" ").slice(1), "", folder).ended;
    expect(status, stdout + stderr).toBe(0);
    printed += stdout;
  }
  expect(printed).toMatch(/moon: no faults.*20 games, 0 stuck/s);
});
