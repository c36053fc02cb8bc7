import type { PartyRules } from "../../../engine/parties.js";
import { Content } from "../content/content.js";
import { mergeParties, partyOf } from "../queries/party.js";
import { type Party, partySchema } from "../queries/party-schema.js";
import { Query } from "../query.js";
import type { State } from "../state.js";
import { memberView } from "../views/members.js";
import { setupOf } from "../views/setup.js";
import { beginWithParty, withHeroes } from "./begin-with-party.js";
import type { Setup } from "./schema.js";

export const parties: PartyRules<Setup, State, Party> = {
  schema: partySchema,
  of: ({ dream }, library) => partyOf(new Query(dream, library)),
  merge: mergeParties,
  members: ({ members }) => members.map(memberView),
  setup: (edition, party) => setupOf(Content.of(edition), party),
  withHeroes,
  begin: beginWithParty,
};
