import { all } from "./dom.js";

// Home's rows for adventures that are compiling. Nothing else on the page is replaced, so whatever is typed stays.

const ASK_EVERY = 1000;

async function updateRows(): Promise<void> {
  const response = await fetch("/");
  if (!response.ok) return;
  const home = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const row of all("[data-compiling]")) {
    const now = home.getElementById(row.id);
    if (!now) row.remove();
    else if (!now.hasAttribute("data-compiling")) row.replaceWith(now);
  }
}

async function watchRows(): Promise<void> {
  while (all("[data-compiling]").length > 0) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
    // The server may be restarting.
    await updateRows().catch(() => undefined);
  }
}

void watchRows();
