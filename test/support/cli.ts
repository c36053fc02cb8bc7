import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const MAIN = fileURLToPath(new URL("../../dist/bin/main.js", import.meta.url));

/** The built command, in a process of its own that ends with the test. */
export function launch(args, key = "", cwd = undefined, nodeArgs = []) {
  const child = spawn(process.execPath, [...nodeArgs, MAIN, ...args], {
    cwd,
    env: { ...process.env, DREAMSCAPE_KEY: key },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].on("data", (data) => Object.assign(output, { [name]: output[name] + data }));
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  const kill = () => {
    child.kill("SIGKILL");
    return ended;
  };
  onTestFinished(kill);
  return { child, output, ended, kill };
}

export const run = (...args) => launch(args).ended;

/** The Narrator's link, once a launched server has printed it. */
export function linkOf({ child, output, ended }) {
  return new Promise((resolve, reject) => {
    child.stdout.on(
      "data",
      () => /http:\S+\n/.test(output.stdout) && resolve(new URL(/http:\S+/.exec(output.stdout)[0])),
    );
    ended.then(({ stderr }) => reject(new Error(stderr)));
  });
}
