import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { vi } from "vitest";

/** Does some work while one call of node:fs goes through `standIn`, which is given the real one and the arguments. */
export async function withDisk(method, standIn, work) {
  const real = fs[method];
  const spy = vi.spyOn(fs, method).mockImplementation((...args) => standIn(real, ...args));
  syncBuiltinESMExports();
  try {
    return await work();
  } finally {
    spy.mockRestore();
    syncBuiltinESMExports();
  }
}
