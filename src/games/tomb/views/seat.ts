import type { TextForm } from "../../../engine/text-form.js";
import { withId } from "../../../util/input.js";
import { memoize } from "../../../util/memoize.js";
import { type Offer, offersOnPhone } from "../commands/offers.js";
import type { Query } from "../query.js";
import { mayRefresh } from "../rules/character.js";
import type { Player } from "../state.js";
import { type SceneView, sceneOf } from "./scene.js";
import { type PickerView, pickerFor, type SheetView } from "./sheets.js";
import { textFormOf } from "./text-form.js";

/** One player's offers, sorted by where they go on a screen. */
export interface Hand {
  sheet: SheetView;
  picker: PickerView | null;
  readying: Offer[];
  /** What can be declared for the roll, and `isOn` if it has been. */
  toggles: (Offer & { isOn: boolean })[];
  /** Specials that could be declared for any of several allies, each offer named for its ally. */
  favours: { name: string; means: string; allies: Offer[] }[];
  borrowing: Offer[];
  roll: Offer | null;
  /** What is waiting to be done, whoever's roll it is. */
  errands: Offer[];
  others: Offer[];
}

export interface SeatView extends SceneView {
  ask: string;
  isAsked: boolean;
  /** The game is waiting for this player. */
  isDue: boolean;
  textForm: TextForm;
  hasRealDice: boolean;
  hand: Hand;
}

export function handOf(query: Query, player: Player, offers: Offer[]): Hand {
  const ofType = (...types: Offer["command"]["type"][]): Offer[] =>
    offers.filter(({ command }) => types.includes(command.type));
  const borrowing = offers.filter(({ command }) => command.type === "ability" && command.ability === "borrow");
  const sheet = withId(sceneOf(query).party, player.id, "a player");
  const favours = sheet.specials.flatMap(({ id, name, means }) => {
    const allies = offers.flatMap(({ command }) => {
      const ally = command.type === "declare" && command.special === id && query.ally(command.ally);
      return ally ? [{ label: ally.character.name, command, means: "" }] : [];
    });
    return allies.length > 1 ? [{ name, means, allies }] : [];
  });
  const grouped = new Set<Offer["command"]>(favours.flatMap(({ allies }) => allies.map(({ command }) => command)));
  return {
    sheet,
    favours,
    picker: pickerFor(query, player),
    readying: ofType("ready"),
    toggles: ofType("declare", "withdraw", "aim", "lower")
      .filter(({ command }) => !grouped.has(command))
      .map((offer) => ({
        ...offer,
        isOn: ["withdraw", "lower"].includes(offer.command.type),
      })),
    borrowing,
    roll: ofType("roll")[0] ?? null,
    errands: ofType("make", "refresh", "keep", "reroll", "shrine", "take-bow"),
    others: ofType("ability", "flee", "back-out").filter((offer) => !borrowing.includes(offer)),
  };
}

/** The one question that play does not wait for. */
const REFRESH = "All six are used. Refresh!";

function questionFor(query: Query, { character }: Player): string | undefined {
  const { peril, settings } = query.state;
  if (query.isOver) return undefined;
  if (!character) return "Make your character";
  if (character.standing === "dead") return `${character.name} is dead. Make another`;
  if (character.held) return `You rolled ${character.held}. Keep it?`;
  if (character.owed > 0) return "Ready a Special";
  const facing = query.facing(character);
  if (!facing) return mayRefresh(character) ? REFRESH : undefined;
  const { against, challenge } = facing;
  const aim =
    against === "trick"
      ? `${character.trick?.isFlight ? "To flee" : "For your trick"}, roll ${challenge} or more`
      : `${peril?.name}: roll over ${challenge}`;
  return settings.dice === "real" ? `${aim}, and tap the number` : aim;
}

function lullFor({ state, isOver }: Query, { character }: Player, { heading }: SceneView): string {
  if (isOver) return heading;
  if (state.stage === "gathering") return "You are ready. Wait for the others";
  if (character?.standing === "coming") return `${character.name} joins in the next room`;
  return state.peril ? "The others are rolling" : "Tell the Narrator what you do";
}

/** Every seat has the same. */
const sceneInWords = memoize((scene: SceneView, query: Query) => textFormOf(query, scene));

export function seatOf(query: Query, id: string): SeatView {
  const player = query.player(id);
  const scene = sceneOf(query);
  const question = questionFor(query, player);
  return {
    ...scene,
    ask: question ?? lullFor(query, player, scene),
    isAsked: Boolean(question),
    isDue: Boolean(question) && question !== REFRESH,
    textForm: sceneInWords(scene, query),
    hasRealDice: query.state.settings.dice === "real",
    hand: handOf(query, player, offersOnPhone(query, player)),
  };
}
