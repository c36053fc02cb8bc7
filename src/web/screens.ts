import type { HandoutView } from "../core/game.js";
import { seatOf } from "../table/attendance.js";
import { PICTURE_PLACES, TEXT_SIZES } from "../table/desk.js";
import { hostLabelsOf, labelsOf } from "../table/labels.js";
import { logOf, type ShownEntry } from "../table/log.js";
import { pageOn, pictureOnTv, recapCover, showsRecap } from "../table/projection.js";
import { audienceAt } from "../table/revisions.js";
import { isWelcoming, seatsShown, takesNewcomers } from "../table/seating.js";
import type { Standing } from "../table/standing.js";
import { picturePath } from "./assets.js";
import { linksOf, type Viewer } from "./links.js";
import type { Network } from "./network.js";
import { qrOf } from "./qr.js";
import { regionsOf, render, steady } from "./render.js";

const STEPS_IN_THE_SHORT_LOG = 14;

/** What one viewer sees: their tab's title, and the HTML of each region of their page, by the region's id. */
export interface Screen {
  title: string;
  regions: Record<string, string>;
}

/** What screens show that is not in the table's save. */
export interface Room {
  network: Pick<Network, "origin" | "lan" | "addresses">;
  /** Everyone who has this table open. */
  present: readonly Viewer[];
}

/** With no Narrator the console is in everyone's view, and so tells only what the players know. */
export function consoleLog(table: Standing, steps?: number): ShownEntry[][] {
  const log = logOf(table, steps);
  if (!table.isUnnarrated) return log;
  const known = (entry: ShownEntry): ShownEntry[] =>
    entry.public && !entry.withdrawn ? [{ ...entry, text: entry.public }] : [];
  return log.map((entries) => entries.flatMap(known)).filter((entries) => entries.length > 0);
}

/** Each answer so far, with what it could be changed to. */
function typedShown(table: Standing): object[] {
  return table.typed.map(({ prompt, answer, pad }, place) => ({
    place,
    prompt,
    answer,
    options: Object.entries(pad.names),
  }));
}

/** A player is not told the sum so far, nor which cards look impossible. */
function questionFor(table: Standing, seat: string): object | null {
  const { question, live } = table;
  if (question?.seat !== seat || live.held) return null;
  const { prompt, showing, pad } = question;
  return { prompt, showing, pad, note: "", doubtful: [], typed: typedShown(table) };
}

function consoleScreen(table: Standing, handout: HandoutView, { network, present }: Room): Screen {
  const { game, live } = table;
  const { title } = handout;
  const links = linksOf(table);
  const seats = game.seats(table.state).map((seat) => ({
    ...seat,
    taken: seatOf(live, seat.id).secret !== null,
    shared: seatOf(live, seat.id).shared ?? false,
    connected: present.some((viewer) => viewer.screen === "seat" && viewer.seat === seat.id),
  }));
  const reach = { lan: network.lan, origin: network.origin, addresses: network.addresses };
  const locals = {
    game: game.screens,
    view: table.consoleView(),
    table: {
      id: table.id,
      title,
      adventure: live.adventure,
      seed: live.seed,
      revision: live.revision,
      desk: live.desk,
      fault: table.library.fault,
      question: table.question && { ...table.question, typed: typedShown(table) },
      links,
      seats,
      held: live.held !== null,
      labels: labelsOf(table),
      page: pageOn(table, handout),
      log: consoleLog(table, STEPS_IN_THE_SHORT_LOG).map((entries) => entries.filter(({ story }) => !story)),
      // Reading the log may be what finds a damaged page.
      notice: table.store.notices.show(),
      tvs: present.filter(({ screen }) => screen === "tv").length,
    },
  };
  return {
    // The Narrator's tabs are often in view of the table, so this one gives no more away than the TV's.
    title: `Console · ${title}`,
    regions: {
      screen: render(`${game.screens}/console`, locals),
      ...regionsOf("tools", `${game.screens}/tools`, locals),
      menu: steady("desk/menu", {
        game: game.screens,
        name: live.title,
        desk: live.desk,
        links,
        textSizes: TEXT_SIZES,
        picturePlaces: PICTURE_PLACES,
      }),
      notes: steady("desk/notes", { notes: live.desk.notes, seats }),
      phones: steady("desk/join", {
        seats,
        desk: live.desk,
        links,
        network: reach,
        hasHands: handout.hasHands ?? false,
      }),
    },
  };
}

/** It is no region of the console, which asks for it when it is wanted. */
export function recapFor(table: Standing): string {
  const { game, state, shownState, library, live } = table;
  const { narrator } = game.views.recap(state, library);
  const { players } = game.views.recap(showsRecap(live) ? shownState : state, library);
  const page = pageOn(table, table.handoutView());
  return render("desk/recap", { recap: { narrator, players }, isOn: live.desk.recap, cover: recapCover(live), page });
}

function sceneOnTv(table: Standing, view: HandoutView): string {
  const { live } = table;
  if (live.desk.blackout) return render("parts/blackout");
  const picture = pictureOnTv(live);
  const own = picture && `${linksOf(table).handout}/picture/${picture.id}`;
  if (picture?.place === "alone") return render("parts/own-picture", { own });
  const words = { page: pageOn(table, view), textSize: live.desk.textSize };
  return showsRecap(live)
    ? render("parts/recap", { ...words, picture: own ?? (view.picture && picturePath(view.picture)) })
    : render(`${table.game.screens}/handout`, { ...words, view, own });
}

function invitationHeading(table: Standing): string {
  if (seatsShown(table).some(({ taken }) => !taken)) return "Scan, and tap your name";
  return isWelcoming(table.game, table.shownState) ? "Scan, and type your name" : "Every seat is taken";
}

function handoutScreen(table: Standing, view: HandoutView, { network }: Room): Screen {
  const { blackout, inviting } = table.live.desk;
  const url = network.origin + linksOf(table).join;
  const invitation =
    inviting && !blackout
      ? render("parts/invitation", {
          heading: invitationHeading(table),
          url,
          lan: network.lan,
          qr: qrOf(url),
          seats: seatsShown(table),
        })
      : "";
  const question = blackout || table.live.held ? undefined : table.question;
  const turning = question ? render("parts/turning", { prompt: question.prompt, showing: question.showing }) : "";
  return { title: view.title, regions: { screen: sceneOnTv(table, view), invitation, turning } };
}

function joinScreen(table: Standing, { title }: HandoutView): Screen {
  return {
    title,
    regions: { screen: render("parts/join", { title, seats: seatsShown(table), open: takesNewcomers(table) }) },
  };
}

function seatScreen(table: Standing, handout: HandoutView, id: string): Screen {
  const { game, live, library, shownState } = table;
  const { title } = handout;
  const seat = game.seats(shownState).find((each) => each.id === id);
  const { revision, away } = seatOf(live, id);
  if (!seat) {
    const why = away?.why ?? (live.held ? "held" : "undone");
    return { title, regions: { screen: render("parts/no-seat", { why }) } };
  }
  const whispers = live.desk.whispers[id] ?? [];
  const hosting =
    live.desk.host === id && !live.held ? { labels: hostLabelsOf(table), page: pageOn(table, handout) } : null;
  const screen = render("parts/seat", {
    name: seat.name,
    revision,
    whispers,
    unread: Math.min(whispers.length, live.desk.unread[id] ?? 0),
    hosting,
    question: questionFor(table, id),
    held: live.held !== null,
    body: render(`${game.screens}/seat`, {
      view: game.views.seat(shownState, id, library),
      moves: table.question ? [] : table.moves(audienceAt(live, id)),
      question: live.held ? undefined : table.question?.prompt,
    }),
  });
  return { title: `${seat.name} · ${title}`, regions: { screen } };
}

/** Every screen needs the handout's view, so whoever draws several can work it out once. */
export function screenFor(table: Standing, viewer: Viewer, room: Room, handout = table.handoutView()): Screen {
  if (viewer.screen === "seat") return seatScreen(table, handout, viewer.seat);
  return { console: consoleScreen, tv: handoutScreen, join: joinScreen }[viewer.screen](table, handout, room);
}
