// Loaded into a server with --expose-gc. Whenever its stdin is written to, it prints how many bytes it is holding.
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.stdin.on("data", () => {
    // A buffer is only given back by the collection after the one that finds it.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    console.log(`holding ${heapUsed + external}`);
  });
}
