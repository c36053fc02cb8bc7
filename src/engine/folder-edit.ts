import { entryOf } from "../util/input.js";
import { YamlEditor } from "../util/yaml/edit.js";
import type { Folder } from "./editions.js";
import { yamlNamed } from "./find-files.js";
import { MANIFEST } from "./manifest.js";
import { MOODS } from "./moods.js";
import type { Place } from "./words.js";

/** Null stands for no file. */
interface TextChange {
  file: string;
  before: string | null;
  after: string | null;
}

/** A picture that gets the content of another, or with none, is removed. */
interface PictureChange {
  file: string;
  copies: string | null;
}

export type FileChange = TextChange | PictureChange;

/** Collects changes to an adventure's files. Nothing is written until they are all known. */
export class FolderEdit {
  readonly #texts = new Map<string, string | null>();
  readonly #editors = new Map<string, YamlEditor>();
  readonly #pictures: PictureChange[] = [];
  readonly moves: [from: string, to: string][] = [];
  /** Where the author will want to type next. */
  focus: Place | undefined;

  constructor(readonly folder: Folder) {}

  text(file: string): string {
    const editor = this.#editors.get(file);
    if (editor) this.write(file, editor.text);
    return this.#texts.get(file) ?? entryOf(this.folder.texts, file) ?? "";
  }

  write(file: string, text: string): void {
    this.#editors.delete(file);
    this.#texts.set(file, text);
  }

  yaml(file: string = MANIFEST): YamlEditor {
    const editor = this.#editors.get(file) ?? new YamlEditor(this.text(file), file);
    this.#editors.set(file, editor);
    return editor;
  }

  copy(from: string, to: string): void {
    if (Object.hasOwn(this.folder.pictures, from)) this.#pictures.push({ file: to, copies: from });
    else this.write(to, this.text(from));
  }

  remove(file: string): void {
    const moods = yamlNamed(MOODS, this.folder);
    if (this.folder.texts[moods]?.includes(`${file}:`) && Object.hasOwn(this.folder.pictures, file))
      this.yaml(moods).remove([file]);
    if (Object.hasOwn({ ...this.folder.pictures, ...this.folder.sounds }, file))
      this.#pictures.push({ file, copies: null });
    else this.#texts.set(file, null);
  }

  move(from: string, to: string): void {
    this.copy(from, to);
    this.remove(from);
    this.moves.push([from, to]);
  }

  get changes(): FileChange[] {
    for (const file of [...this.#editors.keys()]) this.text(file);
    const texts = [...this.#texts].map(([file, after]) => ({
      file,
      before: entryOf(this.folder.texts, file) ?? null,
      after,
    }));
    return [...this.#pictures, ...texts.filter(({ before, after }) => before !== after)];
  }
}
