import { type TextForm, textForm } from "../../../engine/text-form.js";
import { compact, counted, phrases, sentences } from "../../../util/english.js";
import { bearing } from "../content/compass.js";
import type { Query } from "../query.js";
import { contentsOf } from "./map.js";
import type { SceneView } from "./scene.js";
import type { SheetView } from "./sheets.js";

/** The rooms that have been seen, nearest first, each with how many steps lead to it through other such rooms. */
function stepsTo(query: Query): Map<string, number> {
  const steps = new Map([[query.state.room, 0]]);
  for (const [id, far] of steps)
    for (const next of query.content.neighbours(id))
      if (query.visitTo(next) && !steps.has(next)) steps.set(next, far + 1);
  return steps;
}

/** As on the TV's map, an unexplored way has only its bearing, and the order of the ways tells nothing more. */
function roomInWords(query: Query, id: string, steps: number | undefined): string {
  const { content } = query;
  const room = content.room(id);
  const ways = content.neighbours(id).map((next) => {
    const there = content.room(next);
    return `${bearing(room, there)}${query.visitTo(next) ? ` to ${there.name}` : ", unexplored"}`;
  });
  const far = steps === 0 ? "you are here" : steps !== undefined && `${counted(steps, "room")} away`;
  const state = query.visitTo(id)?.isSettled ? "settled" : "not settled";
  return `${room.name}: ${phrases(far, contentsOf(room), state)}. Ways: ${ways.sort().join("; ")}.`;
}

function roomsOf(query: Query): string[] {
  const steps = stepsTo(query);
  const ids = new Set([...steps.keys(), ...Object.keys(query.state.visits)]);
  return [...ids].map((id) => roomInWords(query, id, steps.get(id)));
}

function sheetInWords(sheet: SheetView): string {
  const { fullName, player, standing, hp, most, doing, calling, specials, declared, carries, scars } = sheet;
  const ready = specials.filter(({ state }) => state === "ready").length;
  const isAlive = standing === "alive";
  const how = phrases(
    calling,
    isAlive && `${hp} of ${most} hit points`,
    doing,
    isAlive && ready > 0 && `${counted(ready, "Special")} ready`,
    ...carries,
    ...scars,
  );
  const who = fullName === player ? player : `${fullName} (${player})`;
  return sentences(`${who}: ${how}.`, declared.length > 0 && `Declares ${declared.join(", ")}.`);
}

function perilInWords({ name, challenge, life }: NonNullable<SceneView["peril"]>): string {
  return `${name}: ${life ? `Challenge ${challenge}, ${life.hp} of ${life.most} hit points` : `trap ${challenge}`}.`;
}

export function textFormOf(query: Query, { stage, peril, ways, party, fallen }: SceneView): TextForm {
  const made = stage === "gathering" ? party.filter(({ standing }) => standing !== "unmade") : [];
  const news = compact(
    ...made.map(({ player, fullName }) => `${player} plays ${fullName}.`),
    peril && perilInWords(peril),
    ways.length > 0 && `Ways on: ${ways.join("; ")}.`,
  );
  return textForm("The party and the map", news, {
    "The party": party.map(sheetInWords),
    "The map in words": stage === "delving" ? roomsOf(query) : [],
    "The fallen": fallen,
  });
}
