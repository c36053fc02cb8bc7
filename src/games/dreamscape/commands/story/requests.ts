import { COVERAGE, wayName } from "../../../../engine/coverage.js";
import { tagValue } from "../../../../ink/marks.js";
import type { InkChoice } from "../../../../ink/runner.js";
import { named, wordFrom } from "../../../../util/input.js";
import { Refusal } from "../../../../util/refusal.js";
import { withIds } from "../../content/calls.js";
import { THE_END } from "../../content/content.js";
import { mark } from "../../content/marks.js";
import { VALUES } from "../../content/spans.js";
import { wholeNumber } from "../../content/tags.js";
import { nativeCreature } from "../../queries/creatures.js";
import { isUp } from "../../query.js";
import { parseAction } from "../../rules/actions.js";
import { STRIKES } from "../../rules/combat.js";
import type { Turn } from "../../turn.js";
import { endForAll } from "../ending.js";
import { startFight } from "../fight/start.js";
import { strikeWith } from "../fight/strikes.js";
import { die, wound } from "../harm.js";
import { arrive, drift, leadsNowhere, wake } from "../journey.js";

// ink cannot wait inside an external function. So whatever needs a card, or ends the scene, is a knot in rules.ink
// that stops at choices tagged `# rules:`. An author clicks them in Inky; here, the rules answer them.

const RESUME = { kind: "tell", choice: 0 } as const;

const REQUESTS: Record<string, (turn: Turn, first: string, second: string) => void> = {
  test: (turn, action, deed) => turn.next({ kind: "test", action: parseAction(action), deed }),
  wound: (turn, damage) => {
    turn.next({ ...RESUME });
    wound(turn, wholeNumber(damage));
  },
  strike: (turn, kind, how) => {
    turn.next({ ...RESUME });
    strikeWith(turn, nativeCreature(turn, kind), wordFrom(STRIKES, how, "a way to strike"));
  },
  fight: (turn, kind) => startFight(turn, nativeCreature(turn, kind), turn.heroStruckFirst ? "hero" : "even"),
  ambush: (turn, kind, how) =>
    startFight(turn, nativeCreature(turn, kind), wordFrom(["usual", "sneaking", "certain"], how, "a kind of ambush")),
  leave: (turn, shift) => {
    turn.scene.agenda = [{ kind: "leave", shift: wholeNumber(shift), optional: false }];
    turn.scene.fight = null;
  },
  drift: (turn) => (leadsNowhere(turn) ? endForAll(turn, THE_END) : drift(turn)),
  go: (turn, site, text) => {
    const value = wholeNumber(text);
    if (!VALUES.includes(value)) throw new Refusal("invalid", `${value} is not a card's value. Use 1 to 10.`);
    const from = turn.scene.site;
    arrive(turn, site, value, "sent");
    turn.log.reached(COVERAGE.way, wayName(from, turn.scene.site));
  },
  wake: (turn) => wake(turn, "return"),
  die: (turn) => {
    const { lastChoice } = turn.scene;
    if (lastChoice) {
      const choices = lastChoice.choices.map((each, place) =>
        place === lastChoice.made ? { ...each, fatal: true } : each,
      );
      Object.assign(turn.scene, { ink: lastChoice.ink, choices });
    }
    die(turn);
  },
  ending: (turn, ...words) => endForAll(turn, turn.content.endingCalled(words.filter(Boolean).join(", "))),
  next: (turn, first) => {
    // Round the party, from the hero after this one, until it comes back to the one who began.
    const starter = turn.party.find(({ id }) => mark("hero", id) === first) ?? turn.hero;
    const [, ...others] = turn.inTurnFrom();
    const next = others.find((hero) => hero === starter || isUp(hero)) ?? starter;
    turn.next({ kind: "tell", choice: next === starter ? 1 : 0, ...(turn.dream.together && { hero: next.id }) });
  },
};

/** Takes up the request that the story has stopped at, if it has stopped at one. */
export function takeRequest(turn: Turn, [first]: readonly InkChoice[]): boolean {
  const request = tagValue(first?.tags ?? [], "rules");
  if (request === undefined) return false;
  const [name = "", ...written] = request.split(",").map((part) => part.trim());
  const args = withIds(name, written);
  named(REQUESTS, name, "something that the rules answer")(turn, args[0] ?? "", args.slice(1).join(", "));
  return true;
}
