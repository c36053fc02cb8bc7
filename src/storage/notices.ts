/** What the Narrator should know of a table's files. Each thing is said once while the table is open. */
export class Notices {
  readonly #notices = new Map<string, "new" | "shown" | "dismissed">();
  readonly #conditions = new Map<string, () => boolean>();

  add(text: string): void {
    if (!this.#notices.has(text)) this.#notices.set(text, "new");
  }

  /** For what may come right by itself, and is then taken back. */
  addWhile(holds: () => boolean, text: string): void {
    this.#conditions.set(text, holds);
  }

  /** For the console. */
  show(): string | undefined {
    for (const [text, holds] of this.#conditions) {
      if (holds()) this.add(text);
      else this.#notices.delete(text);
    }
    const texts = [...this.#notices].flatMap(([text, stage]) => (stage === "dismissed" ? [] : [text]));
    for (const text of texts) this.#notices.set(text, "shown");
    return texts.join(" ") || undefined;
  }

  /** The Narrator has played on. What no console has shown yet stays. */
  dismiss(): void {
    for (const [text, stage] of this.#notices) if (stage === "shown") this.#notices.set(text, "dismissed");
  }
}
