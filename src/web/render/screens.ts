import type { HandoutView } from "../../engine/game.js";
import { EFFECTS } from "../../engine/sounds.js";
import { seatOf } from "../../storage/format/attendance.js";
import { PICTURE_PLACES, TEXT_SIZES } from "../../storage/format/desk.js";
import { logOf, type ShownEntry } from "../../table/log.js";
import { recapOf, recapPageOf } from "../../table/recap.js";
import { audienceAt } from "../../table/revisions.js";
import { isWelcoming, seatsShown, soloSeatOf, takesNewcomers } from "../../table/seating.js";
import type { Snapshot } from "../../table/snapshot.js";
import { pageOn, picturedOnTv, pictureOnTv, recapCover, showsRecap } from "../../table/tv.js";
import { hostLabelsOf, labelsOf } from "../../table/undo-labels.js";
import type { Newcomer } from "../gate/waiting-room.js";
import { linksOf, pathTo, type Viewer } from "../links.js";
import type { Network } from "../network.js";
import { picturePath } from "./asset-paths.js";
import { moodOnTv, picturesInWords } from "./mood.js";
import { qrOf } from "./qr.js";
import { sceneForSeat } from "./scene.js";
import { cached, regionsOf, render } from "./templates.js";

const STEPS_IN_THE_SHORT_LOG = 14;

/** What one viewer sees: their tab's title, and the HTML of each region of their page, by the region's id. */
export interface Screen {
  title: string;
  regions: Record<string, string>;
}

/** What screens show that is not in the table's save. */
export interface Presence {
  network: Pick<Network, "origin" | "lan" | "addresses" | "publicUrl">;
  /** Those who wait to be let in. */
  newcomers?: readonly Newcomer[] | undefined;
  /** Everyone who has this table open. */
  present: readonly Viewer[];
  /** A browser plays no sound until its page has been pressed. */
  tvCanPlay?: boolean;
}

/** With no Narrator the console is in everyone's view, and so tells only what the players know. */
export function consoleLog(table: Snapshot, steps?: number): ShownEntry[][] {
  const log = logOf(table, steps);
  if (!table.isUnnarrated) return log;
  const known = (entry: ShownEntry): ShownEntry[] =>
    entry.public && !entry.withdrawn ? [{ ...entry, text: entry.public }] : [];
  return log.map((entries) => entries.flatMap(known)).filter((entries) => entries.length > 0);
}

/** Each answer so far, with what it could be changed to. */
function typedShown(table: Snapshot): object[] {
  return table.typed.map(({ prompt, answer, pad }, place) => ({
    place,
    prompt,
    answer,
    options: Object.entries(pad.names),
  }));
}

/** A player is not told the sum so far, nor which cards look impossible. */
function questionFor(table: Snapshot, seat: string): object | null {
  const { question, save } = table;
  if (question?.seat !== seat || save.held) return null;
  const { prompt, showing, pad } = question;
  return { prompt, showing, pad, note: "", doubtful: [], typed: typedShown(table) };
}

function consoleScreen(table: Snapshot, handout: HandoutView, presence: Presence): Screen {
  const { network, present, newcomers = [] } = presence;
  const { game, save } = table;
  const { title } = handout;
  const links = linksOf(table);
  const seats = game.seating.seats(table.state).map((seat) => ({
    ...seat,
    taken: seatOf(save, seat.id).secret !== null,
    shared: seatOf(save, seat.id).shared ?? false,
    connected: present.some((viewer) => viewer.screen === "seat" && viewer.seat === seat.id),
  }));
  const reach = { lan: network.lan, origin: network.origin, addresses: network.addresses };
  const locals = {
    game: game.views.folder,
    view: table.consoleView(),
    table: {
      id: table.id,
      title,
      adventure: save.adventure,
      seed: save.seed,
      revision: save.revision,
      desk: save.desk,
      fault: table.library.fault,
      question: table.question && { note: "", ...table.question, typed: typedShown(table) },
      links,
      seats,
      held: save.held !== null,
      labels: labelsOf(table),
      page: pageOn(table, handout),
      log: consoleLog(table, STEPS_IN_THE_SHORT_LOG).map((entries) => entries.filter(({ story }) => !story)),
      // Reading the log may be what finds a damaged page.
      notice: table.store.notices.show(),
      tvs: present.filter(({ screen }) => screen === "tv").length,
      tvCanPlay: presence.tvCanPlay ?? false,
    },
  };
  return {
    // The Narrator's tabs are often in view of the table, so this one gives no more away than the TV's.
    title: `Console · ${title}`,
    regions: {
      screen: render(`${game.views.folder}/console`, locals),
      ...regionsOf("tools", `${game.views.folder}/tools`, locals),
      menu: cached("desk/menu", {
        game: game.views.folder,
        name: save.title,
        desk: save.desk,
        links,
        textSizes: TEXT_SIZES,
        picturePlaces: PICTURE_PLACES,
      }),
      mixer: cached("desk/sound", { sound: save.desk.sound, effects: EFFECTS }),
      notes: cached("desk/notes", { notes: save.desk.notes, seats }),
      newcomers: cached("desk/newcomers", { newcomers, place: "console" }),
      phones: cached("desk/join", {
        newcomers,
        publicJoin: network.publicUrl ? network.publicUrl.origin + links.join : null,
        seats,
        desk: save.desk,
        links,
        network: reach,
        hasHands: handout.hasHands ?? false,
      }),
    },
  };
}

/** The recap's HTML. The console fetches it when it is opened, so it costs nothing at each move. */
export function recapFor(table: Snapshot): string {
  const { state, shownState, save } = table;
  const narrator = table.isUnnarrated ? [] : recapOf(table, state).narrator;
  const { players } = recapOf(table, showsRecap(save) ? shownState : state);
  const page = pageOn(table, table.handoutView());
  return render("desk/recap", { recap: { narrator, players }, isOn: save.desk.recap, cover: recapCover(save), page });
}

function sceneOnTv(table: Snapshot, view: HandoutView): string {
  const { save } = table;
  if (save.desk.blackout) return render("parts/blackout");
  const picture = pictureOnTv(save);
  const own = picture && `${linksOf(table).handout}/picture/${picture.id}`;
  if (picture?.place === "alone") return render("parts/own-picture", { own });
  const words = { page: pageOn(table, view), textSize: save.desk.textSize };
  if (!showsRecap(save)) return render(`${table.game.views.folder}/handout`, { ...words, view, own });
  const { picture: id } = picturedOnTv(table, view);
  return render("parts/recap", { ...words, title: recapPageOf(table).title, picture: own ?? (id && picturePath(id)) });
}

function invitationHeading(table: Snapshot): string {
  if (seatsShown(table).some(({ taken }) => !taken)) return "Scan, and tap your name";
  return isWelcoming(table.game, table.shownState) ? "Scan, and type your name" : "Every seat is taken";
}

function handoutScreen(table: Snapshot, view: HandoutView, { network }: Presence): Screen {
  const { blackout, inviting } = table.save.desk;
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
  const question = blackout || table.save.held ? undefined : table.question;
  const turning = question ? render("parts/turning", { prompt: question.prompt, showing: question.showing }) : "";
  return {
    title: view.title,
    regions: {
      screen: sceneOnTv(table, view),
      invitation,
      turning,
      mood: moodOnTv(table, picturedOnTv(table, view)),
      pictured: picturesInWords(table, picturedOnTv(table, view)),
    },
  };
}

function joinScreen(table: Snapshot, { title }: HandoutView): Screen {
  const locals = { title, seats: seatsShown(table), open: takesNewcomers(table), makesHeroes: !!table.game.parties };
  return { title, regions: { screen: render("parts/join", locals) } };
}

/** What the TV shows in every game, for a player who cannot see it. */
function overheardAt(table: Snapshot, handout: HandoutView, seat: string): object {
  const { save, question } = table;
  const isShown = !save.desk.blackout;
  return {
    recap: isShown && showsRecap(save) ? pageOn(table, handout).paragraphs : [],
    turning: isShown && !save.held && question && question.seat !== seat ? question.prompt : null,
  };
}

function seatScreen(table: Snapshot, handout: HandoutView, id: string): Screen {
  const { game, save, library, shownState } = table;
  const { title } = handout;
  const seat = game.seating.seats(shownState).find((each) => each.id === id);
  const { revision, away, secret } = seatOf(save, id);
  if (!seat) {
    const why = away?.why ?? (save.held ? "held" : "undone");
    return { title, regions: { screen: render("parts/no-seat", { why }), pictured: "" } };
  }
  const whispers = save.desk.whispers[id] ?? [];
  const hosting =
    save.desk.host === id && !save.held ? { labels: hostLabelsOf(table), page: pageOn(table, handout) } : null;
  const screen = render("parts/seat", {
    name: seat.name,
    revision,
    whispers,
    unread: Math.min(whispers.length, save.desk.unread[id] ?? 0),
    hosting,
    question: questionFor(table, id),
    held: save.held !== null,
    overheard: overheardAt(table, handout, id),
    journal:
      secret && game.views.journal?.(shownState, id, library) ? `${pathTo("seat", table, secret)}/journal` : null,
    book: secret && table.isLaidOpen ? `${pathTo("seat", table, secret)}/book` : null,
    solo: soloSeatOf(table) ? { console: `${linksOf(table).console}?console` } : null,
    body: render(`${game.views.folder}/seat`, {
      view: game.views.seat(shownState, id, library),
      moves: table.question ? [] : table.moves(audienceAt(save, id)),
      // While a Narrator is reading, a phone shows the TV's page, and does not run ahead.
      page: table.isUnnarrated || showsRecap(save) ? null : pageOn(table, handout),
      question: save.held ? undefined : table.question?.prompt,
    }),
  });
  return {
    title: `${seat.name} · ${title}`,
    regions: { screen, pictured: picturesInWords(table, picturedOnTv(table, handout)) },
  };
}

/** Every screen needs the handout's view, so whoever draws several can work it out once. */
export function screenFor(table: Snapshot, viewer: Viewer, presence: Presence, handout = table.handoutView()): Screen {
  if (viewer.screen === "seat") return seatScreen(table, handout, viewer.seat);
  if (viewer.screen === "scene") {
    const tv = handoutScreen(table, handout, presence);
    return { ...tv, regions: sceneForSeat(table, tv.regions, viewer.secret) };
  }
  return { console: consoleScreen, tv: handoutScreen, join: joinScreen }[viewer.screen](table, handout, presence);
}
