import type { ManoeuvreName } from "../../state.js";
import { BLOWS } from "./blows.js";
import { FOOTWORK } from "./footwork.js";
import type { Manoeuvre } from "./manoeuvre.js";
import { SPECIALS } from "./specials.js";

export const FIGHT_TABLE: Record<ManoeuvreName, Manoeuvre> = { ...FOOTWORK, ...BLOWS, ...SPECIALS };
