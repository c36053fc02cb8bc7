import type { CodeLine } from "../../../ink/code.js";
import { unknownWord } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { memoize } from "../../../util/memoize.js";

// What ink accepts, but the table will never come to.

const FIGHT = /^[^{]*->\s*(?:fight|ambush)\s*\([^)]*\)\s*(->)?/;
const MEMORY = /\b(remember|recall|forget|leave_trace|found_trace)\s*\(\s*(?:"([^"{]+)"\s*[,)])?/g;

/** Lines written as though the story went on after a fight. */
export function fightWarnings(file: string, lines: readonly CodeLine[]): Fault[] {
  const written = lines.filter(({ kind }) => kind !== "blank");
  return written.flatMap((line, index) => {
    const [fight, tunnel] = FIGHT.exec(line.bare) ?? [];
    const next = written[index + 1];
    const goesOn = next && ["content", "logic"].includes(next.kind) && next.bullets === 0 && !/^->/.test(next.code);
    const message = "A fight never comes back here. Put what follows it under === after_fight(who, how) ===";
    return fight && (tunnel || goesOn) ? [{ file, line: line.number, message }] : [];
  });
}

const callsIn = memoize((lines: readonly CodeLine[], file: string) =>
  lines.flatMap(({ bare, number: line }) =>
    [...bare.matchAll(MEMORY)].map(([, call, name]) => ({
      file,
      line,
      name,
      makes: call === "remember" || call === "leave_trace",
    })),
  ),
);

/** Memories that are asked after, but never made. */
export function memoryWarnings(files: readonly (readonly [string, readonly CodeLine[]])[]): Fault[] {
  const calls = files.flatMap(([file, lines]) => callsIn(lines, file));
  // One that is worked out as the story runs may be any.
  if (calls.some(({ makes, name }) => makes && !name)) return [];
  const made = new Set(calls.flatMap(({ makes, name }) => (makes && name) || []));
  return calls.flatMap(({ file, line, name }) =>
    name && !made.has(name) ? [{ file, line, message: unknownWord(name, "remembered anywhere", [...made]) }] : [],
  );
}
