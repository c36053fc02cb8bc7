import { on } from "../dom.js";
import { ask } from "./api.js";
import { compare } from "./compare.js";
import { view } from "./editor.js";
import { changeFiles } from "./edits.js";
import { go } from "./navigation.js";
import { openFile, replaceText } from "./open-file.js";
import { review } from "./review.js";

async function compareWith(version: string | undefined): Promise<void> {
  const file = openFile();
  const earlier = await ask<{ text: string }>("file", { file, version });
  if (!earlier) return;
  const [why, takeLeft] = ["The earlier version is on the left, and today's on the right.", "Bring back the left side"];
  const text = await compare({ file, why, left: earlier.text, right: view.state.doc.toString(), takeLeft });
  if (file === openFile()) replaceText(text);
  await go({ view: "text" });
}

export function watchHistory(): void {
  on("click", "[data-version]", ({ dataset }) => compareWith(dataset.version));
  on("click", "[data-restore]", ({ dataset }) => changeFiles("restore", { file: dataset.restore }).then(review));
}
