import type { Line } from "../../../engine/story-lines.js";
import { andList, capitalised, compact, counted, phrases, sentences } from "../../../util/english.js";
import { LARGEST_PARTY, setupSchema } from "../commands/schema.js";
import { bearing } from "../content/compass.js";
import { type Content, FRAME } from "../content/content.js";
import { FRAME_KNOTS, ROOM_KNOTS, trickKnot } from "../content/knots.js";
import type { Room, WrittenTrick } from "../content/manifest.js";
import type { State } from "../state.js";
import { type MapView, wholeMap } from "./map.js";
import { ABILITY_LIST, choicesOf, type PickerView } from "./sheets.js";

interface Passage {
  when: string;
  lines: Line[];
}

export interface BookView {
  title: string;
  map: MapView;
  frame: Passage[];
  rooms: { id: string; name: string; picture: string | null; facts: string; passages: Passage[] }[];
  lists: Record<string, PickerView["abilities"]>;
}

export interface SetupView {
  names: string[];
  settings: State["settings"];
}

export function effectsOf({ penalty, unreadies, leaves }: NonNullable<Room["trap"]>): string {
  const effects = compact(
    penalty > 0 && `has -${penalty} on their next roll`,
    unreadies && "has a ready Special go back to waiting",
    leaves && `is left ${leaves}`,
  );
  return effects.length > 0 ? `Whoever springs it ${andList(effects)}.` : "";
}

export function trickWords({ challenge, damage, heals, settles }: WrittenTrick): string {
  return phrases(
    `at ${challenge}`,
    damage > 0 && `deals ${damage}`,
    heals > 0 && `heals ${heals}`,
    settles && "settles the room",
  );
}

function factsOf(content: Content, id: string): string {
  const room = content.room(id);
  const { monster, trap, shrine, bow } = room;
  const ways = content
    .neighbours(id)
    .map((next) => `${bearing(room, content.room(next))} to ${content.room(next).name}`);
  return sentences(
    monster && `${monster.name}: challenge ${monster.challenge}, with ${counted(monster.hp, "hit point")} a character.`,
    id === content.manifest.goal && "Beating it wins the game.",
    trap && sentences(`${trap.name}: challenge ${trap.challenge}.`, effectsOf(trap)),
    shrine && "A shrine, which heals a die of hit points once for each character.",
    bow && "A Rascal can take a bow here.",
    ways.length > 0 && `Ways lead ${andList(ways)}.`,
  );
}

export function bookOf(content: Content): BookView {
  const passagesIn = (room: string, knots: [string, string][]): Passage[] =>
    knots.map(([knot, when]) => ({ when, lines: content.recite(room, knot) })).filter(({ lines }) => lines.length > 0);
  return {
    title: content.manifest.title,
    map: wholeMap(content),
    frame: passagesIn(
      FRAME,
      FRAME_KNOTS.map((knot) => [knot, capitalised(knot)]),
    ),
    rooms: Object.entries(content.manifest.rooms).map(([id, { name, picture, tricks }]) => {
      const tried = Object.entries(tricks).flatMap(([key, trick]): [string, string][] => [
        [trickKnot(key, true), `Trick: ${trick.name} (${trickWords(trick)})`],
        [trickKnot(key, false), `If that fails`],
      ]);
      return {
        id,
        name,
        picture: content.picture(picture),
        facts: factsOf(content, id),
        passages: passagesIn(id, [...Object.entries(ROOM_KNOTS), ...tried]),
      };
    }),
    lists: { "Good Specials": choicesOf(true), "Bad Specials": choicesOf(false), "Rascal abilities": ABILITY_LIST },
  };
}

export function setupOf(state?: State): SetupView {
  const names = state?.players.flatMap(({ name }) => name || []) ?? [];
  const { dice, marks, rascally } = state?.settings ?? setupSchema.parse({});
  return {
    names: Array.from({ length: LARGEST_PARTY }, (_, place) => names[place] ?? ""),
    settings: { dice, marks, rascally },
  };
}
