import type { Chance } from "../../../engine/chance.js";
import type { Bot } from "../../../engine/game.js";
import { sentences } from "../../../util/english.js";
import type { Adventure } from "../adventure/adventure.js";
import type { Command } from "../commands.js";
import { isRunningLong } from "../ending.js";
import { Here } from "../here.js";
import { scoreOf } from "../hero.js";
import { cutMoves } from "../moves.js";
import type { State } from "../state.js";
import { hasAnEnding } from "./atlas.js";
import { Explorer } from "./explorer.js";
import { Player } from "./player.js";
import { sightOf } from "./sight.js";
import { perStory } from "./survey.js";

const hasHintsAt = perStory((_, json) => /"#","\^\s*seems\s*:/i.test(json));

/** A Player cannot read, and goes by `# seems:` tags. They are no guide unless every site has some. */
function isHinted(adventure: Adventure): boolean {
  return Object.keys(adventure.manifest.sites).every((site) => hasHintsAt(adventure, site));
}

/** In a party, an action goes to whoever is best at it. */
function handOver(here: Here): Command | undefined {
  const { task, scene, hero } = here;
  const action = task?.kind === "choice" && scene.choices.find(({ label }) => label === task.label)?.action;
  if (!action || scene.fight) return undefined;
  return cutMoves(here)
    .map(({ command }) => command)
    .find((cut) => scoreOf(here.allyOr(cut.hero), action.ability) > scoreOf(hero, action.ability));
}

function botOf(chance: Chance, followsHints: (adventure: Adventure) => boolean): Bot<State, Command> {
  let players: Player | Explorer | undefined;
  let deadEnd: string | undefined;
  return {
    choose({ dream }, library) {
      const here = new Here(dream, library);
      // The players make every move. Their Narrator does one thing, and calls dawn when the console suggests it.
      if (isRunningLong(here)) return { type: "dawn" };
      const cut = dream.together ? handOver(here) : undefined;
      if (cut) return cut;
      players ??= followsHints(here.adventure) ? new Player(chance) : new Explorer(chance);
      const command = players instanceof Player ? players.choose(sightOf(here)) : players.choose(sightOf(here), here);
      if (command.type === "goto") deadEnd = here.scene.site;
      return command;
    },
    whyEndless({ dream }, library) {
      const causes = [
        !hasAnEnding(new Here(dream, library).adventure) && 'No site has an ending: add -> ending("its-name") to one.',
        deadEnd && `At ${deadEnd} there was no choice and no way on.`,
      ];
      return sentences(...causes);
    },
  };
}

export const BOTS: Record<"sensible" | "explorer", (chance: Chance) => Bot<State, Command>> = {
  sensible: (chance) => botOf(chance, isHinted),
  explorer: (chance) => botOf(chance, () => false),
};
