import { one } from "./dom.js";
import { recall, remember } from "./memory.js";

/** The TV's scene, on a seat. While it is off there is no frame, and so nothing to load or keep up to date. */
export function watchScene(): void {
  const [scene, button] = [one("#tv-scene"), one("#scene-switch")];
  if (!scene || !button) return;
  const show = (isOn: boolean): void => {
    one("iframe", scene)?.remove();
    const frame = { src: scene.dataset.src, title: "The TV's scene" };
    if (isOn) scene.prepend(Object.assign(document.createElement("iframe"), frame));
    scene.hidden = !isOn;
    // The frame's own script offers it, if the table has sound.
    one("#scene-sound")?.toggleAttribute("hidden", true);
    document.body.classList.toggle("with-scene", isOn);
    button.textContent = isOn ? "Hide the TV's scene" : "Show the TV's scene";
  };
  show((recall("scene") ?? scene.dataset.starts) === "on");
  button.addEventListener("click", () => {
    const isOn = !one("iframe", scene);
    remember("scene", isOn ? "on" : "off");
    show(isOn);
    if (isOn) scrollTo(0, 0);
  });
}
