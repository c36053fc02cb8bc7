import type { IncomingMessage } from "node:http";
import type { Snapshot } from "../../table/snapshot.js";
import { deviceOf } from "../device.js";
import { WrongLink } from "../links.js";
import type { Network } from "../network.js";
import { Guesses } from "./guesses.js";
import { SocketCount } from "./socket-count.js";
import { TvCodes } from "./tv-codes.js";
import { isOutside, type Visitor, visitorOf } from "./visitors.js";
import { WaitingRoom } from "./waiting-room.js";

/** What one server knows of those who come to it. Pages and sockets share it, so that both keep the same rules. */
export class Gate {
  readonly guesses = new Guesses();
  readonly sockets = new SocketCount();
  readonly tvCodes = new TvCodes();
  readonly waitingRoom = new WaitingRoom();

  constructor(private readonly network: Network) {}

  isOutside(request: IncomingMessage): boolean {
    return isOutside(request, this.network);
  }

  visitorOf(request: IncomingMessage): Visitor {
    return visitorOf(request, this.network);
  }

  /** Being on the laptop's own network is as good as being let in. */
  mustBeLetIn(request: IncomingMessage, table: Snapshot): void {
    if (this.isOutside(request)) this.waitingRoom.mustBeLetIn(table, deviceOf(request));
  }

  /** Counts a wrong link, and gives the error to answer with. */
  async counted(request: IncomingMessage, error: unknown): Promise<unknown> {
    if (!(error instanceof WrongLink)) return error;
    const { from, address } = this.visitorOf(request);
    return from === "laptop" ? error : this.guesses.refusalFor(address, error.link, error);
  }
}
