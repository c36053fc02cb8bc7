import { TEXT_SIZES } from "../table/desk.js";
import { pageShowing } from "../table/paging.js";
import type { Table } from "../table/table.js";
import { linksOf } from "./links.js";
import { render } from "./render.js";

const STEPS_IN_THE_SHORT_LOG = 14;

/** What one audience sees: its tab's title, and the HTML of each region of its page, by the region's id. */
export interface Screen {
  title: string;
  regions: Record<string, string>;
}

export function consoleScreen(table: Table): Screen {
  const { game, live, notice } = table;
  const handout = table.handoutView();
  const locals = {
    view: table.consoleView(),
    table: {
      id: table.id,
      title: handout.title,
      revision: live.revision,
      notice,
      links: linksOf(table),
      labels: table.labels(),
      desk: live.desk,
      textSizes: TEXT_SIZES,
      page: pageShowing(handout.aloud, live.desk),
      log: table.log(STEPS_IN_THE_SHORT_LOG).map((entries) => entries.filter(({ story }) => !story)),
    },
  };
  return {
    // The Narrator's tabs are often in view of the table, so this one gives no more away than the TV's.
    title: `Console · ${handout.title}`,
    regions: { screen: render(`${game.id}/console`, locals), tools: render(`${game.id}/tools`, locals) },
  };
}

export function handoutScreen(table: Table): Screen {
  const { blackout, textSize } = table.live.desk;
  const view = table.handoutView();
  const page = pageShowing(view.aloud, table.live.desk);
  const screen = blackout ? render("parts/blackout") : render(`${table.game.id}/handout`, { view, page, textSize });
  return { title: view.title, regions: { screen } };
}
