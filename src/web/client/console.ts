import { watchCommands } from "./commands.js";
import { applyAccent, on } from "./dom.js";
import { apply, follow } from "./feed.js";
import { watchForms } from "./forms.js";
import { showDialog, watchDialogs, watchKeys } from "./keys.js";
import { watchTextSize } from "./memory.js";
import { watchNotes } from "./notes.js";
import { watchPads } from "./pad.js";
import { watchPicks } from "./picks.js";
import { watchRecap } from "./recap.js";
import { putTipAway, watchTerms } from "./tips.js";

applyAccent();
watchCommands();
watchDialogs();
watchForms();
watchKeys();
watchNotes();
watchPads();
watchPicks();
watchRecap();
watchTerms();
watchTextSize();
follow((update) => {
  putTipAway();
  apply(update);
});

// A window of its own, unlike a tab, can be dragged straight to the TV.
on<"click", HTMLAnchorElement>("click", "a[target=tv]", ({ href }, event) => {
  if (window.open(href, "tv", "popup,width=1280,height=720")) event.preventDefault();
});

// Resume, on the home page, leads here. A reload should not bring the recap back.
if (location.hash === "#resume") {
  history.replaceState(null, "", location.pathname);
  showDialog("recap");
}
