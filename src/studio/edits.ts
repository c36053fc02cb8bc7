// Works out what an edit from the studio's page does to the files.
import type { Blank, List, Sketch } from "../engine/authoring.js";
import { yamlNamed } from "../engine/find-files.js";
import { type FileChange, FolderEdit } from "../engine/folder-edit.js";
import { idFrom, idOf, idSchema, MANIFEST } from "../engine/manifest.js";
import { MOODS, type Mood } from "../engine/moods.js";
import type { Place } from "../engine/words.js";
import { capitalised, isSameName } from "../util/english.js";
import { checked, named } from "../util/input.js";
import { fileNamed } from "../util/paths.js";
import { Refusal, refuse } from "../util/refusal.js";
import type { YamlEditor } from "../util/yaml/edit.js";
import type { Edit } from "./requests.js";
import { search } from "./search.js";
import type { Workspace } from "./workspace.js";

export type AnyEdit = Edit | { type: "keep"; sketch: Sketch } | { type: "describe"; picture: string; mood: Mood };
type EditOf<Type extends AnyEdit["type"]> = Extract<AnyEdit, { type: Type }>;

export interface Planned {
  changes: FileChange[];
  moves: [from: string, to: string][];
  said: string;
  focus: Place | null;
  /** The id of the entry that was made or renamed. */
  entry: string | null;
}

const NOT_HERE = "This kind of adventure does not have that.";

class Editor {
  readonly files: FolderEdit;
  said = "";
  entry: string | null = null;

  constructor(private readonly workspace: Workspace) {
    this.files = new FolderEdit(workspace.current);
  }

  #list(key: string): List {
    return this.workspace.lists.find((list) => list.key === key) ?? refuse(NOT_HERE);
  }

  #nameOf(list: List, id: string): string {
    return named(Object.fromEntries(this.workspace.namesIn(list)), id, list.kind);
  }

  /** A scene's file is named after its id, so that must be free too. */
  #freeId(list: List, name: string, own?: string): string {
    const { lists, scenes, current, warnings } = this.workspace;
    // A new scene takes over a file of its name that nothing uses.
    const free = own ? [scenes.get(own)] : warnings.flatMap(({ file, isUnlisted }) => (isUnlisted ? [file] : []));
    const files = list === lists[0] ? Object.keys(current.texts).filter((file) => !free.includes(file)) : [];
    const ids = [...this.workspace.namesIn(list).keys()].filter((id) => id !== own);
    return idFrom(name, [...ids, ...files.flatMap((file) => /^(.*)\.ink$/i.exec(file)?.slice(1).map(idOf) ?? [])]);
  }

  add({ list: key, name, after, isUsed }: EditOf<"add">): void {
    const list = this.#list(key);
    const names = this.workspace.namesIn(list);
    const id = isUsed ? checked(idSchema, name, `"${name}"`) : this.#freeId(list, name);
    if (names.has(id)) refuse(`There is ${list.kind} called ${id} already.`);
    const own = list === this.workspace.lists[0] && fileNamed(`${id}.ink`, Object.keys(this.files.folder.texts));
    const written = own && this.files.text(own);
    list.add(this.files, id, isUsed ? name.replaceAll("-", " ") : name, names.has(after ?? "") ? after : undefined);
    // The author may have written its file first.
    if (own && written) this.files.write(own, written);
    if (own && own !== `${id}.ink`) this.files.remove(`${id}.ink`);
    this.entry = id;
    this.said = `Made ${list.kind}: ${name}.${list === this.workspace.lists[0] ? "" : ` Its form is under ${capitalised(key)}.`}`;
  }

  rename({ list: key, id, name }: EditOf<"rename">): void {
    const list = this.#list(key);
    this.said = `Renamed ${this.#nameOf(list, id)} to ${name}, wherever the rules use it.`;
    const to = this.#freeId(list, name, id);
    if (to !== id) list.rename?.(this.files, id, to);
    const yaml = this.files.yaml();
    yaml.set([key, id, list.nameField], name);
    this.entry = to;
    if (to === id) return;
    for (const pattern of [key, ...(list.keys ?? [])]) yaml.renameKeys(pattern.split("."), id, to);
    for (const pattern of list.values ?? []) yaml.renameValues(pattern.split("."), id, to);
  }

  remove({ list: key, id }: EditOf<"remove">): void {
    const list = this.#list(key);
    this.said = `Removed ${this.#nameOf(list, id)}.`;
    list.remove?.(this.files, id);
    for (const map of [key, ...(list.keys ?? [])]) this.files.yaml().remove([...map.split("."), id]);
  }

  set({ path, value, kept }: EditOf<"set">): void {
    const isMood = path[0] === MOODS;
    if (!isMood && !this.workspace.schema) refuse(NOT_HERE);
    const list = this.workspace.lists.find(({ key }) => key === path[0]);
    // A form in another tab may still show an entry that has been renamed.
    if (list) this.#nameOf(list, path[1] ?? "");
    const [yaml, keys] = isMood ? [this.#moods, path.slice(1)] : [this.files.yaml(), path];
    if (value === undefined) yaml.remove(keys, isMood ? 0 : kept);
    else yaml.set(keys, value);
  }

  get #moods(): YamlEditor {
    return this.files.yaml(yamlNamed(MOODS, this.files.folder));
  }

  /** A picture of ours brings its description, its ambience and its motion. */
  describe({ picture, mood }: EditOf<"describe">): void {
    const { folder } = this.files;
    const isDescribed = folder.texts[yamlNamed(MOODS, folder)]?.includes(picture);
    const filled = Object.entries(mood).filter(([, part]) => part.length > 0);
    if (!isDescribed) this.#moods.set([picture], Object.fromEntries(filled));
  }

  lead({ from, to, values }: EditOf<"lead">): void {
    const { lead = refuse(NOT_HERE) } = this.workspace.authoring;
    for (const id of [from, to ?? from]) this.#nameOf(this.workspace.lists[0] ?? refuse(NOT_HERE), id);
    lead(this.files, from, to, values);
  }

  /** An entry that is named in a blank is made, if there is none. */
  #answersTo(
    { name: blank, label, list: key, isOptional }: Blank,
    answers: Record<string, string>,
  ): [string, string][] {
    const typed = answers[blank];
    if (!typed && isOptional) return [];
    if (!typed) throw new Refusal("invalid", `Fill in "${label}"`, blank);
    if (!key) return [[blank, typed]];
    const list = this.workspace.lists.find((each) => each.key === key);
    const names = list ? [...this.workspace.namesIn(list)] : [];
    const known = names.find(([id, name]) => isSameName(name, typed) || id === idFrom(typed, []));
    if (list && !known) this.add({ type: "add", list: key, name: typed });
    const [id, name] = known ?? [this.entry ?? idFrom(typed, []), typed];
    return [
      [blank, id],
      [`${blank}Name`, name],
    ];
  }

  insert({ label, answers, file, line }: EditOf<"insert">): void {
    const insert = this.workspace.authoring.inserts?.find((each) => each.label === label) ?? refuse(NOT_HERE);
    named(this.files.folder.texts, file, "a file of this adventure");
    const given = Object.fromEntries(insert.blanks.flatMap((blank) => this.#answersTo(blank, answers)));
    insert.apply(this.files, { file, line, scene: this.workspace.sceneOf(file) }, given);
    this.entry = null;
  }

  illustrate({ picture, file, line }: EditOf<"illustrate">): void {
    const { illustrate = refuse(NOT_HERE) } = this.workspace.authoring;
    illustrate(this.files, { file, line, scene: this.workspace.sceneOf(file) }, picture);
    this.files.focus = undefined;
  }

  create({ file }: EditOf<"create">): void {
    if (!/\.ink$/i.test(file) || Object.hasOwn(this.files.folder.texts, file))
      refuse(`${file} must be a new name that ends in .ink.`);
    this.files.write(file, `// ${file}\n\n`);
    this.files.focus = { file, line: 2 };
  }

  delete({ file }: EditOf<"delete">): void {
    const { story, texts } = this.files.folder;
    const assets = { ...this.files.folder.pictures, ...this.files.folder.sounds };
    named({ ...texts, ...assets }, file, "a file of this adventure");
    if (file === (story ?? MANIFEST))
      refuse(`Without ${file} there is no adventure. To be rid of it all, move it to the bin on Home.`);
    const [use] = Object.hasOwn(assets, file)
      ? search(texts, file).filter(({ text }) => !text.startsWith(`${file}:`))
      : [];
    if (use)
      refuse(
        `${file} is still in use, at line ${use.line} of ${use.file}: ${use.text.trim()}. Choose another there first.`,
      );
    this.files.remove(file);
    this.said = `Deleted ${file}. History can bring it back.`;
  }

  keep({ sketch: { name, text, entries } }: EditOf<"keep">): void {
    const scenes = this.workspace.lists[0] ?? refuse(NOT_HERE);
    const [kept] = Object.entries(this.files.folder.texts).find(([, each]) => each === text) ?? [];
    this.files.focus = kept ? { file: kept, line: 1 } : undefined;
    if (kept) return;
    this.add({ type: "add", list: scenes.key, name });
    const { file = "" } = this.files.focus ?? {};
    this.files.write(file, text);
    const isLost = (value: unknown): boolean =>
      /\.(svg|png|jpe?g|webp|gif)$/i.test(String(value)) &&
      !fileNamed(String(value), Object.keys(this.files.folder.pictures));
    for (const [key, id, fields] of entries) {
      if (this.workspace.namesIn(this.#list(key)).has(id)) continue;
      const filled = Object.entries(fields).filter(([, value]) => value !== undefined && !isLost(value));
      for (const [field, value] of filled) this.files.yaml().set([key, id || (this.entry ?? ""), field], value);
    }
    this.said = name;
  }
}

export function plan(workspace: Workspace, edit: AnyEdit): Planned {
  const editor = new Editor(workspace);
  editor[edit.type](edit as never);
  const { files, said, entry } = editor;
  return { changes: files.changes, moves: files.moves, said, focus: files.focus ?? null, entry };
}
