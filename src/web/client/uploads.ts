import { zipSync } from "fflate";

// What was picked or dropped on Home, as the one file that the server takes.

const IS_WANTED = /\.(ink|json|js|map|ya?ml|ya?ml\.txt|png|jpe?g|webp|gif|svg|mp3|m4a|ogg|opus|wav)$/i;
const IS_CLUTTER = /^(\.|node_modules$)/;

/** A file, and its path from the folder that was chosen. */
export type Picked = [path: string, file: File];

export function pickedIn({ files }: HTMLInputElement): Picked[] {
  return [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // A folder is read a batch at a time.
  while (!IS_CLUTTER.test(entry.name)) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    for (const each of batch) found.push(...(await filesUnder(each)));
  }
  return found;
}

export async function droppedIn({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every(({ isFile }) => isFile)) return [...files].map((file) => [file.name, file]);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

/** A lone file goes as it is, and anything more as a zip. Gives nothing if there is too much. */
export async function asOneFile(
  picked: readonly Picked[],
  most: { files: number; bytes: number },
): Promise<File | undefined> {
  const [[path = "", first] = []] = picked;
  if (first && picked.length === 1 && !path.includes("/")) return first;
  const wanted = picked.filter(
    ([each]) => IS_WANTED.test(each) && !each.split("/").some((part) => IS_CLUTTER.test(part)),
  );
  const size = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  if (wanted.length > most.files || size > most.bytes) return undefined;
  const read = wanted.map(async ([each, file]) => [each, new Uint8Array(await new Response(file).arrayBuffer())]);
  const zipped = zipSync(Object.fromEntries(await Promise.all(read)), { level: 0 });
  const [story = path] = wanted.find(([each]) => /\.ink$/i.test(each)) ?? [];
  return new File([zipped], `${story.replace(/\/.*|\.\w+$/, "")}.zip`);
}
