/** What the Narrator should know of damage to a table's files. Each thing is said once while the table is open. */
export class Notices {
  readonly #notices = new Map<string, "new" | "shown" | "dismissed">();

  add(text: string): void {
    if (!this.#notices.has(text)) this.#notices.set(text, "new");
  }

  /** For the console. */
  show(): string | undefined {
    const texts = [...this.#notices].flatMap(([text, stage]) => (stage === "dismissed" ? [] : [text]));
    for (const text of texts) this.#notices.set(text, "shown");
    return texts.join(" ") || undefined;
  }

  /** The Narrator has played on. What no console has shown yet stays. */
  dismiss(): void {
    for (const [text, stage] of this.#notices) if (stage === "shown") this.#notices.set(text, "dismissed");
  }
}
