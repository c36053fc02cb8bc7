import { on } from "./dom.js";

// Browser storage. A browser in private mode may refuse it, and then nothing is stored.

/** A tab's memory outlasts a reload, and no other tab shares it. */
type Scope = "device" | "tab";

function inStorage<Value>(scope: Scope, use: (storage: Storage) => Value): Value | null {
  try {
    return use(scope === "tab" ? sessionStorage : localStorage);
  } catch {
    return null;
  }
}

export function recall(key: string, scope: Scope = "device"): string | null {
  return inStorage(scope, (storage) => storage.getItem(key));
}

export function remember(key: string, value: string, scope: Scope = "device"): void {
  inStorage(scope, (storage) => storage.setItem(key, value));
}

export function forget(key: string, scope: Scope = "device"): void {
  inStorage(scope, (storage) => storage.removeItem(key));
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
