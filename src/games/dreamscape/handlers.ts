import type { Command, CommandOf } from "./commands.js";
import type { Turn } from "./turn.js";

/** What each of these commands does. Each logs what was done before anything else, since that labels Undo. */
export type Handlers<Type extends Command["type"]> = {
  [Each in Type]: (turn: Turn, command: CommandOf<Each>) => void;
};
