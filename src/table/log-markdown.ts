import { paragraphsOf } from "../util/english.js";
import { logOf, playersLogOf, type ShownEntry } from "./log.js";
import type { Snapshot } from "./snapshot.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Whatever anyone typed stays text: no tag, link, heading or list comes of it. */
function asText(text: string): string {
  return text
    .replace(/[&<>]/g, (char) => ENTITIES[char] ?? char)
    .replace(/[\\`*_[\]#|~]|:(?=\/\/)|(?<=\bwww)\./gi, "\\$&")
    .replace(/^(\d*)([-+=.)])/, "$1\\$2");
}

function paragraphOf(entry: ShownEntry): string {
  const text = entry.withdrawn ? `~~${asText(entry.text)}~~` : asText(entry.text);
  if (entry.gap) return `**${text}**`;
  if (entry.heading) return `### ${text}`;
  if (!entry.story || entry.late) return text;
  return entry.public ? `> ${text}` : `*${text}*`;
}

function notesOf(table: Snapshot): string[] {
  const { notes } = table.save.desk;
  const seats = table.game.seating
    .seats(table.state)
    .map(({ id, name }) => [`Notes on ${name}`, notes.seats[id] ?? ""] as const);
  return [["Notes", notes.table] as const, ...seats].flatMap(([title, text]) =>
    text ? [`## ${asText(title)}`, ...paragraphsOf(text).map(asText)] : [],
  );
}

/** The whole log. The players' version holds only what they have heard or seen. */
export function markdownOf(table: Snapshot, reader: "narrator" | "players"): string {
  const blocks =
    reader === "players"
      ? [`# ${asText(table.handoutView().title)}`, ...playersLogOf(table).map(paragraphOf)]
      : [`# ${asText(table.save.title)}`, ...notesOf(table), "## The log", ...logOf(table).flat().map(paragraphOf)];
  return `${blocks.join("\n\n")}\n`;
}
