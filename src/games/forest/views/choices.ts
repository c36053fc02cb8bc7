import type { Move } from "../../../engine/game.js";
import { capitalised } from "../../../util/english.js";
import { standingOf } from "../commands/facing.js";
import { warningOfUnpicked } from "../commands/gathering.js";
import type { Command } from "../commands/schema.js";
import type { Power } from "../content/house.js";
import type { Query } from "../query.js";
import { type Ability, type Haunt, hauntInWords } from "../rules/abilities.js";
import { rankName, type Skill } from "../rules/skills.js";
import { statusFor } from "../rules/statuses.js";
import { abilityOf, lootOf } from "./party.js";

// Moves, sorted into the controls that show them. The console and the phones lay out the same ones.

interface Choice extends Move<Command> {
  /** What it does, so that nobody looks it up. */
  hint: string;
}

/** One thing to use, and the few ways of using it. */
interface Aid {
  /** It stays the same as other aids come and go, so that an open list never turns into another's. */
  id: string;
  title: string;
  hint: string;
  choices: Move<Command>[];
}

interface Volunteer extends Move<Command> {
  character: string;
  rank: number;
  rankName: string;
  /** This player has proposed it, and the move withdraws that. */
  isProposed: boolean;
}

export interface Choices {
  onwards: Move<Command> | null;
  /** Asked before Continue or a quest picks a character for someone. */
  warning: string | null;
  quests: Record<string, Move<Command>>;
  steps: Record<string, Move<Command>>;
  approaches: { skill: Skill; label: string; volunteers: Volunteer[] }[];
  bets: { skill: Skill; label: string; haunts: Move<Command>[] }[];
  gifts: { name: string; life: number; given: number; less: Move<Command> | null; more: Move<Command> | null }[];
  aids: Aid[];
  others: Choice[];
}

/** A move, with the command that it comes to: its own, or the one that it proposes or withdraws. */
interface Meant extends Move<Command> {
  deed: Command;
}

function meant({ state }: Query, { label, command }: Move<Command>): Meant {
  if (command.type !== "propose") return { label, command, deed: command };
  const standing = state.proposals.find(({ player }) => player === command.player)?.decision;
  return { label, command, deed: command.decision ?? standing ?? command };
}

function plain({ label, command }: Meant): Move<Command> {
  return { label, command };
}

const ABILITY_OF: Partial<Record<Command["type"], Ability>> = {
  ballad: "ballad",
  "second-sight": "second-sight",
  herbs: "herb-lore",
  song: "rousing-song",
  scout: "scout-ahead",
};
const POWER_OF: Partial<Record<Command["type"], Power>> = { skip: "passage", mend: "mending", mask: "prowess" };

function sourceOf(query: Query, deed: Command): { name: string; does: string } | undefined {
  const { content } = query;
  const used = deed.type === "counter" ? deed.with : (ABILITY_OF[deed.type] ?? POWER_OF[deed.type]);
  const artefact = query.state.loot.find((id) => used !== undefined && content.loot(id).power === used);
  if (artefact) return lootOf(content, artefact);
  if (used) return abilityOf(content, used as Ability);
  if (deed.type === "drink" || deed.type === "use") return lootOf(content, deed.item);
  if (deed.type === "bypass") return { name: "", does: `${query.encounter.bypass.label}. Nobody is tested.` };
  return deed.type === "ritual" && deed.character ? abilityOf(content, "arcane-ritual") : undefined;
}

function approachesAmong(query: Query, moves: readonly Meant[]): Choices["approaches"] {
  if (query.phase !== "choosing") return [];
  return query.encounter.approaches.map(({ skill, label }) => ({
    skill,
    label,
    volunteers: moves.flatMap((move): Volunteer[] => {
      if (move.deed.type !== "attempt" || move.deed.skill !== skill) return [];
      const { rank = 0 } = standingOf(query, query.character(move.deed.character), skill) ?? {};
      const isProposed = move.command.type === "propose" && !move.command.decision;
      return [
        {
          ...plain(move),
          character: query.content.calling(move.deed.character).name,
          rank,
          rankName: rankName(rank),
          isProposed,
        },
      ];
    }),
  }));
}

function betsAmong(query: Query, moves: readonly Meant[]): Choices["bets"] {
  if (!moves.some(({ deed }) => deed.type === "bet")) return [];
  const hauntLabel = (haunt: Haunt, skill: Skill): string =>
    (haunt === "hexing"
      ? `they become ${capitalised(statusFor(skill, -1))}`
      : hauntInWords(haunt, query.house.haunts)) +
    (haunt === "pilfering" && query.items.length === 0 ? " (it has none)" : "");
  return query.encounter.approaches.map(({ skill, label }) => ({
    skill,
    label,
    haunts: moves.flatMap(({ command }) =>
      command.type === "bet" && command.skill === skill ? [{ label: hauntLabel(command.haunt, skill), command }] : [],
    ),
  }));
}

function giftsAmong(query: Query, moves: readonly Meant[]): Choices["gifts"] {
  const { ritual } = query.state;
  if (!ritual || !moves.some(({ deed }) => deed.type === "gift")) return [];
  return query.living.map((donor) => {
    const given = ritual.gifts[donor.id] ?? 0;
    const giving = (life: number): Move<Command> | null => {
      const move = moves.find(({ deed }) => deed.type === "gift" && deed.character === donor.id && deed.life === life);
      return move ? plain(move) : null;
    };
    return {
      name: query.content.calling(donor.id).name,
      life: donor.life,
      given,
      less: giving(given - 1),
      more: giving(given + 1),
    };
  });
}

const WITH_A_TARGET: readonly Command["type"][] = ["drink", "use", "herbs", "song"];
const LAID_OUT: readonly Command["type"][] = ["continue", "quest", "take", "put-back", "lay", "attempt", "bet", "gift"];

function aidsAmong(query: Query, moves: readonly Meant[]): Aid[] {
  const aids = new Map<string, Aid>();
  for (const move of moves.filter(({ deed }) => WITH_A_TARGET.includes(deed.type))) {
    const { name: title = "", does: hint = "" } = sourceOf(query, move.deed) ?? {};
    const aid = aids.get(title) ?? { id: encodeURIComponent(title), title, hint, choices: [] };
    aid.choices.push({ ...plain(move), label: move.label.replace(`${title}: `, "") });
    aids.set(title, aid);
  }
  return [...aids.values()];
}

export function choicesAmong(query: Query, offered: readonly Move<Command>[]): Choices {
  const moves = offered.map((move) => meant(query, move));
  const onwards = moves.find(({ deed }) => deed.type === "continue");
  return {
    onwards: onwards ? plain(onwards) : null,
    warning: onwards ? warningOfUnpicked(query) : null,
    quests: Object.fromEntries(
      moves.flatMap((move) => (move.deed.type === "quest" ? [[move.deed.quest, plain(move)]] : [])),
    ),
    steps: Object.fromEntries(
      moves.flatMap((move) => (move.deed.type === "lay" ? [[move.deed.step, plain(move)]] : [])),
    ),
    approaches: approachesAmong(query, moves),
    bets: betsAmong(query, moves),
    gifts: giftsAmong(query, moves),
    aids: aidsAmong(query, moves),
    others: moves
      .filter(({ deed }) => ![...LAID_OUT, ...WITH_A_TARGET].includes(deed.type))
      .map((move) => ({ ...plain(move), hint: sourceOf(query, move.deed)?.does ?? "" })),
  };
}
