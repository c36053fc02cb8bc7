import { join } from "node:path";
import { Catalog } from "../../src/catalog/catalog.js";
import { dreamscape } from "../../src/games/dreamscape/index.js";
import { GAMES } from "../../src/games/index.js";
import { Night } from "./night.js";

const FAIR = join(import.meta.dirname, "../fixtures/fair");
export const fairCatalog = new Catalog(GAMES).load(FAIR);

/** Four ready-made heroes, each alone, in a small adventure that has shapes, parts, questions and a trial. */
export class Fair extends Night {
  constructor(options = {}) {
    super({ edition: fairCatalog.edition("fair"), published: false, heroes: 4, cards: "phones", ...options });
  }

  cut(hero) {
    return this.do({ type: "cut", hero });
  }

  seat(id) {
    return dreamscape.views.seat(this.state, id, this.world.library);
  }

  /** Whose phone offers this kind of thing. */
  offered(kind) {
    return this.state.dream.heroes.map(({ id }) => id).filter((id) => this.seat(id).job?.kind === kind);
  }

  without(...jobs) {
    for (const job of jobs) this.do({ type: "job", job, on: false });
    return this;
  }
}
