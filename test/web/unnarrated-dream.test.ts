import { describe, expect, it } from "vitest";
import { narrate, ownPageAt, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const setup = { narrator: false, heroes: 2, cards: "phones" };

async function begun() {
  const server = await serve();
  const table = await server.create({ setup });
  const [host, other] = [await sit(server, table, { seat: "h1" }), await sit(server, table, { seat: "h2" })];
  const goOn = (phone) => phone.send("commands", { command: { type: "go-on" } });
  expect((await goOn(other)).status).toBe(422);
  for (const phone of [host, other]) expect((await goOn(phone)).status).toBe(200);
  return { server, table, host, other, goOn };
}

describe("a dream with no Narrator, at a real table", () => {
  it("takes none of the Narrator's commands from a seat, and no move for another hero", async () => {
    const { host, other } = await begun();
    const refused = [
      [host, { type: "choose", hero: "h1", choice: 0 }],
      [host, { type: "narrator", present: true }],
      [other, { type: "pick", hero: "h1", option: 0 }],
      [other, { type: "halt" }],
    ];
    for (const [phone, command] of refused) expect((await phone.send("commands", { command })).status).toBe(422);
    expect((await host.send("commands", { command: { type: "pick", hero: "h1", option: 0 } })).status).toBe(200);
  });

  it("shows on the laptop no note that a Narrator would have, and keeps the book shut", async () => {
    const { server, table, host } = await begun();
    await narrate(server, table, { type: "goto", site: "crystal-ball", value: 1 });
    const path = table.links.console;
    const paths = [path, `${path}/log`, `${path}/recap`, `/api${path}`, `/api${path}/log?for=narrator`];
    const pages = await Promise.all(paths.map((each) => ownPageAt(server, each)));
    for (const shut of [`${path}/book`, `${path}/print/chart`, `${host.link}/book`]) {
      expect((await server.get(shut)).ok).toBe(false);
    }
    const { view } = await narrate(server, table, { type: "narrator", present: true });
    const [words] = view.notes[0].match(/[a-z ]{20,}/);
    expect(await ownPageAt(server, `${path}/log`)).toContain(words);
    for (const page of pages) expect(page).not.toContain(words);
  });

  it("gives the reveal, a journal and the book once it is over", async () => {
    const { server, table, host, goOn } = await begun();
    await narrate(server, table, ...["h1", "h2"].map((hero) => ({ type: "end", hero, ending: "captive" })));
    await goOn(host);
    expect((await host.look()).html).toMatch(/id="journal".*id="book".*what became of/s);
    expect((await server.stranger().get(`${host.link}/book`).expect(200)).text).toContain("Crystal Ball");
  });
});
