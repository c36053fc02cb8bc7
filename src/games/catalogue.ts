import type { Game } from "../core/game.js";
import { dreamscape } from "./dreamscape/index.js";
import { forest } from "./forest/index.js";

export const GAMES: readonly Game[] = [dreamscape, forest];
