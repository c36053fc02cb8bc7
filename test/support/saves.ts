import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { buffer } from "node:stream/consumers";
import { vi } from "vitest";
import { exportOf } from "../../src/storage/export-file.js";

/** A picture that differs from every other, padded to so many bytes. */
export function svgOf(words, bytes = 0) {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg"><title>${words}</title></svg>`.padEnd(bytes));
}

export async function exportedFrom(tables, { id }) {
  let file = Buffer.alloc(0);
  await tables.export(id, async (archive) => {
    file = await buffer(exportOf(archive));
  });
  return file;
}

/** Does some work while files whose path matches cannot be read, so many times over. */
export async function whileBusy(pattern, work, times = Number.POSITIVE_INFINITY) {
  let left = times;
  const spies = ["readFileSync", "createReadStream"].map((method) => {
    const real = fs[method];
    return vi.spyOn(fs, method).mockImplementation((file, ...rest) => {
      if (pattern.test(String(file)) && left-- > 0) throw Object.assign(new Error("EBUSY"), { code: "EBUSY" });
      return real(file, ...rest);
    });
  });
  syncBuiltinESMExports();
  try {
    return await work();
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

/** What a console says of its table's files, if anything. A story's own words may speak of damage too. */
export const noticeOn = ({ text }) => /<p class="warning" role="alert">(.*?)<\/p>/s.exec(text)?.[1];
