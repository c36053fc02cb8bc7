// An author saves one file again and again, so a compile reuses whatever that file has no bearing on.
import { memoize } from "../util/memoize.js";
import type { Folder } from "./editions.js";

/** Does the work again only if one of its inputs is not the very same as last time. */
export function reusing<Value>({ cache }: Folder, key: string, inputs: readonly unknown[], work: () => Value): Value {
  return cache ? cache.get(key, inputs, work) : work();
}

const namesIn = memoize((folder: Folder): string => {
  const names = JSON.stringify([
    folder.story,
    Object.keys(folder.texts),
    Object.keys({ ...folder.pictures, ...folder.sounds }),
  ]);
  // The same string each time is far quicker to compare than an equal one.
  return reusing(folder, "names", [names], () => names);
});

/**
 * The same, for work that reads the folder. It is also done again if a text that it read has changed, or a file has come
 * or gone. It must read only the folder that it is handed, which notes what is read.
 */
export function reusingReads<Value>(
  folder: Folder,
  key: string,
  inputs: readonly unknown[],
  work: (folder: Folder) => Value,
): Value {
  const { cache, texts } = folder;
  if (!cache) return work(folder);
  const read = cache.get(`read by ${key}`, [], () => new Map<string, string | undefined>());
  for (const [file, text] of read) if (texts[file] !== text) cache.delete(key);
  return cache.get(key, [namesIn(folder), ...inputs], () => {
    cache.delete(key);
    read.clear();
    const get = (_: typeof texts, file: string): string | undefined => read.set(file, texts[file]).get(file);
    return work({ ...folder, texts: new Proxy(texts, { get }) });
  });
}
