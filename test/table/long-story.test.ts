import { expect, it } from "vitest";
import { pick, tableOf } from "../support/story.js";

const ROOMS = 100;
const proseOf = (room) => Array.from({ length: 150 }, (_, word) => `w${room}x${word}`).join(" ");

it("plays a story of 15,000 words from its first to its last", async () => {
  const knots = Array.from({ length: ROOMS }, (_, room) => {
    const next = room + 1 < ROOMS ? `room${room + 1}` : "END";
    return `=== room${room} ===\n${proseOf(room)}\n+ [On] -> ${next}\n+ [Back] -> room0`;
  });
  let { server, table } = await tableOf(["-> room0", ...knots].join("\n"));
  for (let room = 0; room < ROOMS; room++) {
    expect(JSON.stringify(table.view)).toContain(proseOf(room));
    table = await pick(server, table, "On");
  }
  expect(table.over).toBe(true);
}, 120_000);
