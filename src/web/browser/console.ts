import { watchCommands } from "./commands.js";
import { applyAccent, on } from "./dom.js";
import { apply, follow } from "./feed.js";
import { watchForms } from "./forms.js";
import { watchDialogs, watchKeys } from "./keys.js";
import { putTipAway, watchTerms } from "./tips.js";

applyAccent();
watchCommands();
watchDialogs();
watchForms();
watchKeys();
watchTerms();
follow((update) => {
  putTipAway();
  apply(update);
});

// A window of its own, unlike a tab, can be dragged straight to the TV.
on<"click", HTMLAnchorElement>("click", "a[target=tv]", ({ href }, event) => {
  if (window.open(href, "tv", "popup,width=1280,height=720")) event.preventDefault();
});
