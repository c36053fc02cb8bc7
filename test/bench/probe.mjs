// Loaded into a server, to tell the benchmark of its memory and to end with it.
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("message", () => {
    const { rss } = process.memoryUsage();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    process.send({ rss, kept: heapUsed + external, peak: process.resourceUsage().maxRSS * 1024 });
  });
  process.on("disconnect", () => process.exit(1));
}
