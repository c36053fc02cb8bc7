import { describe, expect, it } from "vitest";
import { directly, exported, labelsOf, pick, serving, tableOf, textOf } from "../../support/story.js";

const STORIES = {
  "includes, stitches and a weave": {
    "tale.ink": "INCLUDE parts/mill.ink\nThe lane forks.\n-> mill.door",
    "parts/mill.ink": `=== mill ===
= door
* (knock) Knock[.] twice.
  * * "Anyone in?"[] you call.
  * * [Wait] You wait.
  - - Flour sifts down.
* Go round the back.
- (yard) {knock: A shutter opens.|Nobody has heard.}
* [Climb] -> loft
* [Crawl] -> loft
= loft
Sacks, after {yard} yard.
* [Sleep] -> END`,
  },
  "glue and diverts in a line": `We ran <>
-> on
=== on ===
downhill -> further
=== further ===
<>, all {further} of us.
+ [Again] Up, and <>
  -> on
+ Stop
  <> dead.
  -> on`,
  "tunnels with arguments": `-> day
=== day ===
Morning. -> meal("eggs", 2) -> meal("soup", 1) ->
-> night(-> day)
=== meal(dish, count) ===
~ temp left = count - 1
* [Eat the {dish}] {left} left. -> wash ->
+ [Skip the {dish}]
- ->->
=== wash ===
+ [Scrub] ->->
=== night(-> next) ===
Dark.
-> next`,
  threads: `-> fair
=== fair ===
<- stall("pies", -> fair)
<- stall("hats", -> fair)
The fair, visit {fair}.
+ [Stroll] -> fair
=== stall(ware, -> back) ===
Someone cries {ware}.
+ [Buy {ware}] You own {ware}. -> back`,
  lists: `LIST kit = (rope), lamp, (chalk), salt
LIST mood = calm, wary, wild
VAR lost = ()
-> pack
=== pack ===
{kit}: {LIST_COUNT(kit)}, lacking {LIST_INVERT(kit)}, of {LIST_ALL(kit)}. Lost: {lost}. {LIST_RANDOM(LIST_ALL(mood))}
+ {kit !? lamp} [Take the lamp]
  ~ kit += lamp
+ {kit} [Drop the {LIST_MIN(kit)}]
  ~ lost += LIST_MIN(kit)
  ~ kit -= LIST_MIN(kit)
+ [Drop it all]
  ~ kit = ()
- -> pack`,
  "functions, references, numbers and a fallback": `EXTERNAL toll(n)
CONST FEE = 2
VAR purse = 20
VAR weight = 1.5
VAR name = "Wren"
-> gate
=== gate ===
{name} has {purse}, weighs {weight / 4} and is {rich()}. {fact(4)} {purse / 3} {purse mod 3}
+ [Pay {toll(FEE)}]
  ~ spend(purse, toll(FEE))
  ~ weight = weight + 0.5
  ~ name = name + "!"
- -> gate
=== function toll(n) ===
~ return n * 2
=== function spend(ref from, sum) ===
~ from -= sum
=== function fact(n) ===
{ n <= 1:
  ~ return 1
}
~ return n * fact(n - 1)
=== function rich() ===
{ purse > 10:
  rich
- else:
  poor
}`,
  "sequences, shuffles and RANDOM": `-> bell
=== bell ===
{One|Two|Many} {&tick|tock} {!first|second} {~ash|elm|oak|yew} {RANDOM(1, 1000000)}
{ shuffle once:
- Rooks.
- Gulls.
}
+ [Ring {~high|low}] -> bell
+ [Reseed]
  ~ SEED_RANDOM(RANDOM(1, 99))
  -> bell`,
  "turns, read counts, fallback choices and tags": `-> well
=== well ===
Turn {TURNS()}, visit {well}, {TURNS_SINCE(-> drank)} since, {READ_COUNT(-> drank)}. # mood: dry
* (drank) [Drink # sound: gulp] Cold.
* [Shout {CHOICE_COUNT()}] An echo.
* {drank} [Spit] Rude.
+ -> dusk
- -> well
=== dusk ===
Dusk falls.
+ {TURNS() < 5} [Linger] -> well
+ -> END`,
};

const MOST_CHOICES = 6;

function onwards(ink) {
  const passage = [];
  while (ink.canContinue) passage.push({ text: ink.Continue().trim(), aloud: true });
  const labels = ink.currentChoices.map(({ text }) => text.trim());
  const tags = ink.currentChoices.map((choice) => choice.tags ?? []);
  return { passage: passage.filter(({ text }) => text), labels, tags, over: labels.length === 0 };
}

const seenAt = (table) => ({
  passage: table.view.passage,
  labels: labelsOf(table),
  tags: table.view.choices.map(({ tags }) => tags),
  over: table.over,
});

async function playBoth(files, source) {
  const { server, catalog, table: first } = await tableOf(files);
  const ink = directly(source);
  ink.state.storySeed = first.view.seed;
  let [table, expected, turn] = [first, onwards(ink), 0];
  expect(seenAt(table)).toEqual(expected);
  for (; turn < MOST_CHOICES && !table.over; turn++) {
    const choice = turn % table.moves.length;
    table = await server.undo(await server.act(table, table.moves.at(-1).command));
    // A new process would not have the story warm, either.
    const held = catalog.editions.find(catalog.latest.get("tale").hash);
    held.edition = { ...held.edition };
    await server.restart();
    table = await server.table(table);
    expect(seenAt(table)).toEqual(expected);

    table = await server.act(table, table.moves[choice].command);
    ink.ChooseChoiceIndex(choice);
    expected = onwards(ink);
    expect(seenAt(table)).toEqual(expected);
  }
  expect(turn).toBeGreaterThan(2);
}

describe("a table tells what inkjs does, through an undo and a restart at every choice", () => {
  it.each(Object.entries(STORIES))("with %s", (_, story) =>
    playBoth(story, typeof story === "string" ? { "tale.ink": story } : story),
  );

  it.each(["lists", "sequences, shuffles and RANDOM"])("from Inky's export, with %s", (name) =>
    playBoth(exported(STORIES[name]), { "tale.ink": STORIES[name] }),
  );
});

describe("the end", () => {
  it.each([
    ["before its first choice", "It rained.", ["It rained."]],
    ["with no text at all", "-> END", []],
    ["by running out", "-> lane\n=== lane ===\nIt rained.", ["It rained."]],
    ["by running out in a tunnel", "-> lane ->\nDry.\n=== lane ===\nIt rained.", ["It rained."]],
  ])("may come %s", async (_, source, text) => {
    const { table } = await tableOf(source);
    expect([table.over, table.moves, textOf(table)]).toEqual([true, [], text]);
  });
});

describe("a story that goes wrong", () => {
  const TRAPS = `VAR word = "ab"
VAR nowhere = 0
-> hub
=== hub ===
+ [spin] -> spin
+ [chatter] -> chatter
+ [glue] -> glued
+ [recur] {deeper()} -> hub
+ [burrow] -> burrow
+ [fray] -> fray
+ [swell] -> swell
+ [stray] -> nowhere
+ [rest] Quiet. -> hub
=== spin ===
~ nowhere = 0
-> spin
=== chatter ===
More.
-> chatter
=== glued ===
and <>
-> glued
=== function deeper() ===
~ return deeper()
=== burrow ===
-> burrow ->
-> hub
=== fray ===
<- fray
-> DONE
=== swell ===
~ word = word + word
-> swell`;

  it("refuses the move, names the cause, and plays on", async () => {
    const { server, table } = await tableOf(TRAPS);
    for (const [label, cause] of Object.entries({
      spin: /^tale\.ink stopped in spin: .*steps.*endless loop/,
      chatter: /10000 lines.*endless loop/,
      glue: /in glued: .*one line.*endless loop/,
      recur: /in deeper: .*runaway recursion/,
      burrow: /runaway recursion/,
      fray: /threads.*runaway recursion/,
      swell: /characters.*endless loop/,
      stray: /in hub: Tried to divert.*nowhere/,
    })) {
      const { command } = table.moves.find((move) => move.label === label);
      const { body } = await server.post(`/api/tables/${table.id}/commands`, { revision: table.revision, command });
      expect(body.error.message).toMatch(cause);
    }
    expect(textOf(await pick(server, table, "rest"))).toEqual(["Quiet."]);
  });

  it("makes no table if it never reaches its first choice", async () => {
    const { server } = await serving("-> spin\n=== spin ===\nRound.\n-> spin");
    expect((await server.post("/api/tables", { game: "tale" })).body.error.message).toMatch(/endless loop/);
    expect((await server.get("/api/tables")).body).toEqual([]);
  });
});
