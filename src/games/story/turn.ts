import type { Chance } from "../../engine/chance.js";
import type { Handlers } from "../../engine/commands.js";
import { COVERAGE } from "../../engine/coverage.js";
import type { World } from "../../engine/game.js";
import { Log } from "../../engine/log.js";
import type { Line } from "../../engine/story-lines.js";
import { tagValue } from "../../ink/marks.js";
import type { RunOptions } from "../../ink/runner.js";
import type { Command } from "./commands/schema.js";
import { endingIn, pictureNamed } from "./content/content.js";
import { Query } from "./query.js";
import { withoutVotes } from "./rules/votes.js";
import { isOver, type State } from "./state.js";

export type HandlersFor<Type extends Command["type"]> = Handlers<Turn, Command, Type>;

/** One command being played. The draft is a shallow copy, so handlers replace its fields and never change them. */
export class Turn extends Query {
  readonly chance: Chance;
  readonly log: Log = new Log();
  readonly isInviting: boolean;

  constructor(state: State, { chance, library, isInviting = false }: World) {
    super({ ...state }, library);
    this.chance = chance;
    this.isInviting = isInviting;
  }

  /** Runs the story to its next choice. */
  run(options: Pick<RunOptions, "from" | "go">): void {
    const { state, content, keepsNotes, log } = this;
    const passage: Line[] = [];
    // It stays unset if nothing touches the TV, which then keeps what it has.
    let shown: string[] | undefined;
    function onParts(whole: string, parts: Line[], tags: string[]): void {
      if (tagValue(tags, "clear") !== undefined) [shown, state.picture] = [[], null];
      const image = tagValue(tags.toReversed(), "image");
      if (image !== undefined) state.picture = pictureNamed(image, content.data.pictures);
      for (const line of keepsNotes ? parts : whole ? [{ text: whole, aloud: true }] : []) {
        passage.push(line);
        if (!line.aloud) continue;
        shown ??= [];
        shown.push(line.text);
      }
    }

    const { saved, choices, knot, ranOut } = content.runner.run(null, { ...options, onLine: () => undefined, onParts });
    Object.assign(state, { saved, choices, knot, ranOut, passage }, shown && { shown, said: null });
    state.turn += 1;
    state.voters = withoutVotes(state.voters);
    log.story(passage);
    for (const { path } of choices) log.reached(COVERAGE.offer, content.choiceInWords(path));
    if (!isOver(state)) return;
    log.public("The end.");
    log.reached("endings", endingIn(knot));
  }
}
