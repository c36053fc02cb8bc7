import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function candidates() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles86 } = process.env;
  const onWindows = [PROGRAMFILES, programFiles86, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((root) =>
      [["Google", "Chrome"], ["Chromium"]].map((maker) => join(root, ...maker, "Application", "chrome.exe")),
    );
  const onMac = ["/", homedir()].flatMap((root) =>
    ["Google Chrome", "Chromium"].map((name) => join(root, "Applications", `${name}.app`, "Contents", "MacOS", name)),
  );
  return [
    ...PATH.split(delimiter).flatMap((folder) => ON_PATH.map((name) => join(folder, name))),
    ...onWindows,
    ...onMac,
  ];
}

/** The Chrome or Chromium on this machine, if there is one. */
export function findChrome() {
  return (process.env.CHROME_PATH ? [process.env.CHROME_PATH] : candidates()).find((path) => existsSync(path));
}
