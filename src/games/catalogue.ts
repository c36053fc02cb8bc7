import type { Game } from "../core/game.js";
import { dreamscape } from "./dreamscape/index.js";

export const GAMES: readonly Game[] = [dreamscape];
