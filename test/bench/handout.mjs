import { report } from "./figures.mjs";
import { exportAt, stories } from "./games.mjs";
import { startOurs } from "./servers.mjs";

const SCENES = 12;
const NAMES_A_FILE = /(?:src="|href="|url\("?)(\/[^"#)]+)/g;

export const title = `The handout's first load, with fonts and picture: the heaviest of ${SCENES} scenes`;

/** A file and all that it leads to. That is every font in the style sheet, though a browser takes only those in use. */
async function gather(server, path, sizes) {
  if (sizes.has(path)) return sizes;
  const bytes = await server.get(path);
  sizes.set(path, bytes.length);
  if (/^\/(fonts|pictures)\//.test(path)) return sizes;
  for (const [, named] of String(bytes).matchAll(NAMES_A_FILE)) {
    await gather(server, new URL(named, server.origin + path).pathname, sizes);
  }
  return sizes;
}

const inKb = (sizes, under = "/") =>
  [...sizes].reduce((sum, [path, size]) => sum + (path.startsWith(under) ? size / 1024 : 0), 0);

export async function measure({ games }) {
  const server = await startOurs({ stories });
  for (const game of games) {
    const fresh = await exportAt(server, game, 0);
    const loads = [];
    for (let scene = 0; scene < SCENES; scene++) {
      const step = game.steps[Math.floor((scene * game.steps.length) / SCENES)];
      const { links } = await server.post("/api/tables/import", { ...fresh, recent: [step] });
      const sizes = await gather(server, links.handout, new Map());
      // The feed opens by sending the screen again.
      loads.push(sizes.set(links.feed, sizes.get(links.handout)));
    }
    const [heaviest] = loads.toSorted((one, other) => inKb(other) - inKb(one));
    if (inKb(heaviest, "/fonts/") === 0) throw new Error("No font was found, so the weight is wrong.");
    const parts = ["fonts", "pictures", "scripts"].map((part) => `${part} ${inKb(heaviest, `/${part}/`).toFixed(0)}`);
    report(game.name, inKb(heaviest), 300, "KB", parts.join(", "));
  }
  await server.stop();
}
