import { on } from "./dom.js";

// What one device remembers for itself. A browser in private mode may refuse, and then it simply forgets.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It holds for this page, and no longer.
  }
}

const SIZES = { least: 80, most: 160, step: 10 };

export function watchTextSize(): void {
  let percent = 100;
  const resize = (to: number): void => {
    percent = Math.min(SIZES.most, Math.max(SIZES.least, to));
    document.documentElement.style.setProperty("--text-size", String(percent / 100));
  };
  resize(Number(recall("text-size")) || percent);
  on("click", "[data-text-size]", ({ dataset }) => {
    resize(percent + SIZES.step * Number(dataset.textSize));
    remember("text-size", String(percent));
  });
}
