import type { Request, Response } from "express";
import type { Table } from "../../table/table.js";
import { labelsOf } from "../../table/undo-labels.js";
import { linksOf } from "../links.js";

/** A table as the API gives it to the Narrator. */
export function tableJson(table: Table): object {
  const { revision, over, adventure, seed, summary, title } = table.save;
  return {
    id: table.id,
    game: adventure,
    seed,
    revision,
    over,
    summary,
    title,
    ...labelsOf(table),
    question: table.question?.prompt ?? null,
    moves: table.moves().map(({ label, command }) => ({ label, command })),
    view: table.consoleView(),
    links: linksOf(table),
  };
}

/** Answers a change. The console is sent its screen anyway, and asks for no more than the revision. */
export function sendTable(request: Request, response: Response, table: Table): void {
  response.json(request.get("Prefer") === "return=minimal" ? { revision: table.save.revision } : tableJson(table));
}
