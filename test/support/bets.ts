import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod";
import { Catalog } from "../../src/catalog/catalog.js";
import { scratchFolder, serve } from "./server.js";

// A game that is not the dreamscape: players bet in secret, and a real die settles it.

const HORSES = ["Quince", "Juniper"];
const FACES = ["1", "2", "3", "4", "5", "6"];
const DIE = {
  parts: [FACES.map((face) => ({ value: face, label: face, key: face }))],
  names: Object.fromEntries(FACES.map((face) => [face, `a ${face}`])),
};
const PATTER = [1, 2, 3].map((call) => `Call ${call}: ${"the horses wait, ".repeat(20)}and so do you.`);
const ROLL = { label: "Roll the loaded die", command: { type: "roll" } };

const betsShown = ({ players, rolled }) => players.map(({ bet }) => (bet ? (rolled ? bet : "placed") : "none"));

const PLAYS = {
  sit: (state, { name }) => ({
    state: { ...state, players: [...state.players, { id: `p${state.players.length + 1}`, name, bet: null }] },
    log: [{ text: `${name} sat down, an easy mark`, public: `${name} sat down` }],
  }),
  bet(state, { seat, horse }) {
    const text = `${state.players.find(({ id }) => id === seat).name} bet`;
    return {
      state: { ...state, players: state.players.map((each) => (each.id === seat ? { ...each, bet: horse } : each)) },
      log: [{ text: `${text} on ${horse}`, public: text }],
    };
  },
  roll(state, _, chance) {
    const rolled = chance.ask({ prompt: "What does the die show?", showing: [], pad: DIE, doubtful: [] });
    return { state: { ...state, rolled }, log: [{ text: `The loaded die showed ${rolled}` }] };
  },
};

const bets = {
  id: "bets",
  content: {
    supplies: [],
    compile: () => ({ title: "Secret Bets", blurb: "", cover: null, content: {} }),
  },
  rules: {
    schemas: {
      setup: z.object({}),
      state: z.object({
        players: z.array(z.object({ id: z.string(), name: z.string(), bet: z.enum(HORSES).nullable() })),
        rolled: z.enum(FACES).nullable(),
      }),
      command: z.discriminatedUnion("type", [
        z.object({ type: z.literal("sit"), name: z.string() }),
        z.object({ type: z.literal("bet"), seat: z.string(), horse: z.enum(HORSES) }),
        z.object({ type: z.literal("roll") }),
      ]),
    },
    readyMade: {},
    begin: () => ({ state: { players: [], rolled: null }, log: [{ text: "Opened the book" }] }),
    play: (state, command, { chance }) => PLAYS[command.type](state, command, chance),
    moves({ players, rolled }, audience) {
      if (rolled) return [];
      const moves = players
        .filter(({ id, bet }) => !bet && (audience === "narrator" || audience.seat === id))
        .flatMap(({ id }) => HORSES.map((horse) => ({ label: horse, command: { type: "bet", seat: id, horse } })));
      return audience === "narrator" ? [ROLL, ...moves] : moves;
    },
    promptOf: ({ rolled }) => rolled,
    status: ({ rolled }) => ({ over: rolled !== null, summary: rolled ? "Settled" : "Betting" }),
  },
  seating: {
    seats: ({ players }) => players.map(({ id, name }) => ({ id, name })),
    welcome: ({ rolled }, name) => (rolled ? undefined : { type: "sit", name }),
  },
  views: {
    folder: fileURLToPath(new URL("../fixtures/bets", import.meta.url)),
    console: (state) => ({ bets: betsShown(state) }),
    handout: ({ rolled }) => ({ title: "Secret Bets", aloud: rolled ? [`The die shows ${rolled}.`] : PATTER }),
    seat: ({ players }, id) => ({ bet: players.find((each) => each.id === id).bet }),
    recap: () => ({ narrator: [], players: [] }),
  },
};

/** A server with this game alone, and an empty table of it. */
export async function serveBets() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "adventure.yaml"), "game: bets\n");
  const catalog = new Catalog([bets]).load(folder);
  const server = await serve({ catalog });
  return { server, table: await server.create({ game: [...catalog.latest.keys()][0] }) };
}
