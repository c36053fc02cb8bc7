import { isDeepStrictEqual } from "node:util";
import { type Handlers, handlerFor } from "../../../engine/commands.js";
import type { Step } from "../../../engine/log.js";
import { stepOf } from "../../../engine/turn.js";
import type { World } from "../../../engine/world.js";
import { oneOf } from "../../../util/english.js";
import { Refusal, refuse } from "../../../util/refusal.js";
import { Content } from "../content/content.js";
import type { DrawnChapter } from "../content/maps/map.js";
import { whyNot } from "../queries/obstacles.js";
import { labelOf } from "../queries/words.js";
import { emptyHanded, opening } from "../rules/chapters.js";
import { putBack } from "../rules/relics.js";
import type { State } from "../state.js";
import { Turn } from "../turn.js";
import { enterChapter, openChapter, takeLatestEdition } from "./advance.js";
import { OVERRIDES, prepareOverride } from "./overrides.js";
import { chanceFor, reroll, rollRound } from "./rolling.js";
import { type Action, actionSchemas, type Command, isOverride, type Setup } from "./schema.js";

const LARGEST_SEED = 2 ** 48;

function mapFor(content: Content, chapter: DrawnChapter, { maps, practice }: Setup, seed: string): string {
  if (practice && content.terrain(practice).map.chapter === chapter) return practice;
  const id = maps[chapter] ?? chanceFor(seed, "map", chapter).pick(content.usualMaps(chapter));
  if (content.terrain(id).map.chapter === chapter) return id;
  throw new Refusal(
    "invalid",
    `"${id}" is not a map of the ${chapter}. Use ${oneOf(content.usualMaps(chapter))}.`,
    `maps.${chapter}`,
  );
}

export function begin(setup: Setup, world: World): Step<State> {
  const content = Content.of(world.library.latest());
  const seed = world.chance.between(0, LARGEST_SEED).toString(36);
  const map = (chapter: DrawnChapter): string => mapFor(content, chapter, setup, seed);
  const maps = { garden: map("garden"), crypt: map("crypt"), tower: map("tower") };
  const terrain = content.terrain(setup.practice ?? maps.garden);
  const { chapter, isTutorial } = terrain.map;
  const turn = new Turn(
    {
      ...{ edition: content.hash, seed, hero: setup.hero || content.manifest.hero, dice: setup.dice, maps },
      ...{
        isPractice: setup.practice !== undefined,
        isGuided: isTutorial,
        firstDoom: setup.doom ?? (isTutorial ? 1 : null),
      },
      ...{ stage: "story", position: opening(terrain, content.house, emptyHanded(chapter)), drawn: 0, rerolls: 0 },
      ...{ reading: [], passage: [], said: null, news: [], lastPath: [] },
    },
    world,
  );
  turn.log.public("The table is set");
  openChapter(turn, chapter);
  return stepOf(turn);
}

function act(turn: Turn, action: Action): void {
  const { state, position: before } = turn;
  const option = turn.options.find((each) => isDeepStrictEqual(each.action, action)) ?? refuse(whyNot(turn, action));
  if (action.type === "end-round") state.news = [];
  turn.announce(labelOf(turn, option));
  state.position = option.after;
  if (option.path.length > 0)
    state.lastPath = before.stride ? [...state.lastPath, ...option.path.slice(1)] : option.path;
  if (action.type === "use") turn.log.reached("relics", turn.house.relics[action.relic].name);
  if (action.type === "reroll") reroll(turn, before.wielding?.picked ?? []);
}

export function startTurn(state: State, command: Command, world: World): Turn {
  const turn = new Turn(state, world);
  if (isOverride(command)) prepareOverride(turn, command);
  else if (state.stage === "over") refuse("This game is over. Undo, or start another from Home.");
  return turn;
}

export const COMMANDS: Handlers<Turn, Command> = {
  ...OVERRIDES,
  ...handlerFor(actionSchemas, act),
  continue(turn) {
    if (turn.state.stage !== "story") refuse("The chapter has begun already. Pick one of the moves.");
    enterChapter(turn);
  },
  roll(turn) {
    if (!turn.awaitsRoll) refuse("There is nothing to roll just now. Pick one of the moves.");
    rollRound(turn);
  },
  "put-back"(turn) {
    turn.state.position = putBack(turn.position) ?? refuse("There is no unused relic in hand to put back.");
    turn.announce("Put the relic back, unspent");
  },
};

/** The map may have been redrawn, so the chapter begins again. */
export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  if (!isLost(state.edition)) return undefined;
  const turn = new Turn(state, world);
  if (state.stage === "over") takeLatestEdition(turn);
  else openChapter(turn, state.position.chapter);
  return turn.state;
}
