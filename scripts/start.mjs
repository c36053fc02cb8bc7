// One process, so that Ctrl-C reaches the server itself on every system.
await import("./ready.mjs");
await import("../dist/bin/main.js");
