import type { Folder } from "../engine/editions.js";
import { reusing } from "../engine/incremental.js";
import type { InkSymbol } from "../engine/words.js";
import { fileNamed, includesIn } from "../util/paths.js";
import { isRules } from "./includes.js";
import { linesOf } from "./source.js";

const DECLARED = /^(=+\s*(?:function\s+)?|EXTERNAL\s+|VAR\s+|CONST\s+|LIST\s+)([\p{L}\p{N}_]+)\s*(?:\(([^)]*)\))?/u;

function symbolsIn(file: string, text: string): InkSymbol[] {
  const lines = linesOf(text);
  const tunnels = new Set(lines.flatMap(({ code, knot }) => (code.endsWith("->->") ? [knot] : [])));
  let stitch = "";
  const symbols = lines.flatMap(({ code, comment, number, knot }, index): InkSymbol[] => {
    const plain = (name: string, kind: InkSymbol["kind"]): InkSymbol => ({
      name,
      kind,
      parameters: [],
      about: "",
      file,
      line: number,
    });
    const [, label] = /^[-+*\s]+\(([\p{L}\p{N}_]+)\)/u.exec(code) ?? [];
    if (label) return [plain(label, "knot"), plain([knot, stitch, label].filter(Boolean).join("."), "knot")];
    const [, keyword = "", name, parameters = ""] = DECLARED.exec(code) ?? [];
    if (!name) return [];
    const asKnot = tunnels.has(name) ? "tunnel" : "knot";
    const kind = /function|EXTERNAL/.test(keyword) ? "function" : keyword.startsWith("=") ? asKnot : "variable";
    const above = lines[index - 1];
    const about = comment || (above?.kind === "blank" ? above.comment : "");
    const isStitch = /^=(?!=)/.test(keyword);
    if (keyword.startsWith("=")) stitch = isStitch ? name : "";
    const values =
      (keyword.startsWith("LIST") &&
        code
          .split("=")
          .slice(1)
          .join(" ")
          .match(/\p{L}[\p{L}\p{N}_]*/gu)) ||
      [];
    return [
      ...(isStitch ? [plain(`${knot}.${name}`, "knot")] : []),
      ...values.map((each) => plain(each, "variable")),
      { name, kind, parameters: parameters.match(/\p{L}[\p{L}\p{N}_]*/gu) ?? [], about, file, line: number },
    ];
  });
  // The rules declare each function twice, and explain it the first time.
  return isRules(file) ? symbols.filter((each) => symbols.find(({ name }) => name === each.name) === each) : symbols;
}

/** All that a file declares, and that the files which it includes do. */
export function symbolsKnownIn(folder: Folder, story: string): InkSymbol[] {
  const files = new Set([story]);
  const symbols: InkSymbol[] = [];
  for (const file of files) {
    const text = folder.texts[file] ?? "";
    const [own, includes] = reusing(folder, `symbols of ${file}`, [text], () => [
      symbolsIn(file, text),
      includesIn(text),
    ]);
    symbols.push(...own);
    for (const { name } of includes) files.add(fileNamed(name, Object.keys(folder.texts)) ?? story);
  }
  return symbols;
}
