import pLimit from "p-limit";
import type { AssetList, Picture } from "../catalog/assets.js";
import type { Editions, PictureFile } from "../catalog/editions.js";
import { counted } from "../util/english.js";
import { flushFolder, storageRefusal } from "../util/fs/durable.js";
import { hashOfFile } from "../util/fs/hashed-files.js";
import { Unreadable } from "../util/fs/unreadable.js";
import { messageOf } from "../util/refusal.js";
import type { Store } from "./store.js";

/** Nobody waits for more than this to be checked or copied. Meanwhile screens are served from the adventure's folder. */
const MOST_BYTES_AWAITED = 4 * 1024 * 1024;
const AT_ONCE = 4;

type Outcome = "kept" | "mended" | "lost" | "unreadable";

/** Sees that a table's folder has a sound copy of each picture in its albums. */
export class TableAssets {
  readonly #files = new Map<string, PictureFile>();
  /** Not yet known to be in the folder. */
  readonly #pending = new Set<Picture>();
  readonly #queue = pLimit(1);

  constructor(
    private readonly store: Store,
    private readonly editions: Editions,
  ) {
    editions.offerPictures(this.#files);
  }

  add({ pictures }: AssetList): void {
    for (const picture of pictures.filter(({ id }) => !this.#files.has(id))) {
      this.#files.set(picture.id, { type: picture.type, path: this.store.fileOf("picture", picture.id) });
      this.#pending.add(picture);
    }
  }

  /** Returns at once if there is much to do, and does it in the background. What fails is tried again next time. */
  async keep(): Promise<void> {
    if (this.#pending.size === 0) return;
    const bytes = [...this.#pending].reduce((sum, { size }) => sum + size, 0);
    const keeping = this.keepAll().catch((error: unknown) => {
      const cause = messageOf(storageRefusal(error));
      this.store.notices.add(`This table has no copy yet of some of the story's pictures. ${cause}`);
    });
    if (bytes <= MOST_BYTES_AWAITED) await keeping;
  }

  keepAll(): Promise<void> {
    return this.#queue(() => this.#keepPending());
  }

  async idle(): Promise<void> {
    await this.#queue(() => undefined);
  }

  async #keepPending(): Promise<void> {
    const outcomes: Outcome[] = [];
    const limit = pLimit(AT_ONCE);
    const keep = async (picture: Picture): Promise<void> => {
      const outcome = await this.#keepOne(picture.id);
      if (outcome !== "unreadable") this.#pending.delete(picture);
      outcomes.push(outcome);
    };
    const results = await Promise.allSettled([...this.#pending].map((picture) => limit(keep, picture)));
    this.#report(outcomes, "mended", "damaged, and saved again. Nothing is lost.");
    this.#report(outcomes, "lost", "missing or damaged. Play goes on without them.");
    for (const result of results) if (result.status === "rejected") throw result.reason;
    if (outcomes.length > 0) flushFolder(this.store.folder);
  }

  async #keepOne(id: string): Promise<Outcome> {
    try {
      const found = await hashOfFile(this.store.fileOf("picture", id));
      if (found === id) return "kept";
      const spare = await this.editions.picture(id);
      if (!spare || !(await this.store.copyPicture(id, spare.path))) return "lost";
      return found ? "mended" : "kept";
    } catch (error) {
      if (error instanceof Unreadable) return "unreadable";
      throw error;
    }
  }

  #report(outcomes: Outcome[], outcome: Outcome, words: string): void {
    const { length } = outcomes.filter((each) => each === outcome);
    if (length === 0) return;
    this.store.notices.add(`${counted(length, "picture")} of the story ${length === 1 ? "was" : "were"} ${words}`);
  }
}
