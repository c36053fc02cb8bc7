import { all, on, one } from "../dom.js";
import { changeFiles, cursor, edit } from "./edits.js";
import { fieldOf } from "./fields.js";
import { go } from "./navigation.js";
import { drawn, wanted } from "./state.js";

/** The form's field that a picture is being chosen for. With none, it is for the scene that is open. */
let target: { path: string[]; label: string; view: string; entry: string } | undefined;

function leave(): Promise<void> {
  const { view = "text", entry = wanted.entry } = target ?? {};
  return go({ view, entry });
}

async function use(picture: string): Promise<void> {
  if (!target) await edit({ type: "illustrate", picture, ...cursor() });
  else if (await edit({ type: "set", path: target.path, value: picture })) await leave();
}

async function add(route: string, body: object): Promise<string | undefined> {
  return (await changeFiles<{ file: string }>(route, body))?.file;
}

/** They are all kept, and the first picture is used. */
async function upload(files: readonly File[]): Promise<void> {
  const added = await Promise.all(
    files.map((file) => add(`picture?${new URLSearchParams({ name: file.name })}`, file)),
  );
  const first = added.find((file) => file?.startsWith("pictures/"));
  await (first ? use(first) : go({ view: "pictures" }));
}

function choose(button: HTMLElement): void {
  target = { ...fieldOf(button), label: button.dataset.choose ?? "", view: wanted.view, entry: wanted.entry };
}

function showTarget(): void {
  const [heading, ours] = [one("#picture-for"), one("#our-pictures")];
  if (!heading || !ours) {
    target = undefined;
    return;
  }
  const { lists = [] } = drawn.page ?? {};
  const entries = lists.find(({ key }) => key === target?.view)?.entries ?? lists[0]?.entries;
  const owner = entries?.find(({ id, file }) => (target ? id === target.path[1] : file === wanted.file));
  heading.textContent = `A ${target?.label === "portrait" ? "portrait" : "picture"} for ${owner?.name ?? drawn.page?.title}`;
  ours.dataset.wanted = target?.label;
}

export function watchPictures(): void {
  on("click", "[data-choose]", (button) => {
    choose(button);
    void go({ view: "pictures" });
  });
  on("click", "#picture-done", leave);
  on("click", "[data-picture]", ({ dataset }) => use(dataset.picture ?? ""));
  on("click", "[data-borrow]", async ({ dataset }) => {
    const file = await add("borrow", { name: dataset.borrow });
    if (file) await use(file);
  });
  on<"change", HTMLInputElement>("change", "#own-picture", (input) =>
    upload([...(input.files ?? [])]).then(() => (input.value = "")),
  );
  on<"input", HTMLInputElement>("input", "#find-picture", ({ value }) => {
    for (const each of all("#our-pictures li")) each.hidden = !each.textContent?.includes(value.trim().toLowerCase());
  });
  document.addEventListener("updated", showTarget);
  // These come before the editor's own, which would read a dropped picture as text.
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => Boolean(dataTransfer?.types.includes("Files"));
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), true);
  document.addEventListener(
    "drop",
    (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      const field =
        (event.target as Element).closest<HTMLElement>("[data-choose]") ?? one("#pane:not([hidden]) [data-choose]");
      if (field) choose(field);
      void upload([...(event.dataTransfer?.files ?? [])]);
    },
    true,
  );
}
