import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import * as z from "zod";
import { storageRefusal, writeDurably } from "../util/fs/durable.js";
import { readJson } from "../util/fs/text.js";
import { errorCode, Refusal } from "../util/refusal.js";

export const LOOPBACK = "127.0.0.1";
const EVERYWHERE = "0.0.0.0";

/** Adapters that belong to a VPN, a container or a virtual machine, where no phone is. */
const VIRTUAL = /docker|^br-|^bridge|veth|virbr|vmnet|vmware|vbox|virtual|wsl|^u?tun|^tap|^wg|^zt|tailscale|vpn|^ppp/i;
/** Windows calls many of those plain "Ethernet 2" or by a brand, so one that says it is Wi-Fi goes before the rest. */
const WIRELESS = /^(wl|wi-?fi)/i;

export const choiceSchema = z.strictObject({
  lan: z.boolean().optional(),
  address: z.ipv4("must be four numbers, such as 192.168.1.5").optional(),
});
type Choice = z.infer<typeof choiceSchema>;

export interface Address {
  address: string;
  adapter: string;
}

/** The laptop's addresses, the likeliest to be on the phones' Wi-Fi first. */
export function addressesIn(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): Address[] {
  const doubt = ({ address, adapter }: Address): number => {
    const atHome = /^192\.168\./.test(address) ? 0 : /^(10|172\.(1[6-9]|2\d|3[01]))\./.test(address) ? 1 : 2;
    return atHome + (VIRTUAL.test(adapter) ? 10 : WIRELESS.test(adapter) ? 0 : 5);
  };
  return Object.entries(adapters)
    .flatMap(([adapter, infos = []]) =>
      infos.filter((info) => info.family === "IPv4" && !info.internal).map(({ address }) => ({ address, adapter })),
    )
    .filter(({ address }) => !address.startsWith("169.254."))
    .sort((a, b) => doubt(a) - doubt(b));
}

function busyPort(port: number, error: unknown, option = "--port"): unknown {
  const cause = { EADDRINUSE: "is already in use", EACCES: "is not open to this user" }[errorCode(error) ?? ""];
  if (!cause) return error;
  const another = `${option} ${port < 1024 || port === 65_535 ? 8080 : port + 1}`;
  return new Refusal(
    "invalid",
    `Port ${port} ${cause}. Choose another with ${another} (in a checkout: npm start -- ${another}).`,
  );
}

/** Who can reach the server: this laptop alone, or other devices too. It can change with no restart. */
export class Network {
  port = 0;
  lan = false;
  addresses: Address[] = [];
  /** Where distant friends reach the server, through a tunnel or a proxy. */
  publicUrl: URL | undefined;
  /** All that comes to this port is from outside, whatever its headers say. */
  proxyPort: number | undefined;
  #chosen: Choice;
  #listener: Server | undefined;
  #proxyListener: Server | undefined;
  readonly #queue = pLimit(1);
  readonly #sockets = new Set<Socket>();
  readonly #file: string;

  constructor(
    private readonly server: HttpServer,
    dataFolder: string,
  ) {
    this.#file = join(dataFolder, "network.json");
    try {
      this.#chosen = choiceSchema.parse(readJson(this.#file));
    } catch {
      this.#chosen = {};
    }
  }

  /** The address for a phone to use. */
  get origin(): string {
    const offered = this.addresses.find(({ address }) => address === this.#chosen.address) ?? this.addresses[0];
    return `http://${(this.lan && offered?.address) || LOOPBACK}:${this.port}`;
  }

  /** A choice made on the console is kept, so that phones find the table again after a restart. */
  async open(port: number, lan: boolean): Promise<void> {
    this.port = port;
    this.lookAround();
    // Windows and macOS would let us listen everywhere while another program answered the Narrator's link.
    await this.#listen(false);
    if (lan || this.#chosen.lan) await this.#listen(true);
    // The HTTP server is handed its connections and never listens. Node starts its timeouts only on this event.
    this.server.emit("listening");
  }

  /** It comes before `open`, so that no request from outside is ever taken for one from inside. */
  async openToProxy(publicUrl: URL, port: number | undefined): Promise<void> {
    this.publicUrl = publicUrl;
    if (port === undefined) return;
    this.#proxyListener = this.#newListener();
    await once(this.#proxyListener.listen(port, LOOPBACK), "listening").catch((error: unknown) => {
      throw busyPort(port, error, "--proxy-port");
    });
    this.proxyPort = (this.#proxyListener.address() as AddressInfo).port;
  }

  lookAround(): void {
    try {
      this.addresses = addressesIn(networkInterfaces());
    } catch {
      // Some systems will not list their adapters. The laptop's own screens need none.
      this.addresses = [];
    }
  }

  choose(choice: Choice): Promise<void> {
    return this.#queue(() => this.#change(choice));
  }

  async #change(choice: Choice): Promise<void> {
    this.lookAround();
    if (choice.address && !this.addresses.some(({ address }) => address === choice.address)) {
      throw new Refusal("invalid", `${choice.address} is not one of this laptop's addresses. Pick one that is listed.`);
    }
    const { lan } = this;
    const chosen = Object.assign({}, this.#chosen, choice);
    try {
      if (choice.lan === !lan) await this.#listen(!lan);
      writeDurably(this.#file, JSON.stringify(chosen));
    } catch (error) {
      if (choice.lan === !lan) await this.#listen(lan);
      throw storageRefusal(error);
    }
    this.#chosen = chosen;
  }

  #newListener(): Server {
    return createServer({ noDelay: true }, (socket) => {
      this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
      this.server.emit("connection", socket);
    });
  }

  /** Only the listener is replaced, so the console and the TV keep their connections. */
  async #listen(lan: boolean): Promise<void> {
    this.#listener?.close();
    this.#listener = this.#newListener();
    await once(this.#listener.listen(this.port, lan ? EVERYWHERE : LOOPBACK), "listening").catch((error: unknown) => {
      throw busyPort(this.port, error);
    });
    this.port = (this.#listener.address() as AddressInfo).port;
    this.lan = lan;
    if (!lan) for (const socket of this.#sockets) if (socket.localAddress !== LOOPBACK) socket.destroy();
  }

  close(): void {
    this.server.close();
    this.#listener?.close();
    this.#proxyListener?.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}
