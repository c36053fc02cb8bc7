import type { Move } from "../../../engine/game.js";
import { type NarrationView, narrationOf } from "../../../engine/narration.js";
import { notesIn } from "../../../engine/story-lines.js";
import { offersTo } from "../commands/offers.js";
import type { Override } from "../commands/schema.js";
import { waysOf } from "../commands/ways.js";
import type { Delver, Query } from "../query.js";
import type { State } from "../state.js";
import { effectsOf, trickWords } from "./book.js";
import { contentsOf, type MapView, wholeMap } from "./map.js";
import { type SceneView, sceneOf } from "./scene.js";
import { type Hand, handOf } from "./seat.js";

interface Ruling {
  question: string;
  answers: Move<Override>[];
}

export interface ConsoleView extends SceneView, NarrationView {
  quipNotes: string[];

  settings: State["settings"];
  plan: MapView;
  effects: string;
  hands: Hand[];
  /** The players who have no character yet, by name. */
  unmade: string[];
  /** Whose roll the number keys type in. */
  spotlight: string;
  rulings: Ruling[];
  exits: { room: string; words: string; name: string; holds: string }[];
  tricks: { id: string; name: string; does: string }[];
  rooms: [id: string, name: string][];
}

/** The usual answers to what a roll has left to the Narrator. Each may be ignored. */
function rulingOn({ state: { peril } }: Query, { id: who, character: { name, ruling } }: Delver): Ruling[] {
  if (!ruling) return [];
  const lose = (amount: number, label: string): Move<Override> => ({ label, command: { type: "hurt", who, amount } });
  const nudge = (by: number, label: string): Move<Override> => ({ label, command: { type: "nudge", who, by } });
  if (ruling === "failed")
    return [
      {
        question: `${name}'s trick failed. Anything worse?`,
        answers: [lose(1, "Loses 1 more"), nudge(-1, "-1 next roll")],
      },
    ];
  if (ruling !== "worked")
    return [
      {
        question: `${name}'s shot went wide.`,
        answers: [lose(ruling.spared, `It hurts after all: loses ${ruling.spared}`)],
      },
    ];
  const answers: Move<Override>[] = [];
  if (peril?.kind === "monster")
    answers.push(
      ...[1, 2, 3, 4].map(
        (amount): Move<Override> => ({ label: `Deals ${amount}`, command: { type: "wound", amount } }),
      ),
    );
  if (peril?.kind === "trap") answers.push({ label: "Gets them past", command: { type: "excuse", who } });
  if (peril)
    answers.push({
      label: peril.kind === "trap" ? "Gets everyone past" : "Ends the fight",
      command: { type: "settle" },
    });
  return [{ question: `${name}'s trick works.`, answers: [...answers, nudge(1, "+1 next roll")] }];
}

function spotlightIn(query: Query): string {
  const { spotlight, players } = query.state;
  const rollers = query.living.filter(({ character }) => query.facing(character) && !character.held);
  const next =
    rollers.find(({ id }) => id === spotlight) ?? rollers.find(({ character }) => character.trick) ?? rollers[0];
  return (next ?? query.ally(spotlight) ?? query.living[0] ?? players[0])?.id ?? "";
}

export function consoleOf(query: Query): ConsoleView {
  const { state, content } = query;
  const { peril, settings } = state;
  const isInside = state.stage === "delving";
  const tricks = isInside ? Object.entries(query.room.tricks) : [];
  return {
    ...sceneOf(query),
    ...narrationOf(state),
    settings,

    quipNotes: notesIn(state.quips),

    plan: wholeMap(content, query),
    effects: peril?.kind === "trap" ? effectsOf(peril) : "",
    hands: state.players.map((player) => handOf(query, player, offersTo(query, player))),
    unmade: state.players.flatMap(({ name, character }) => (character ? [] : [name])),
    spotlight: spotlightIn(query),
    rulings: query.living.flatMap((player) => rulingOn(query, player)),
    exits: waysOf(query).map(({ room, words }) => ({
      room,
      words,
      name: content.room(room).name,
      holds: contentsOf(content.room(room)),
    })),
    tricks: tricks
      .filter(
        ([id, { damage, settles }]) => !query.visit.played.includes(id) && (peril?.isWritten || !(damage || settles)),
      )
      .map(([id, trick]) => ({ id, name: trick.name, does: trickWords(trick) })),
    rooms: Object.entries(content.manifest.rooms).map(([id, { name }]) => [id, name]),
  };
}
