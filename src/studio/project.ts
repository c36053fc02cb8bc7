import pLimit from "p-limit";
import type { Editions } from "../catalog/editions.js";
import type { SourcePicture } from "../catalog/read-source.js";
import { newToken } from "../util/hash.js";
import { Refusal } from "../util/refusal.js";
import type { Edited, Saved } from "./answers.js";
import type { AnyEdit } from "./edits.js";
import type { InputOf, JobName, JobRunner, OutputOf } from "./jobs.js";
import type { ProjectFiles } from "./project-files.js";
import type { ReviewRequest } from "./requests.js";
import type { Review } from "./review.js";
import type { Trial } from "./trial.js";

/** One adventure that is open in the studio, in any number of tabs. */
export class Project {
  readonly #token = newToken(4);
  readonly #inTurn = pLimit(1);
  /** The pictures can be served for as long as this is held. */
  #offered: object | undefined;
  #hasOldPictures = false;
  pictures: SourcePicture[] = [];
  trial: Trial | undefined;
  /** The revision of the files when it began. */
  triedAt = 0;

  constructor(
    readonly files: ProjectFiles,
    private readonly editions: Editions,
    private readonly runJob: JobRunner,
  ) {}

  /** Differs whenever the page would. */
  get version(): string {
    return [this.#token, this.files.revision, this.trial?.played, this.trial?.isRunning].join("-");
  }

  async #run<Name extends JobName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    const { files } = this;
    const changed = files.takeChanges();
    this.#hasOldPictures ||= !changed;
    const result = await this.runJob({ name, input, source: files.source, changed }).catch((error: unknown) => {
      files.forgetChanges();
      throw error;
    });
    if ("refusal" in result) throw new Refusal(...result.refusal);
    return result.output as OutputOf<Name>;
  }

  ask<Name extends JobName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return this.#inTurn(() => this.#run(name, input));
  }

  /** The page will ask for a review next, so the compiling for it starts at once. */
  save(file: string, text: string, base: string): Saved {
    const saved = this.files.save(file, text, base);
    // That review reports whatever goes wrong.
    if (text !== base) this.ask("compile", null).catch(() => undefined);
    return saved;
  }

  review(request: ReviewRequest): Promise<Review> {
    return this.#inTurn(async () => {
      const needsPictures = !this.#offered || this.#hasOldPictures || !this.files.isRead;
      const review = await this.#run("review", {
        request: { ...request, file: this.files.nameNow(request.file) },
        needsPictures,
      });
      if (!review.pictures) return review;
      this.pictures = review.pictures;
      this.#hasOldPictures = false;
      this.#offered = this.editions.offerPictures(new Map(this.pictures.map((picture) => [picture.id, picture])));
      return review;
    });
  }

  edit(edit: AnyEdit): Promise<Edited> {
    return this.#inTurn(async () => {
      this.files.lookAtDisk();
      const planned = await this.#run("plan", edit);
      const { said, focus, entry } = planned;
      return { said, focus, entry, undo: this.files.apply(planned) };
    });
  }
}
