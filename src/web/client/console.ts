import { watchCommands } from "./commands.js";
import { watchCopying } from "./copy.js";
import { afterFrameOf, applyAccent, on } from "./dom.js";
import { apply, followTable, type Update } from "./feed.js";
import { watchForms } from "./forms.js";
import { watchKeep } from "./keep.js";
import { showDialog, watchDialogs, watchKeys } from "./keys.js";
import { watchTextSize } from "./memory.js";
import { watchNotes } from "./notes.js";
import { watchPads } from "./pad.js";
import { watchPicks } from "./picks.js";
import { watchRecap } from "./recap.js";
import { watchSpeech } from "./speech.js";
import { hideTip, watchTerms } from "./tips.js";

applyAccent();
watchCommands();
watchCopying();
watchDialogs();
watchForms();
watchKeep();
watchKeys();
watchNotes();
watchPads();
watchPicks();
watchRecap();
// Behind Hold or Blackout, the console's text is the Narrator's alone.
watchSpeech("#screen :is(.read-aloud p:not(.more), .quip)", ':is(#hold, #blackout)[aria-pressed="true"]');
watchTerms();
watchTextSize();

let tv: Window | null = null;
let shown = Promise.resolve();

// A window of its own, unlike a tab, can be dragged straight to the TV.
on<"click", HTMLAnchorElement>("click", "a[target=tv]", ({ href }, event) => {
  tv = window.open(href, "tv", "popup,width=1280,height=720");
  if (tv) event.preventDefault();
});

async function show(update: Update): Promise<void> {
  // The TV's window shares this page's thread, and is quicker to draw, so it goes first. It may have left our site.
  if (tv && !tv.closed) await afterFrameOf(tv).catch(() => undefined);
  hideTip();
  apply(update);
}

followTable((update) => {
  shown = shown.then(() => show(update)).catch(reportError);
});

// Home's Resume link ends in #resume. It is removed, so that a reload does not open the recap again.
if (location.hash === "#resume") {
  history.replaceState(null, "", location.pathname);
  showDialog("recap");
}
