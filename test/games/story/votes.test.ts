import { expect, it } from "vitest";
import { askToJoin, narrate, pageAt, sit } from "../../support/seats.js";
import { labelsOf, tableOf, textOf } from "../../support/story.js";

const FORK = "- (fork)\n+ [Left] Marsh.\n+ [Right] Moor.\n- -> fork";
const [LEFT, RIGHT] = [0, 1];

async function seated(names, setup) {
  const { server, table } = await tableOf(FORK, setup);
  const phones = [];
  for (const name of names) phones.push(await sit(server, table, { name }));
  return { server, table, phones, now: () => server.table(table) };
}

const vote = async (phone, choice) => phone.tap(await phone.look(), choice).expect(200);
const tally = ({ view }) => view.choices.map(({ voters }) => voters.length);

it("closes when all have voted, for the most votes, and is never among the Narrator's moves", async () => {
  const { server, table, phones, now } = await seated(["Ada", "Bram", "Cy"]);
  await vote(phones[0], RIGHT);
  await vote(phones[1], LEFT);
  expect([labelsOf(await now()), textOf(await now())]).toEqual([["Left", "Right"], []]);
  expect(await pageAt(server, table.links.handout)).toContain("Still to vote: Cy");
  await vote(phones[2], RIGHT);
  expect([textOf(await now()), tally(await now())]).toEqual([["Moor."], [0, 0]]);
});

it("counts two phones that vote at once", async () => {
  const { phones, now } = await seated(["Ada", "Bram", "Cy"]);
  const pages = await Promise.all(phones.map((phone) => phone.look()));
  await Promise.all([0, 1].map((each) => phones[each].tap(pages[each], LEFT).expect(200)));
  expect(tally(await now())).toEqual([2, 0]);
});

it("leaves a tie to the Narrator", async () => {
  const { server, table, phones, now } = await seated(["Ada", "Bram"]);
  await vote(phones[0], LEFT);
  await vote(phones[1], RIGHT);
  expect(await pageAt(server, table.links.handout)).toContain("A tie");
  // Votes have not changed the Narrator's moves, so the first revision still holds.
  expect(textOf(await server.act(table, table.moves[RIGHT].command))).toEqual(["Moor."]);
  expect(tally(await now())).toEqual([0, 0]);
});

it("lets a vote be changed, also after a restart, and undoes the one that closed it", async () => {
  const { server, phones, now } = await seated(["Ada", "Bram"]);
  await vote(phones[0], LEFT);
  await server.restart();
  await vote(phones[0], RIGHT);
  expect(tally(await now())).toEqual([0, 1]);
  await vote(phones[1], RIGHT);
  expect(textOf(await now())).toEqual(["Moor."]);
  expect(tally(await server.undo(await now()))).toEqual([0, 1]);
});

it("does not carry a late tap over to the next choice, though it reads the same", async () => {
  const { server, table, phones } = await seated(["Ada", "Bram"]);
  const late = await phones[0].look();
  await narrate(server, table, { type: "choose", choice: LEFT });
  await phones[0].tap(late).expect(409);
});

it("stops waiting for a voter who is removed", async () => {
  const { server, table, phones } = await seated(["Ada", "Bram"]);
  await vote(phones[0], LEFT);
  expect(textOf(await narrate(server, table, { type: "dismiss", voter: "v2" }))).toEqual(["Marsh."]);
  expect((await phones[1].look()).commands).toEqual([]);
});

it("lets a phone vote only for itself, and never pick", async () => {
  const { phones, now } = await seated(["Ada", "Bram"]);
  const [own] = (await phones[0].look()).commands;
  for (const command of [{ ...own, voter: "v2" }, (await now()).moves[0].command, { type: "restart" }]) {
    expect((await phones[0].send("commands", { command })).body.error.message).toMatch(/not one of your moves/);
  }
});

it("stays closed to a newcomer if the Narrator has said so, until it is opened", async () => {
  const { server, table, phones } = await seated(["Ada"], { voting: "closed" });
  expect((await phones[0].look()).commands).toEqual([]);
  await narrate(server, table, { type: "voting", open: true });
  expect((await phones[0].look()).commands).toHaveLength(2);
});

it("refuses a name that has joined already", async () => {
  const { server, table } = await seated(["Ada"]);
  expect((await askToJoin(server, table, { name: "ada" })).body.error.message).toMatch(/joined already/);
});

it("ends a long list of voters in a count", async () => {
  const { server, table } = await seated([..."ABCDE"].map((letter) => letter.repeat(25)));
  const listed = `Still to vote: ${"A".repeat(25)}, ${"B".repeat(25)} and 3 more<`;
  expect(await pageAt(server, table.links.handout)).toContain(listed);
});
