import type { Branch, Dial, Rehearsal } from "../../../engine/authoring.js";
import { choiceNamed } from "../../../engine/coverage.js";
import type { Edition } from "../../../engine/editions.js";
import type { Step } from "../../../engine/log.js";
import type { World } from "../../../engine/world.js";
import { capitalised } from "../../../util/english.js";
import { advance } from "../commands/advance.js";
import { askOf } from "../commands/ask.js";
import { beginWith } from "../commands/begin.js";
import { arrive, chartRowOf } from "../commands/journey.js";
import { cutMoves, movesOf } from "../commands/moves.js";
import { type Command, setupSchema } from "../commands/schema.js";
import { choiceNamesAt } from "../commands/story/choices-seen.js";
import { Content } from "../content/content.js";
import { givenBy, runsOf, VALUES, valuesIn } from "../content/spans.js";
import { receive } from "../queries/gear.js";
import { filledIn, siteLabel } from "../queries/names.js";
import { Query } from "../query.js";
import { actionName } from "../rules/actions.js";
import { OUTCOMES } from "../rules/attempt.js";
import type { State } from "../state.js";

const PARTY_SIZE = 3;
const EVERY_ITEM = "*";

function optionsOf(entries: Record<string, { name?: string | undefined }>): Dial["options"] {
  return Object.entries(entries).map(([id, { name = id }]) => [id, name]);
}

function dials(edition: Edition, scene: string): Dial[] {
  const content = Content.of(edition);
  const { items, lengths } = content.manifest;
  const { meetings, shapes } = content.site(scene);
  const arrivalOn = (value: number): string => {
    const met = givenBy(meetings, value);
    return met ? `${value}: ${content.kind(met).name}` : `${value}`;
  };
  const all: Dial[] = [
    { name: "hero", label: "Hero", options: content.roster.heroes.map(({ name }) => [name, name]) },
    { name: "value", label: "Arrived on", options: VALUES.map((value) => [`${value}`, arrivalOn(value)]) },
    { name: "shape", label: "Shape", options: Object.keys(shapes).map((id) => [id, capitalised(id)]) },
    { name: "item", label: "Carrying", options: [["", "nothing"], ...optionsOf(items)] },
    { name: "length", label: "Length", options: optionsOf(lengths) },
  ];
  if (Object.keys(items).length > 1) all[3]?.options.push([EVERY_ITEM, "every item"]);
  return all.filter(({ options }) => options.length > 1);
}

function begin(
  site: string,
  { hero, value = "1", shape, item, length }: Record<string, string>,
  world: World,
): Step<State> {
  const { roster, manifest } = Content.of(world.library.latest());
  const sheet = roster.heroes.find(({ name }) => name === hero) ?? null;
  const heroes = [sheet, ...Array<null>(manifest.party === "together" ? PARTY_SIZE - 1 : 0).fill(null)];
  return beginWith(setupSchema.parse({ heroes, length }), world, "dream", (turn) => {
    const carried = Object.entries(manifest.items).filter(([id]) => item === id || item === EVERY_ITEM);
    for (const each of turn.dream.heroes) if (shape) each.shapes[`site ${site}`] = shape;
    arrive(turn, site, Number(value), site === manifest.first ? "start" : "card");
    receive(
      turn.hero,
      carried.map(([id, each]) => ({ ...each, id, count: 1, brittle: false })),
    );
    advance(turn);
  });
}

function plain(label: string, ...commands: Command[]): Branch<Command> {
  return { label, outcomes: { "": commands } };
}

function outcomesAfter(...commands: Command[]): Branch<Command>["outcomes"] {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, [...commands, { type: "decree", outcome }]]));
}

/** What takes the place of playing a card. */
function withoutCards(query: Query): Branch<Command>[] {
  const { task, scene, standingFoes } = query;
  const ask = askOf(query);
  if (task?.kind === "leave") {
    return runsOf(chartRowOf(query)).map(({ span, gives: site = query.content.wakingPlace }) =>
      plain(`On ${span}, to ${siteLabel(query, site)}`, { type: "goto", site, value: valuesIn(span)[0] ?? 1 }),
    );
  }
  const blows = standingFoes.map(({ key, ph }): Command => ({ type: "change", creature: key, damage: ph }));
  return [
    ...(ask ? [{ label: filledIn(query, ask.deed), detail: actionName(ask.action), outcomes: outcomesAfter() }] : []),
    ...(scene.fight && ask ? [plain("Skip to winning", ...blows), plain("Call the fight off", { type: "calm" })] : []),
  ];
}

function branchesOf(query: Query): Branch<Command>[] {
  const { dream, scene, content } = query;
  const moves = movesOf(query);
  const payment = moves.find(({ command }) => command.type === "pay");
  const own = moves.flatMap(({ label, command }): Branch<Command>[] => {
    if (["play", "pay", "cut"].includes(command.type)) return [];
    const choice = command.type === "choose" ? scene.choices[command.choice] : undefined;
    const source = choice && choiceNamed(choiceNamesAt(content, scene.site).get(choice.path) ?? "");
    if (!choice?.action) return [{ ...plain(label, command), source }];
    return [{ label, source, detail: actionName(choice.action), outcomes: outcomesAfter(command) }];
  });
  if (dream.stage !== "dream") {
    const endings = Object.entries(content.endings);
    return [
      ...own,
      ...endings.map(([ending, { name }]) => plain(`Epilogue: ${name}`, { type: "end", ending }, { type: "epilogue" })),
    ];
  }
  const branches = [...(payment ? [plain("Pay for the wound", payment.command)] : withoutCards(query)), ...own];
  return branches.length > 0 ? branches : cutMoves(query).map(({ label, command }) => plain(label, command));
}

export const rehearsal: Rehearsal<State, Command> = {
  dials,
  begin,
  branches: ({ dream }, library) => branchesOf(new Query(dream, library)),
};
