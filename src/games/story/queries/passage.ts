import type { Line } from "../../../engine/story-lines.js";
import { tagValue } from "../../../ink/marks.js";
import { pictureNamed } from "../content/content.js";
import { linkTo, type Styled, styled, withClasses } from "../content/html.js";
import type { Query } from "../query.js";
import type { State, StyledLine } from "../state.js";

/** By a common habit, a line that starts so is an order to a game engine. */
const FOR_AN_ENGINE = ">>>";

/** One run of the story, gathered line by line as Inky's web export would show it. */
export class Passage {
  readonly lines: StyledLine[] = [];
  /** What the run has changed of the TV. If it brings no words, the TV keeps what it has. */
  readonly tv: Partial<Pick<State, "picture" | "background" | "loop" | "clip">> = {};
  shown: StyledLine[] | undefined;
  restarts = false;
  /** A <pre> that has yet to be closed. */
  #layout: (Line & { tags: string[] }) | undefined;

  constructor(private readonly query: Query) {}

  #pictureNamed(written: string): string | null {
    return pictureNamed(written, this.query.content.data.pictures);
  }

  #add({ text, markup, image }: Styled, aloud: boolean): void {
    if (image && aloud) this.tv.picture = this.#pictureNamed(image.src);
    if (!text.trim()) return;
    const line = { text, aloud, ...(markup && { markup }) };
    this.lines.push(line);
    if (!aloud) return;
    this.shown ??= [];
    this.shown.push(line);
  }

  #addWords(line: Line, tags: string[]): void {
    if (this.#layout && this.#layout.aloud !== line.aloud) this.end();
    const text = this.#layout ? `${this.#layout.text}\n${line.text}` : line.text;
    this.#layout = { text, aloud: line.aloud, tags: [...(this.#layout?.tags ?? []), ...tags] };
    const marks = line.text.match(/<\/?pre\b/gi);
    if (marks ? marks.at(-1)?.startsWith("</") : text === line.text) this.end();
  }

  /** A loop plays until the next, and a bare AUDIOLOOP ends it. */
  #hear(once: string | undefined, loop: string | undefined): void {
    const { content, state } = this.query;
    const id = once && pictureNamed(once, content.data.sounds);
    if (id) this.tv.clip = { id, turn: state.turn };
    if (loop !== undefined) this.tv.loop = pictureNamed(loop, content.data.sounds);
  }

  note(text: string): void {
    this.end();
    this.lines.push({ text, aloud: false });
  }

  take(whole: string, parts: readonly Line[], tags: string[]): void {
    const last = (name: string): string | undefined => tagValue(tags.toReversed(), name);
    this.restarts = last("restart") === "";
    if (last("clear") !== undefined) {
      this.end();
      [this.shown, this.tv.picture] = [[], null];
    }
    const [image, background] = [last("image"), last("background")];
    if (image !== undefined) this.tv.picture = this.#pictureNamed(image);
    if (background !== undefined) this.tv.background = this.#pictureNamed(background);
    this.#hear(last("audio"), last("audioloop"));
    const lines = this.query.keepsNotes ? parts : whole ? [{ text: whole, aloud: true }] : [];
    if (whole.startsWith(FOR_AN_ENGINE) && this.query.state.privateNotes) this.note(whole);
    else for (const line of lines) this.#addWords(line, tags);
    const isHeard = !this.query.keepsNotes || (lines.length > 0 && lines.every(({ aloud }) => aloud));
    for (const link of tags.flatMap((tag) => tagValue([tag], "link") || tagValue([tag], "linkopen") || []))
      this.#add(linkTo(link), isHeard);
  }

  /** Adds whatever is still being gathered. */
  end(): void {
    if (this.#layout) this.#add(withClasses(styled(this.#layout.text), this.#layout.tags), this.#layout.aloud);
    this.#layout = undefined;
  }
}
