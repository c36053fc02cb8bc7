// Finding an adventure's files, however their names were typed.
import type { ZodType } from "zod";
import { unknownWord } from "../util/english.js";
import type { Fault } from "../util/faults.js";
import { fileNamed } from "../util/paths.js";
import { draftYaml, readYaml, type YamlDraft, type YamlFile } from "../util/yaml.js";
import type { Folder } from "./editions.js";
import { reusing, reusingReads } from "./incremental.js";
import type { Backdrop } from "./manifest.js";

/** What a game supplies comes first among the texts, so the last of that name is the adventure's own, if it has one. */
export function yamlNamed(name: string, { texts }: Folder): string {
  return Object.keys(texts).findLast((file) => fileNamed(name, [file.replace(/\.yml$/i, ".yaml")])) ?? name;
}

export function yamlIn<Value>(folder: Folder, name: string, schema: ZodType<Value>): YamlFile<Value> {
  return reusingReads(folder, name, [schema], (read) => {
    const file = yamlNamed(name, read);
    return readYaml(file, read.texts[file] ?? "", schema);
  });
}

/** As much of a YAML file as can be read. */
export function draftIn<Value>(folder: Folder, file: string, schema: ZodType<Value>): YamlDraft<Value> {
  const text = folder.texts[file] ?? "";
  return reusing(folder, `draft of ${file}`, [text, schema], () => draftYaml(file, text, schema));
}

/** Of these ids and the files written for them, those whose files are there, by the names that the folder has. */
export function filesFound(
  { texts }: Folder,
  written: readonly (readonly [id: string, file: string | undefined])[],
): Map<string, string> {
  const files = Object.keys(texts);
  return new Map(written.flatMap(([id, name = ""]) => [fileNamed(name, files) ?? []].flat().map((file) => [id, file])));
}

type Find = (name: string, ...path: string[]) => string;

interface FileFinder {
  text: Find;
  picture: Find;
  /** The same backdrops, each with its picture found. */
  backdrops<Name extends string>(backdrops: Record<Name, Backdrop>, ...path: string[]): Record<Name, Backdrop>;
}

/** Gives the files that a manifest names, as the folder has them. One that is lost is a fault at its path, and "". */
export function fileFinder(
  { faultAt }: Pick<YamlFile<unknown>, "faultAt">,
  folder: Folder,
  faults: Fault[],
): FileFinder {
  const among =
    (files: string[], kind: string): Find =>
    (name, ...path) => {
      const file = fileNamed(name, files);
      if (!file) faults.push(faultAt(path, unknownWord(name, `${kind} in this folder`, files)));
      return file ?? "";
    };
  const picture = among(Object.keys(folder.pictures), "a picture");
  return {
    text: among(Object.keys(folder.texts), "a file"),
    picture,
    backdrops(backdrops, ...path) {
      const found = { ...backdrops };
      for (const name in found) {
        const written = found[name].picture;
        if (written) found[name] = { ...found[name], picture: picture(written, ...path, name, "picture") };
      }
      return found;
    },
  };
}
