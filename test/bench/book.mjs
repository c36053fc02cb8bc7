import { KINDS, MADE_UP, writeAdventure } from "./adventures.mjs";
import { medianTime, reportTenfold } from "./figures.mjs";
import { measureServer } from "./servers.mjs";

const READINGS = 5;

export const title = "The Narrator's book and a look-up, in an adventure of ten times the size (medians)";

function read(kind, size, page) {
  return measureServer({ stories: writeAdventure(kind, size).folder }, async (server) => {
    const { links } = await server.post("/api/tables", { game: MADE_UP });
    return medianTime(READINGS, () => server.get(`${links.console}/${page}`));
  });
}

export async function measure() {
  for (const kind of KINDS) {
    const pages = { book: "book", ...(kind.paragraph && { "look-up": `look-up?asked=${kind.paragraph}` }) };
    for (const [name, page] of Object.entries(pages))
      await reportTenfold(`${kind.name}, ${name}`, kind.size, kind.unit, (size) => read(kind, size, page));
  }
}
