import type { Library } from "../../engine/editions.js";
import { memoize } from "../../util/memoize.js";
import { Content } from "./content/content.js";
import { type House, titleFor } from "./content/house.js";
import type { Terrain } from "./content/maps/terrain.js";
import { scoreOf } from "./rules/chamber.js";
import type { Option } from "./rules/option.js";
import { optionsAt } from "./rules/options.js";
import type { Position } from "./rules/position.js";
import type { State } from "./state.js";

/** The moves, each screen and the next command all ask for the same options. */
const optionsOf = memoize(optionsAt, (_, position) => position);

/** A state, read together with the edition that it is played on. */
export class Query {
  constructor(
    readonly state: State,
    readonly library: Library,
  ) {}

  get content(): Content {
    return Content.of(this.library.edition(this.state.edition));
  }

  get house(): House {
    return this.content.house;
  }

  get position(): Position {
    return this.state.position;
  }

  get terrain(): Terrain {
    const { chapter } = this.position;
    return chapter === "chamber" ? this.content.chamber : this.content.terrain(this.state.maps[chapter]);
  }

  get options(): Option[] {
    return this.state.stage === "board" ? optionsOf(this.terrain, this.position) : [];
  }

  get awaitsRoll(): boolean {
    return this.state.stage === "board" && this.position.at !== null && this.position.dice.length === 0;
  }

  /** The hero's, once Bram is beaten. */
  get title(): string | undefined {
    const { chapter, fate } = this.position;
    return chapter === "chamber" && fate === "won" ? titleFor(this.house, scoreOf(this.position)) : undefined;
  }
}
