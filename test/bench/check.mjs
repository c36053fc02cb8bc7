import { KINDS, writeAdventure } from "./adventures.mjs";
import { runCommand } from "./cli.mjs";
import { reportTenfold } from "./figures.mjs";

export const title = "`check`, on an adventure of ten times the size";

export async function measure() {
  for (const kind of KINDS) {
    await reportTenfold(kind.name, kind.size, kind.unit, (size) =>
      runCommand(["check", writeAdventure(kind, size).folder]),
    );
  }
}
