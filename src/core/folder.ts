import type { Fault } from "./faults.js";
import type { Folder } from "./library.js";
import { fileNamed } from "./paths.js";
import { unknownWord } from "./words.js";
import type { YamlFile } from "./yaml.js";

/** A file that a game supplies, or the adventure's own copy of it. */
export function suppliedText({ texts }: Folder, name: string): string {
  return texts[fileNamed(name, Object.keys(texts).reverse()) ?? ""] ?? "";
}

type Find = (name: string, ...path: string[]) => string;

/** Gives the files that a manifest names, as the folder has them. One that is lost is a fault at its path, and "". */
export function fileFinder(
  { faultAt }: Pick<YamlFile<unknown>, "faultAt">,
  folder: Folder,
  faults: Fault[],
): { text: Find; picture: Find } {
  const among =
    (files: string[], kind: string): Find =>
    (name, ...path) => {
      const file = fileNamed(name, files);
      if (!file) faults.push(faultAt(path, unknownWord(name, kind, files)));
      return file ?? "";
    };
  return {
    text: among(Object.keys(folder.texts), "a file"),
    picture: among(Object.keys(folder.pictures), "a picture"),
  };
}
