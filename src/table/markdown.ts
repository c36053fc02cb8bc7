import type { LogEntry } from "../core/log-entry.js";
import { paragraphsOf } from "../core/words.js";
import { logOf } from "./log.js";
import type { Standing } from "./standing.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Whatever anyone typed stays text: no tag, link, heading or list comes of it. */
export function asText(text: string): string {
  return text
    .replace(/[&<>]/g, (char) => ENTITIES[char] ?? char)
    .replace(/[\\`*_[\]#|~]|:(?=\/\/)|(?<=\bwww)\./gi, "\\$&")
    .replace(/^(\d*)([-+=.)])/, "$1\\$2");
}

function paragraphOf(entry: LogEntry, text: string): string {
  if (entry.heading) return `### ${asText(text)}`;
  if (!entry.story) return asText(text);
  return entry.public ? `> ${asText(text)}` : `*${asText(text)}*`;
}

function notesOf(table: Standing): string[] {
  const { notes } = table.live.desk;
  const seats = table.game
    .seats(table.state)
    .map(({ id, name }) => [`Notes on ${name}`, notes.seats[id] ?? ""] as const);
  return [["Notes", notes.table] as const, ...seats].flatMap(([title, text]) =>
    text ? [`## ${asText(title)}`, ...paragraphsOf(text).map(asText)] : [],
  );
}

/** The whole log. The players' version holds only what they have heard or seen. */
export function markdownOf(table: Standing, reader: "narrator" | "players"): string {
  const entries = logOf(table, undefined, reader === "players" ? table.live.held?.cursor : undefined).flat();
  const blocks =
    reader === "players"
      ? [
          `# ${asText(table.handoutView().title)}`,
          ...entries.flatMap((entry) => (entry.public ? [paragraphOf(entry, entry.public)] : [])),
        ]
      : [
          `# ${asText(table.live.title)}`,
          ...notesOf(table),
          "## The log",
          ...entries.map((entry) => paragraphOf(entry, entry.text)),
        ];
  return `${blocks.join("\n\n")}\n`;
}
