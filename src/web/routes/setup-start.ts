import * as z from "zod";
import type { Edition } from "../../engine/editions.js";
import { partyIdOf } from "../../table/party/party.js";
import type { PartyRecorder } from "../../table/party/recorder.js";
import type { Tables } from "../../table/tables.js";
import { checked } from "../../util/input.js";

const addressSchema = z.object({ party: z.string().optional(), after: z.string().optional() });

interface SetupStart {
  view: object;
  follows: string | undefined;
  /** What the form is to send back of its address. */
  party: z.infer<typeof addressSchema>;
}

/** The table of a party's last game, if its TV and phones have not gone on to another. */
async function lastTableOf(tables: Tables, { parties }: PartyRecorder, id: string): Promise<string | undefined> {
  const last = (await parties.get(id)).games.at(-1);
  const table = last && (await tables.get(last.table).catch(() => undefined));
  return table && partyIdOf(table) === id && !table.save.next ? table.id : undefined;
}

/** What a set-up page starts from: the ready-made heroes, or the party or the table that its address names. */
export async function setupStart(
  tables: Tables,
  recorder: PartyRecorder,
  edition: Edition,
  query: unknown,
): Promise<SetupStart> {
  const game = tables.catalog.game(edition.game);
  const address = checked(addressSchema, query, "the address");
  const { party: id, after } = address;
  if (id === undefined) return { view: game.views.setup(edition), follows: undefined, party: {} };
  const table = game.parties && !tables.has(id) ? undefined : await tables.get(id);
  if (!game.parties || (table && table.game !== game)) {
    const view = game.views.setup(edition, table?.game === game ? table.state : undefined);
    return { view, follows: table?.id, party: {} };
  }
  const view = game.parties.setup(edition, (await recorder.handover(id, after)).party);
  return { view, follows: table?.id ?? (await lastTableOf(tables, recorder, id)), party: address };
}
