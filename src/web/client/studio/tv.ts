import { Idiomorph } from "idiomorph";
import { on, one } from "../dom.js";
import { part } from "./api.js";
import { drawn } from "./state.js";

const frame = one("#tv iframe") as HTMLIFrameElement;
let shown = { page: 0, html: "", played: 0 };

function show(page: number): void {
  const { tv = [], tvAddress = "", played = 0 } = drawn.page ?? {};
  if (tvAddress && frame.getAttribute("src") !== tvAddress) frame.src = tvAddress;
  const [screen, html = ""] = [frame.contentDocument?.getElementById("screen"), tv[page]];
  Object.assign(part("tv-page"), { hidden: tv.length < 2, textContent: `Page ${page + 1} of ${tv.length} ›` });
  if (screen && html !== shown.html) {
    Idiomorph.morph(screen, html, { morphStyle: "innerHTML" });
    screen.ownerDocument.dispatchEvent(new Event("updated"));
  }
  shown = { page, html: screen ? html : "", played };
}

function turnPage(): void {
  show((shown.page + 1) % Math.max(1, drawn.page?.tv.length ?? 0));
}

export function watchTv(): void {
  new ResizeObserver(() => {
    const { clientWidth, clientHeight } = part("tv");
    frame.style.setProperty(
      "--scale",
      `${Math.min(clientWidth / frame.offsetWidth, clientHeight / frame.offsetHeight)}`,
    );
  }).observe(part("tv"));
  frame.addEventListener("load", () => {
    shown.html = "";
    show(0);
  });
  document.addEventListener("updated", () => {
    const { tv = [], played } = drawn.page ?? {};
    show(played === shown.played && shown.page < tv.length ? shown.page : 0);
  });
  on("click", "#tv-page", turnPage);
  on("click", "#tv-size", () => part("tv").requestFullscreen());
  on("click", "#tv", (box) => (document.fullscreenElement ? document.exitFullscreen() : box.requestFullscreen()));
}
