import { expect, it } from "vitest";
import { serve } from "../support/server.js";

it("refuses to undo to an imported step that names what the adventure lacks, and stays where it was", async () => {
  const server = await serve();
  let played = await server.create({ game: "forest-of-fate" });
  for (let moves = 0; moves < 8; moves++) played = await server.act(played, played.moves[0].command);
  const { body: exported } = await server.get(`/api/tables/${played.id}/export`);
  exported.recent.at(-2).state.quest = "picnic";
  const { body: table } = await server.post("/api/tables/import", exported).expect(201);

  const undoing = await server.post(`/api/tables/${table.id}/undo`, { revision: table.revision });
  expect(undoing.body.error).toMatchObject({ code: "damaged", message: expect.stringContaining("picnic") });
  expect(await server.table(table)).toEqual(table);
});
