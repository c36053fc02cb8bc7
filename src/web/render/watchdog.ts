import { createHash } from "node:crypto";

/**
 * A script for the head of every live page. It is inline, since its job is to notice that the page's other scripts or
 * styles have failed or stalled. It then says so, and loads the page again as soon as the server answers.
 */
export const WATCHDOG: string = `(function () {
  var timer = setTimeout(function () { if (!document.documentElement.dataset.started) retry(); }, 10000);
  function retry() {
    var notice = document.getElementById("cut-off");
    if (notice) notice.hidden = false;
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
