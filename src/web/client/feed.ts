import { all, applyAccent, one } from "./dom.js";
import { morph } from "./morph.js";

export interface Update {
  title: string;
  regions: Record<string, string>;
  /** For the TV: what a move that has just been made should sound and look like. */
  cues?: string[];
}

const FIRST_RETRY = 250;
const SLOWEST_RETRY = 2000;
/** A socket that died while a phone slept still looks open, so it is pinged, and must answer in time. */
const CHECK_EVERY = 10_000;
const ANSWER_WITHIN = 4000;

function newsOnPage(): string[] {
  return all("[data-news]")
    .map((each) =>
      [...each.childNodes]
        .map((node) => node.textContent)
        .join(" ")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
}

export function apply({ title, regions }: Update): void {
  const before = newsOnPage();
  document.title = title;
  for (const [id, html] of Object.entries(regions)) morph(id, html);
  applyAccent();
  // Screen readers ignore a live region that is replaced, so new text is copied to a permanent one.
  const news = newsOnPage();
  // Each old line cancels only one, so that a second miss in the same words is still news.
  for (const text of before) if (news.includes(text)) news.splice(news.indexOf(text), 1);
  const announcer = one("#announcer");
  if (announcer && news.length > 0) announcer.textContent = news.join("\n");
  document.dispatchEvent(new Event("updated"));
}

let openSocket: WebSocket | undefined;

/** If the line is down, it is dropped. */
export function tellTable(message: string): void {
  if (openSocket?.readyState === WebSocket.OPEN) openSocket.send(message);
}

/** A refused socket gets no status code, so this asks for the page to find out whether its link is dead. */
async function reloadIfRefused(): Promise<void> {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
  if (answer && ([401, 404, 429].includes(answer.status) || answer.headers.has("Waiting-Room"))) location.reload();
}

/** Follows the table. Each connection starts with the whole screen, so one that was cut off catches up by itself. */
export function followTable(show: (update: Update) => void = apply, wait = FIRST_RETRY, isAgain = false): void {
  // The inline script in render/watchdog.ts sets the first mark, and reloads the page unless it finds the second.
  if ("tooOld" in document.documentElement.dataset) return;
  document.documentElement.dataset.started = "true";
  const query = new URLSearchParams(location.search);
  if (isAgain) query.set("again", "");
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const socket = new WebSocket(`${scheme}://${location.host}${location.pathname.replace(/\/$/, "")}/feed?${query}`);
  openSocket = socket;
  let hasHeard = false;
  let nextWait = Math.min(2 * wait, SLOWEST_RETRY);
  let deadline: number | undefined = setTimeout(reconnect, CHECK_EVERY);
  const checks = setInterval(check, CHECK_EVERY);

  function reconnect(): void {
    // Otherwise closing the socket would call this again, and each failure would open two more.
    socket.onclose = socket.onmessage = null;
    document.removeEventListener("visibilitychange", check);
    removeEventListener("offline", check);
    clearTimeout(deadline);
    clearInterval(checks);
    socket.close();
    one("#cut-off")?.toggleAttribute("hidden", false);
    void reloadIfRefused();
    setTimeout(() => followTable(show, nextWait, true), wait);
  }

  function check(): void {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("?");
    deadline ??= setTimeout(reconnect, ANSWER_WITHIN);
  }

  function receive({ data }: MessageEvent): void {
    clearTimeout(deadline);
    deadline = undefined;
    nextWait = FIRST_RETRY;
    // A page whose styles did not arrive still gets updates, and its notice must stay until it has loaded again.
    one("#cut-off:not([data-reloading])")?.toggleAttribute("hidden", true);
    const update = JSON.parse(String(data)) as Partial<Update> & { go?: string; isSpeaker?: boolean };
    if (update.go) location.replace(update.go);
    if (!hasHeard) document.dispatchEvent(new Event("connected"));
    if (update.isSpeaker !== undefined)
      document.dispatchEvent(new CustomEvent("speaker", { detail: update.isSpeaker }));
    hasHeard = true;
    if (update.regions || update.cues) show({ title: document.title, regions: {}, ...update });
  }

  socket.onmessage = receive;
  socket.onclose = reconnect;
  document.addEventListener("visibilitychange", check);
  // Going offline only prompts a check, since screens on the laptop itself need no network.
  addEventListener("offline", check);
}
