import type { Library } from "../../engine/editions.js";
import { aloudIn } from "../../ink/marks.js";
import type { InkChoice } from "../../ink/runner.js";
import { Content } from "./content/content.js";
import { type Styled, styled, withClasses } from "./content/html.js";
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
  styledLabel({ label, tags }: Pick<InkChoice, "label" | "tags">): Styled {
    const { text, markup, image } = styled((this.keepsNotes ? aloudIn(label) : undefined) ?? label);
    // A tap that picks a choice must not also open a site.
    const runs = markup?.runs.map((run) => ({ text: run.text, styles: run.styles })) ?? [];
    const words = { text, ...(markup && { markup: { ...markup, runs } }) };
    return withClasses(text.trim() ? words : { text: image?.alt || "Go on" }, tags);
  }

  worded(label: string): string {
    return this.styledLabel({ label, tags: [] }).text;
  }
}
