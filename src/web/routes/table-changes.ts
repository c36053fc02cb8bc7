import * as z from "zod";
import type { Sent, Table } from "../../table/table.js";
import { checked } from "../../util/input.js";

const revisionRequest = z.object({ revision: z.number().int() });
const commandRequest = revisionRequest.extend({ seen: z.number().int().optional(), command: z.unknown() });

export type TableChange = (table: Table, body: unknown, sent: Sent) => Promise<void>;

/** The routes that move a table on, which are alike for the Narrator and for a seat. */
export const STEP_ROUTES = {
  commands(table, body, sent) {
    const { revision, seen, command } = checked(commandRequest, body, "the request");
    return table.act(revision, command, { ...sent, seen });
  },
  undo: (table, body, sent) => table.undo(checked(revisionRequest, body, "the request").revision, sent),
  redo: (table, body, sent) => table.redo(checked(revisionRequest, body, "the request").revision, sent),
} satisfies Record<string, TableChange>;
