import { request as httpRequest } from "node:http";
import { isDeepStrictEqual } from "node:util";
import { Chance } from "../../src/engine/chance.js";
import { watch } from "./feed.js";
import { pageAt, sit } from "./seats.js";
import { KEY } from "./server.js";

// A console and three phones play through a network that delays, reorders, doubles and cuts off their requests. A
// seeded scheduler delivers them one by one to a real server, and notes what each delivery did to the table.

const PHONES = ["Ada", "Bram", "Cleo"];
const MOST_IN_FLIGHT = 5;

/** Gives the reply's status. With `isCutOff`, the line drops once the server has answered, and the sender hears nothing. */
function deliver(origin, { path, body, key }, isCutOff) {
  return new Promise((resolve, reject) => {
    const headers = { "Idempotency-Key": key, Authorization: `Bearer ${KEY}`, Prefer: "return=minimal" };
    const request = httpRequest(origin + path, { method: "POST", headers }, (response) => {
      if (isCutOff) request.destroy();
      response.on("error", () => undefined).resume();
      resolve(isCutOff ? null : response.statusCode);
    });
    request.on("error", reject).end(JSON.stringify(body));
  });
}

/** In a game with fewer than three seats, one seat is open on several phones. */
async function seatPhones(server, table) {
  const page = await pageAt(server, table.links.join);
  const free = [...page.matchAll(/data-seat="([^"]+)"/g)].map(([, seat]) => ({ seat }));
  const wishes = free.length > 0 ? free.slice(0, PHONES.length) : PHONES.map((name) => ({ name }));
  const seated = [];
  for (const wish of wishes) seated.push(await sit(server, table, wish));
  return PHONES.map((_, place) => seated[place % seated.length]);
}

class Evening {
  requests = [];
  /** What every screen showed after each change, and which request made the step that Undo would take back. */
  moments = [];
  #done = ["the start"];
  #undone = [];

  constructor(server, table, phones, chance, overrides) {
    Object.assign(this, { server, table, phones, chance, overrides });
  }

  get now() {
    return this.moments.at(-1);
  }

  get inFlight() {
    return this.requests.filter(({ tries }) => tries > 0);
  }

  async look() {
    const table = await this.server.table(this.table);
    const phones = await Promise.all(this.phones.map((phone) => phone.look()));
    this.moments.push({ table, phones, undo: this.#done.at(-1), redo: this.#undone.at(-1) });
  }

  #fromConsole() {
    const { chance } = this;
    const { id, revision, moves, undo, redo } = this.now.table;
    const sending = (route, command) => ({ route, command, path: `/api/tables/${id}/${route}`, revision });
    if (undo && (moves.length === 0 || chance.happens(12))) return sending("undo");
    if (redo && chance.happens(30)) return sending("redo");
    return sending("commands", chance.happens(25) ? chance.pick(this.overrides) : chance.pick(moves).command);
  }

  #fromPhone(phone) {
    const { revision, commands } = this.now.phones[phone];
    if (commands.length === 0) return undefined;
    const path = `${this.phones[phone].link}/commands`;
    return { phone, route: "commands", command: this.chance.pick(commands), path, revision };
  }

  send() {
    const phone = this.chance.between(-1, PHONES.length - 1);
    const { revision, ...request } = (phone >= 0 && this.#fromPhone(phone)) || this.#fromConsole();
    this.requests.push({
      ...request,
      body: { revision, command: request.command },
      key: `request ${this.requests.length}`,
      sentAt: this.moments.length - 1,
      tries: this.chance.happens(30) ? 2 : 1,
      statuses: [],
      appliedAt: [],
    });
  }

  async deliverOne() {
    const { chance, server } = this;
    const request = chance.pick(this.inFlight);
    const isCutOff = chance.happens(20);
    const copies = Array.from({ length: chance.happens(15) ? 2 : 1 }, () => deliver(server.origin, request, isCutOff));
    request.statuses.push(...(await Promise.all(copies)).filter(Boolean));
    // Its sender heard nothing, and tries again.
    if (!isCutOff) request.tries--;

    const steps = (await server.table(this.table)).revision - this.now.table.revision;
    for (let step = 0; step < steps; step++) {
      request.appliedAt.push(this.moments.length - 1);
      if (request.route === "undo") this.#undone.push(this.#done.pop());
      else if (request.route === "redo") this.#done.push(this.#undone.pop());
      else [this.#done, this.#undone] = [[...this.#done, request.key], []];
    }
    if (steps > 0) await this.look();
  }
}

/** What a request meant on its sender's screen at one moment. */
function meaningOf({ route, command, phone }, moment, askedOn) {
  if (route !== "commands") return moment[route];
  const offers = phone === undefined ? moment.table.moves.map((move) => move.command) : moment.phones[phone].commands;
  return [offers.some((each) => isDeepStrictEqual(each, command)), askedOn(moment.table, command)];
}

function faultsIn({ requests, moments }, askedOn) {
  return requests.flatMap((request) => {
    const { statuses, appliedAt, sentAt, route, command } = request;
    const what = JSON.stringify(command ?? route);
    if (statuses.some((status) => ![200, 409, 422].includes(status))) return [`answered ${statuses}: ${what}`];
    if (appliedAt.length !== Number(statuses.includes(200))) return [`applied ${appliedAt.length} times: ${what}`];
    if (statuses.includes(200) && statuses.at(-1) !== 200) return [`applied, and then said not to be: ${what}`];
    const meanings = moments.slice(sentAt, (appliedAt[0] ?? sentAt) + 1).map((at) => meaningOf(request, at, askedOn));
    return meanings.every((each) => isDeepStrictEqual(each, meanings[0])) ? [] : [`misdirected: ${what}`];
  });
}

/** `askedOn(table, command)` is what the console says is being asked, of whoever that command is for. */
export async function playBadly(server, table, { seed, requests, overrides, askedOn }) {
  const chance = Chance.seeded(seed);
  const evening = new Evening(server, table, await seatPhones(server, table), chance, overrides);
  const tv = await watch(server, table.links.feed);
  await evening.look();
  while (evening.requests.length < requests || evening.inFlight.length > 0) {
    const waiting = evening.inFlight.length;
    const maySend = evening.requests.length < requests && waiting < MOST_IN_FLIGHT;
    if (maySend && (waiting === 0 || chance.happens(35))) evening.send();
    else await evening.deliverOne();
  }

  const regionsIn = (pushes) => Object.assign({}, ...pushes.map((push) => JSON.parse(push).regions));
  const fresh = await watch(server, table.links.feed);
  const isTvTrue = isDeepStrictEqual(regionsIn(await tv.take()), regionsIn(await fresh.take()));
  const applied = evening.requests.filter(({ appliedAt }) => appliedAt.length > 0);
  return {
    faults: [...faultsIn(evening, askedOn), ...(isTvTrue ? [] : ["the TV is out of date"])],
    applied: applied.length,
    fromPhones: applied.filter(({ phone }) => phone !== undefined).length,
    late: applied.filter(({ sentAt, appliedAt }) => appliedAt[0] > sentAt).length,
    stale: evening.requests.filter(({ statuses }) => statuses.includes(409)).length,
  };
}
