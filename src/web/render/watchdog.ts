import { createHash } from "node:crypto";

/**
 * A script for the head of every live page. It is inline, since its job is to notice that the page's other scripts or
 * styles have failed or stalled. It then says so, and loads the page again as soon as the server answers.
 *
 * It also turns away a browser that is too old, so it is written in ES5. `flat` came with Chromium 69, and
 * `PointerEvent` with Safari 13.
 */
export const WATCHDOG: string = `(function () {
  if (![].flat || !window.PointerEvent) {
    document.documentElement.setAttribute("data-too-old", "");
    return addEventListener("DOMContentLoaded", function () {
      document.body.style.cssText = "padding: 1em; background: #fff; color: #000; font: 28px sans-serif";
      document.body.textContent = "This browser is too old to show the game: it needs Chrome 69, Safari 13 or newer.";
    });
  }
  var timer = setTimeout(function () { if (!document.documentElement.dataset.started) retry(); }, 10000);
  function retry() {
    var notice = document.getElementById("cut-off");
    if (notice) { notice.hidden = false; notice.setAttribute("data-reloading", ""); }
    clearTimeout(timer);
    timer = setTimeout(retry, 4000);
    setTimeout(function () {
      fetch(location.href, { method: "HEAD" }).then(function () { clearTimeout(timer); location.reload(); }, Boolean);
    }, 1500);
  }
  addEventListener("error", function (event) {
    if (event.target.tagName !== "SCRIPT" && event.target.rel !== "stylesheet") return;
    clearTimeout(timer);
    timer = setTimeout(retry, 200);
  }, true);
})();`.replace(/\n\s*/g, "");

/** For the content security policy, which allows no other inline script. */
export const WATCHDOG_SOURCE: string = `'sha256-${createHash("sha256").update(WATCHDOG).digest("base64")}'`;
