import type { Library } from "../../engine/editions.js";
import { aloudIn } from "../../ink/marks.js";
import { Content } from "./content/content.js";
import { isVoting } from "./rules/votes.js";
import type { State } from "./state.js";

/** Read-only questions about a state and the edition that it is played on. */
export class Query {
  constructor(
    readonly state: State,
    readonly library: Library,
  ) {}

  get content(): Content {
    return Content.of(this.library.edition(this.state.edition));
  }

  get keepsNotes(): boolean {
    return this.state.privateNotes && this.content.data.hasMarks;
  }

  /** In a story with notes, a label may give the game away, so players see it only to vote on it. */
  get showsChoices(): boolean {
    return isVoting(this.state) || !this.keepsNotes;
  }

  /** A choice's label, for a screen. */
  worded(label: string): string {
    return ((this.keepsNotes ? aloudIn(label) : undefined) ?? label) || "Go on";
  }
}
