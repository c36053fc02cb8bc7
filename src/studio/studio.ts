import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Catalog, OWN_STORIES } from "../catalog/catalog.js";
import type { SourcePicture } from "../catalog/read-source.js";
import type { Source } from "../catalog/sources.js";
import type { CatalogWatcher } from "../catalog/watcher.js";
import { readableAt } from "../table/log.js";
import type { Snapshot } from "../table/snapshot.js";
import { hashOf } from "../util/hash.js";
import { named } from "../util/input.js";
import { Refusal, refuse } from "../util/refusal.js";
import { History } from "./history.js";
import type { JobRunner } from "./jobs.js";
import { addPicture, ourPictures } from "./pictures.js";
import { Project } from "./project.js";
import { ProjectFiles } from "./project-files.js";
import { type Simulator, Trial } from "./trial.js";

/** How far back Keep this looks. */
const STEPS_KEPT = 100;
/** Where scenes are kept from an adventure that has no room for more. */
const SCRAPBOOK = { name: "Kept scenes", from: "blank" };

export interface StudioThreads {
  runJob: JobRunner;
  simulate: Simulator;
}

function isOurs({ folder }: Source): boolean {
  return dirname(folder) === OWN_STORIES;
}

/** The adventures that are being edited. */
export class Studio {
  readonly #projects = new Map<string, Project>();
  #ours: { pictures: SourcePicture[]; offered: object } | undefined;

  constructor(
    readonly catalog: Catalog,
    private readonly watcher: CatalogWatcher,
    private readonly historyFolder: string,
    private readonly threads: StudioThreads,
  ) {}

  /** An adventure's files as they are on the disk now. */
  sourceOf(id: string): Source {
    const source = this.watcher.find(id);
    if (!source)
      throw new Refusal("not-found", `There is no adventure called ${id}. It may have been moved, or put in the bin.`);
    return source;
  }

  #editableSource(id: string): Source {
    const source = this.sourceOf(id);
    if (isOurs(source))
      throw new Refusal("forbidden", "Our own adventures are not changed. Press Edit on Home, which opens a copy.");
    return source;
  }

  project(id: string): Project {
    const known = this.#projects.get(id);
    if (known) return known;
    const history = new History(join(this.historyFolder, hashOf(id)));
    const list = (): Source => this.#editableSource(id);
    const files = new ProjectFiles(list(), history, list, () => this.watcher.noteEdit(id));
    const project = new Project(files, this.catalog.editions, this.threads.runJob);
    this.#projects.set(id, project);
    return project;
  }

  /** The id under which an adventure can be edited. One of ours is copied, the first time. */
  open(id: string): string {
    const source = this.sourceOf(id);
    if (!isOurs(source)) return id;
    const { title, game } = this.catalog.edition(id);
    const name = `My ${title.replace(/^The /, "")}`;
    return this.watcher.find(name) ? name : this.watcher.own.copy(name, source, this.catalog.game(game));
  }

  get ourPictures(): SourcePicture[] {
    if (this.#ours) return this.#ours.pictures;
    const pictures = ourPictures();
    this.#ours = {
      pictures,
      offered: this.catalog.editions.offerPictures(new Map(pictures.map((each) => [each.id, each]))),
    };
    return pictures;
  }

  /** Copies in one of our pictures, and gives the name that it has there. */
  async borrow(project: Project, name: string): Promise<string> {
    const { id, path } = named(
      Object.fromEntries(this.ourPictures.map((each) => [each.name, each])),
      name,
      "a picture of ours",
    );
    const picture = addPicture(project.files, name, readFileSync(path));
    const mood = this.catalog.latest.get(name.split("/")[0] ?? "")?.moods?.[id];
    if (mood) await project.edit({ type: "describe", picture, mood });
    return picture;
  }

  async startTrial(id: string): Promise<void> {
    const project = this.project(id);
    await this.watcher.upToDate(id);
    if (this.catalog.faults.has(id))
      refuse("Bots cannot play it until its faults are mended. They are listed under the text.");
    // One at a time, since each takes all the cores that it may.
    await this.stopTrials();
    const edition = this.catalog.edition(id);
    project.files.lookAtDisk();
    project.triedAt = project.files.revision;
    project.trial = new Trial(this.catalog.game(edition.game), edition, this.threads.simulate);
  }

  async stopTrials(): Promise<void> {
    await Promise.all([...this.#projects.values()].map(({ trial }) => trial?.stop()));
  }

  /** Writes what the Narrator last improvised at a table as a new scene. No card leads there, so play is not changed. */
  async keep(table: Snapshot): Promise<{ id: string; name: string; file: string }> {
    const { game, library, save } = table;
    const indexes = Array.from({ length: STEPS_KEPT }, (_, back) => save.timeline.cursor - back).reverse();
    const steps = indexes.flatMap((index) => (index >= 0 && readableAt(table, index)) || []);
    const sketch =
      game.authoring?.improvised?.(steps, library) ??
      refuse(
        "There is nothing to keep yet. Put your own words on the TV, bring in a creature or call an action, and then press this.",
      );
    const hasRoom =
      this.watcher.find(save.adventure)?.stories === null && this.catalog.latest.get(save.adventure)?.game === game.id;
    const id = hasRoom
      ? this.open(save.adventure)
      : (this.watcher.find(SCRAPBOOK.name)?.id ?? this.watcher.own.start(SCRAPBOOK.name, SCRAPBOOK.from));
    const { focus } = await this.project(id).edit({ type: "keep", sketch });
    return { id, name: sketch.name, file: focus?.file ?? "" };
  }
}
