import { on, one } from "./dom.js";
import { post, showToast } from "./send.js";

const SHOWS_FOR = 6000;

/** Keep this, on the console. Its answer links to the draft, for after the game. */
export function watchKeep(): void {
  on("click", "[data-keep]", async (button, { detail }) => {
    if (detail > 1) return;
    button.closest("dialog")?.close();
    const answer = await post<{ id: string; name: string; studio: string }>(`${document.body.dataset.api}/keep`, {});
    if (answer.problem) return showToast(answer.problem.message);
    const { id, name, studio } = answer.value;
    showToast(`Kept as "${name}", a draft site in ${id}. `);
    setTimeout(() => one("#toast a") && showToast(), SHOWS_FOR);
    one("#toast")?.append(
      Object.assign(document.createElement("a"), {
        href: studio,
        target: "_blank",
        textContent: "Open it in the studio",
      }),
    );
  });
}
