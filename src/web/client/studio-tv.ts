// The TV within the studio, whose page puts each scene into it.
import { applyAccent } from "./dom.js";
import { watchFit } from "./fit.js";
import { watchPictures } from "./paper.js";

watchPictures();
watchFit();
document.addEventListener("updated", applyAccent);
