import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { lockFolder } from "../../src/storage/lock.js";
import { serveApart } from "../support/process.js";
import { scratchFolder } from "../support/server.js";

const A_DAY = 24 * 60 * 60 * 1000;
const lockIn = (folder) => join(folder, "server.lock");

describe("the lock on a saves folder", () => {
  it("holds after the clock is set, or the laptop has slept, and only until its server is killed", async () => {
    const { dataFolder, child, kill } = await serveApart();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + A_DAY });
    onTestFinished(() => vi.useRealTimers());
    await expect(lockFolder(dataFolder)).rejects.toThrow(`(process ${child.pid}) is already using`);
    await kill();
    (await lockFolder(dataFolder))();
  });

  it("goes to one of several servers that find a dead one's at once", async () => {
    const folder = scratchFolder();
    const unlock = await lockFolder(folder);
    const left = readFileSync(lockIn(folder));
    unlock();
    writeFileSync(lockIn(folder), left);
    const tries = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
    const winners = tries.filter(({ status }) => status === "fulfilled");
    for (const { value } of winners) value();
    expect(winners).toHaveLength(1);
  });

  it("is not taken away by an earlier server, whose own was deleted", async () => {
    const folder = scratchFolder();
    const unlockFirst = await lockFolder(folder);
    rmSync(lockIn(folder));
    onTestFinished(await lockFolder(folder));
    unlockFirst();
    await expect(lockFolder(folder)).rejects.toThrow("already using");
  });
});
