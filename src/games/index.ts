import type { Game } from "../engine/game.js";
import { arena } from "./arena/index.js";
import { dreamscape } from "./dreamscape/index.js";
import { forest } from "./forest/index.js";
import { fortress } from "./fortress/index.js";
import { story } from "./story/index.js";
import { tomb } from "./tomb/index.js";

/** In the order that Home lists them. The last takes any story that no other will. */
export const GAMES: readonly Game[] = [dreamscape, forest, fortress, tomb, arena, story];
