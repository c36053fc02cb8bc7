import { readFile } from "node:fs/promises";
import { leavesItsFolder } from "../util/paths.js";
import { Refusal } from "../util/refusal.js";
import { isAsset } from "./files.js";
import type { Source } from "./sources.js";

const STORED = 0;

/** An adventure's own files, in one folder, as Home takes them. */
export async function zipOf({ id, files }: Source): Promise<Buffer> {
  const outer = Object.keys(files).find(leavesItsFolder);
  if (outer)
    throw new Refusal("invalid", `${outer} lies outside this story's folder. Copy it in, or zip the folder above.`);
  const { default: Zip } = await import("adm-zip");
  const zip = new Zip();
  for (const [name, path] of Object.entries(files)) {
    const entry = zip.addFile(`${id}/${name}`, await readFile(path));
    // Packing a photograph again takes long, and saves nothing.
    if (isAsset(name) && !/\.svg$/i.test(name)) entry.header.method = STORED;
  }
  return zip.toBufferPromise();
}
