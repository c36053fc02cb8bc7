import { medianTime, reportTenfold } from "./figures.mjs";
import { savedTables } from "./games.mjs";
import { measureServer } from "./servers.mjs";

const VISITS = 9;

export const title = "Home, with ten times the saved tables (medians)";

export async function measure({ games }) {
  await reportTenfold("the games in turn", 50, "tables", async (tables) =>
    measureServer({ data: await savedTables(games, tables) }, (server) => medianTime(VISITS, () => server.get("/"))),
  );
}
