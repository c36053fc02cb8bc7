import { on, one } from "../dom.js";
import { edit } from "./edits.js";
import { go } from "./navigation.js";
import { wanted } from "./state.js";

function siteAt({ clientX, clientY }: PointerEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<SVGGElement>("[data-site]")?.dataset.site;
}

/** A press picks a site, and a drag to another draws a way to it. */
function drag(box: SVGGElement, start: PointerEvent): void {
  const from = box.dataset.site ?? "";
  const toChart = box.ownerSVGElement?.getScreenCTM()?.inverse();
  const dragging = new AbortController();
  const pointAt = ({ clientX, clientY }: PointerEvent): string => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toChart);
    return `${x} ${y}`;
  };
  function end(event: PointerEvent): void {
    dragging.abort();
    one("#drawing")?.removeAttribute("d");
    const to = event.type === "pointerup" ? siteAt(event) : undefined;
    // Only a chart that cards lead round has ways to draw.
    if (!to || to === from || !one(".leads table, [data-lead]")) void go({ entry: from });
    else {
      wanted.entry = from;
      void edit({ type: "lead", from, to });
    }
  }
  addEventListener(
    "pointermove",
    (event) => one("#drawing")?.setAttribute("d", `M${pointAt(start)}L${pointAt(event)}`),
    dragging,
  );
  addEventListener("pointerup", end, dragging);
  addEventListener("pointercancel", end, dragging);
}

export function watchChart(): void {
  on<"pointerdown", SVGGElement>("pointerdown", "[data-site]", drag);
  on("dblclick", "[data-site]", () => void go({ view: "text" }));
  on(
    "keydown",
    "[data-site]",
    ({ dataset }, { key }) => ["Enter", " "].includes(key) && go({ entry: dataset.site ?? "" }),
  );
  on<"change", HTMLSelectElement>("change", "[data-lead]", (list) => {
    void edit({ type: "lead", from: list.dataset.lead ?? "", to: list.value });
    list.value = "";
  });
}
