import type { Chance } from "../../../engine/chance.js";
import type { Bot } from "../../../engine/game.js";
import { sentences } from "../../../util/english.js";
import { isRunningLong } from "../commands/ending.js";
import { cutMoves, movesOf } from "../commands/moves.js";
import type { Command } from "../commands/schema.js";
import { memoizeByStory } from "../commands/story/choices-seen.js";
import { openOffers } from "../commands/unnarrated/moves.js";
import { rulingDue } from "../commands/unnarrated/rulings.js";
import type { Content } from "../content/content.js";
import { scoreOf } from "../queries/hero.js";
import { Query } from "../query.js";
import type { State } from "../state.js";
import { hasAnEnding } from "./coverage.js";
import { Explorer } from "./explorer.js";
import { knowledgeOf } from "./knowledge.js";
import { Player } from "./player.js";
import { waitingMove } from "./waiting.js";

const hasHintsAt = memoizeByStory((_, json) => /"#","\^\s*seems\s*:/i.test(json));

/** A Player cannot read, and goes by `# seems:` tags. They are no guide unless every site has some. */
function isHinted(content: Content): boolean {
  return Object.keys(content.manifest.sites).every((site) => hasHintsAt(content, site));
}

/** In a party, an action goes to whoever is best at it. */
function handOver(query: Query): Command | undefined {
  const { task, scene, hero } = query;
  const action = task?.kind === "choice" && scene.choices.find(({ label }) => label === task.label)?.action;
  if (!action || scene.fight) return undefined;
  return cutMoves(query)
    .map(({ command }) => command)
    .find((cut) => scoreOf(query.allyOr(cut.hero), action.ability) > scoreOf(hero, action.ability));
}

/** The players make every move. Their Narrator does one thing, and calls dawn when the console suggests it. */
function rulingFor(query: Query): Command | undefined {
  if (!query.dream.narrator) return rulingDue(query) && { type: "go-on" };
  return isRunningLong(query) ? { type: "dawn" } : undefined;
}

function botOf(chance: Chance, followsHints: (content: Content) => boolean): Bot<State, Command> {
  let players: Player | Explorer | undefined;
  let deadEnd: string | undefined;
  return {
    choose({ dream }, library) {
      const query = new Query(dream, library);
      const ruling = rulingFor(query);
      if (ruling) return ruling;
      const aside = waitingMove(query, chance) ?? (dream.together ? handOver(query) : undefined);
      if (aside) return aside;
      players ??= followsHints(query.content) ? new Player(chance) : new Explorer(chance);
      const command =
        players instanceof Player ? players.choose(knowledgeOf(query)) : players.choose(knowledgeOf(query), query);
      if (command.type === "goto") deadEnd = query.scene.site;
      return command;
    },
    whyEndless({ dream }, library) {
      const causes = [
        !hasAnEnding(new Query(dream, library).content) && 'No site has an ending: add -> ending("its-name") to one.',
        deadEnd && `At ${deadEnd} there was no choice and no way on.`,
      ];
      return sentences(...causes);
    },
  };
}

function randomBot(chance: Chance): Bot<State, Command> {
  return {
    choose({ dream }, library) {
      const query = new Query(dream, library);
      const moves = dream.narrator ? movesOf : openOffers;
      return rulingFor(query) ?? waitingMove(query, chance) ?? chance.pick(moves(query)).command;
    },
  };
}

export const BOTS: Record<"sensible" | "explorer" | "random", (chance: Chance) => Bot<State, Command>> = {
  sensible: (chance) => botOf(chance, isHinted),
  explorer: (chance) => botOf(chance, () => false),
  random: randomBot,
};
