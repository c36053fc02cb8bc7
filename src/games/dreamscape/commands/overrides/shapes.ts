import { named } from "../../../../util/input.js";
import { mark } from "../../content/marks.js";
import { kindLabel, siteLabel } from "../../queries/names.js";
import { entryFor } from "../../queries/shapes.js";
import type { HandlersFor } from "../../turn.js";
import { recue, takeShape } from "../dealing.js";
import { restartScene } from "../journey.js";

export const SHAPE_OVERRIDES: HandlersFor<"reshape"> = {
  reshape(turn, { shape, kind }) {
    const { scene, content } = turn;
    const [what, id] = kind ? (["creature", kind] as const) : (["site", scene.site] as const);
    named<unknown>(entryFor(content, what, id)?.shapes ?? {}, shape, "one of its shapes");
    turn.record(`Gave ${(kind ? kindLabel : siteLabel)(turn, id)} another shape: ${shape}`);
    delete turn.dream.names[what][id];
    takeShape(turn, what, id, shape);
    // The words on the TV were written for the old shape, and must not stay over the new picture.
    if (scene.justArrived) restartScene(turn);
    else {
      turn.keepsNotes = true;
      recue(turn);
      turn.read(`You blink, and it is ${mark(kind ? "an" : "place", id)}, as it surely always was.`);
    }
  },
};
