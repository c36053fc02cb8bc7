import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { launch, linkOf } from "../support/cli.js";
import { itLong } from "../support/long.js";
import { clientOf, KEY, scratchFolder } from "../support/server.js";

const docs = (name) => new URL(`../../docs/${name}`, import.meta.url);
const TUTORIAL = readFileSync(docs("writing-an-adventure.md"), "utf8");
/** A block, with the line that leads into it; or a change of one word. */
const STEP = /(?<=([^\n]*)\n\n)```(\w+)\n([\s\S]*?)\n```|In `(\S+)`, change `(\w+)` to `(\w+)`/g;
const PATIENTLY = { timeout: 40_000, interval: 100 };

/** Someone who does just what the page says, in an empty folder. */
class Reader {
  folder = scratchFolder();
  dataFolder = scratchFolder();
  unread = TUTORIAL.split(/^## /m);

  /** Does all that the next section asks, which must have this title. */
  async follow(title) {
    const section = this.unread.splice(1, 1)[0];
    expect(section.split("\n")[0]).toContain(title);
    const steps = [...section.matchAll(STEP)];
    expect(steps.filter(([step]) => step.includes("```")).length * 2).toBe(section.split("```").length - 1);
    for (const [, lead = "", language, block, file, from, to] of steps) {
      this.file = file ?? /`(\S+\/\S+)`/.exec(lead)?.[1] ?? this.file;
      if (language === "text") expect(this.printed.replaceAll("\\", "/")).toContain(block);
      else if (from) await this.#change(from, to);
      else if (language === "sh") for (const command of block.split("\n")) await this.#type(command);
      else this.#write(lead, block);
    }
  }

  async #type(command) {
    const [program, ...args] = command.split(" ");
    expect(program).toBe("dreamscape");
    if (args[0].startsWith("--")) {
      const server = launch([...args, "--port", "0", "--no-open", "--data", this.dataFolder], KEY, this.folder);
      this.api = clientOf((await linkOf(server)).origin);
      return;
    }
    const { status, stdout, stderr } = await launch(args, "", this.folder).ended;
    expect(status, stdout + stderr).toBe(this.isBroken ? 1 : 0);
    this.printed = stdout;
  }

  #edit(edit) {
    const path = join(this.folder, this.file);
    writeFileSync(path, edit(existsSync(path) ? readFileSync(path, "utf8") : ""));
  }

  #write(lead, block) {
    if (/^Save this as/.test(lead)) return this.#edit(() => `${block}\n`);
    const [, verb, start] = /(add this under|replace the line that starts with) `(.+)`:$/i.exec(lead);
    this.#edit((text) => {
      const lines = text.split("\n");
      const [line, ...others] = lines.filter((each) => each.trimStart().startsWith(start));
      expect({ isFound: line !== undefined, others }, lead).toEqual({ isFound: true, others: [] });
      return lines.with(lines.indexOf(line), /^add/i.test(verb) ? `${line}\n${block}` : block).join("\n");
    });
  }

  /** The page makes its mistake on purpose, and then mends it. The console must show it meanwhile. */
  async #change(from, to) {
    this.#edit((text) => text.replace(from, to));
    this.isBroken = !this.isBroken;
    const showsFault = async () => (await this.page(this.table.links.console)).includes("last good version");
    await vi.waitFor(async () => expect(await showsFault()).toBe(this.isBroken), PATIENTLY);
  }

  async page(path) {
    return (await this.api.get(path).expect(200)).text;
  }

  get aloud() {
    return this.table.view.passage.flatMap(({ text, aloud }) => (aloud ? [text] : [])).join("\n");
  }

  offers(label) {
    return this.table.moves.find((move) => label.test(move.label));
  }

  /** Makes the first of these moves that is on offer. */
  async press(...labels) {
    const move = labels.map((label) => this.offers(label)).find(Boolean);
    expect(move, `${labels} among ${this.table.moves.map(({ label }) => label)}`).toBeDefined();
    this.table = await this.api.act(this.table, move.command);
  }

  /** Plays the highest card whenever one is asked for, and otherwise one of these moves. */
  async playUntil(isDone, ...labels) {
    const cards = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((value) => new RegExp(`^Play the ${value} `));
    for (let moves = 0; moves < 200 && !isDone(); moves++) await this.press(/^Pay/, ...cards, ...labels);
    expect(isDone()).toBe(true);
  }

  /** Tries again until the server has noticed the save. */
  sendTo(site, words) {
    return vi.waitFor(async () => {
      this.table = await this.api.act(await this.api.table(this.table), { type: "goto", site, value: 1 });
      expect(this.aloud).toContain(words);
    }, PATIENTLY);
  }
}

itLong(
  "takes a reader from an empty folder, through a fight of their own, to an ending",
  async () => {
    const reader = new Reader();
    await reader.follow("Make one");
    reader.table = await reader.api.create({ game: "moon" });
    const screens = [await reader.page("/"), await reader.page("/games/moon")];
    await reader.press(/^Begin/);
    screens.push(await reader.page(reader.table.links.console));
    for (const [, button] of TUTORIAL.matchAll(/\*\*(.+?)\*\*/g)) expect(screens.join()).toContain(button);
    expect(reader.aloud).not.toContain("the baker");

    await reader.follow("Change a line");
    await reader.sendTo("green", "the baker");

    await reader.follow("Write a site");
    await reader.follow("Try it");
    await reader.sendTo("pond", "A pike as long as a bench");
    const tv = await reader.page(reader.table.links.handout);
    expect(tv).toContain("a second moon in the millpond");
    expect(tv).not.toContain("only the reflection");
    expect(reader.table.view.creatures).toMatchObject([{ co: 5, ph: 6, dmg: 1, def: -1 }]);
    await reader.press(/^Wade in/);
    await reader.playUntil(() => reader.aloud.includes("The ripples settle"));
    expect(reader.offers(/^Wade in/)).toBeUndefined();

    await reader.follow("Make a mistake");
    reader.table = await reader.api.table(reader.table);
    await reader.playUntil(() => reader.table.over, /^Climb a sail/, /^Take the sheep/, /^Leave on/, /^Move on/);
    expect(await reader.page(reader.table.links.console)).toContain("The moon goes home");

    await reader.follow("Let a bot play");
    await reader.follow("Other ways to start");
    expect(existsSync(join(reader.folder, "my-dream", "crystal-ball.ink"))).toBe(true);
  },
  240_000,
);

it.each(["writing-an-adventure.md", "adventure-reference.md"])("links from %s only to what is there", (page) => {
  const links = [...readFileSync(docs(page), "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)];
  expect(links).not.toEqual([]);
  for (const [, file, anchor] of links) {
    const headings = readFileSync(docs(file || page), "utf8").match(/(?<=^#+ ).*/gm) ?? [];
    const anchors = headings.map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
    if (anchor) expect(anchors).toContain(anchor);
  }
});
