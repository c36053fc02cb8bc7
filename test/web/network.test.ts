import { once } from "node:events";
import { createServer } from "node:http";
import { syncBuiltinESMExports } from "node:module";
import { connect } from "node:net";
import os from "node:os";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { addressesIn, Network } from "../../src/web/network.js";
import { qrOf } from "../../src/web/render/qr.js";
import { watch } from "../support/feed.js";
import { pageAt, setDesk } from "../support/seats.js";
import { scratchFolder, serve } from "../support/server.js";
import { refusalIn } from "../support/steps.js";

const WIFI = "192.168.1.20";
const VPN = "10.8.0.2";
/** Linux gives the loopback this address too, but a server that listens on 127.0.0.1 alone does not answer there. */
const SECOND_LOOPBACK = "127.0.0.2";

const adaptersOf = (addresses) =>
  Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [
      name,
      [{ address, family: address.includes(":") ? "IPv6" : "IPv4", internal: address === "127.0.0.1" }],
    ]),
  );

/** A laptop with made-up adapters, and the code on its TV. Their addresses are only ever read, never connected to. */
async function laptop() {
  const adapters = vi.spyOn(os, "networkInterfaces").mockReturnValue(adaptersOf({ tun0: VPN, wlan0: WIFI }));
  syncBuiltinESMExports();
  onTestFinished(() => {
    adapters.mockRestore();
    syncBuiltinESMExports();
  });
  const server = await serve();
  const table = await server.create();
  await setDesk(server, table, { inviting: true });
  const { port } = new URL(server.origin);
  return {
    server,
    table,
    adapters,
    port,
    choose: (choice) => server.post("/api/network", choice),
    async expectCodeFor(address) {
      const url = `http://${address}:${port}${table.links.join}`;
      const html = await pageAt(server, table.links.handout);
      expect(html).toContain(url);
      expect(html).toContain(qrOf(url).path);
    },
  };
}

describe("the addresses on offer", () => {
  it.each([
    ["Linux", { docker0: "172.17.0.1", virbr0: "192.168.122.1", tun0: VPN, wlp3s0: "10.0.0.7" }, "wlp3s0"],
    ["macOS", { utun3: VPN, bridge100: "192.168.64.1", en0: "172.20.10.2" }, "en0"],
    ["Windows", { "vEthernet (WSL)": "192.168.80.1", NordLynx: "10.5.0.2", "Wi-Fi": "10.0.0.7" }, "Wi-Fi"],
    ["Windows with VirtualBox", { "Ethernet 2": "192.168.56.1", "Wi-Fi": WIFI }, "Wi-Fi"],
    ["a campus", { tailscale0: "100.64.0.3", wg0: "192.168.9.2", eth0: "203.0.113.9" }, "eth0"],
  ])("put the real network before VPNs and containers on %s, and keep the rest", (_, addresses, first) => {
    const ranked = addressesIn(adaptersOf(addresses));
    expect(ranked[0]).toEqual({ adapter: first, address: addresses[first] });
    expect(ranked).toHaveLength(Object.keys(addresses).length);
  });

  it("leave out those that no phone can use", () => {
    expect(addressesIn(adaptersOf({ lo: "127.0.0.1", eth0: "169.254.3.4", wlan0: "fe80::1" }))).toEqual([]);
  });
});

describe("letting phones in", () => {
  it("needs no restart: an open socket stays up, and the code on the TV follows", async () => {
    const { server, table, choose, expectCodeFor } = await laptop();
    await expectCodeFor("127.0.0.1");
    const tv = await watch(server, table.links.feed);
    await tv.take();
    for (const [choice, address] of [
      [{ lan: true }, WIFI],
      [{ address: VPN }, VPN],
      [{ lan: false }, "127.0.0.1"],
    ]) {
      await choose(choice).expect(200);
      expect(await tv.take()).toEqual([expect.stringContaining(`http://${address}:`)]);
      await expectCodeFor(address);
    }
  });

  it.runIf(process.platform === "linux")("listens beyond 127.0.0.1 only until they are shut out again", async () => {
    const { server, table, port, choose } = await laptop();
    const knock = async () => {
      const socket = connect(Number(port), SECOND_LOOPBACK);
      await once(socket, "connect").finally(() => socket.destroy());
    };
    await expect(knock()).rejects.toThrow("ECONNREFUSED");
    await choose({ lan: true }).expect(200);
    await knock();
    await server.restart();
    const phone = await watch({ origin: `http://${SECOND_LOOPBACK}:${port}` }, `${table.links.join}/feed`);
    const dropped = new Promise((resolve) => phone.socket.once("close", resolve));
    await choose({ lan: false }).expect(200);
    await dropped;
    await expect(knock()).rejects.toThrow("ECONNREFUSED");
  });

  it("survives a restart with its address, and so does shutting them out", async () => {
    const { server, choose, expectCodeFor } = await laptop();
    await choose({ lan: true, address: VPN }).expect(200);
    await server.restart();
    await expectCodeFor(VPN);
    await choose({ lan: false }).expect(200);
    await server.restart();
    await expectCodeFor("127.0.0.1");
  });

  it("falls back to the best address left when the chosen one is gone", async () => {
    const { adapters, choose, expectCodeFor } = await laptop();
    await choose({ lan: true, address: VPN }).expect(200);
    adapters.mockReturnValue(adaptersOf({ wlan0: WIFI }));
    await choose({}).expect(200);
    await expectCodeFor(WIFI);
  });

  it("starts, and serves the laptop's own screens, on a system that will not list its adapters", async () => {
    const { server, adapters, choose, expectCodeFor } = await laptop();
    adapters.mockImplementation(() => {
      throw new Error("uv_interface_addresses returned Unknown system error 13");
    });
    await server.restart();
    expect((await choose({}).expect(200)).body.addresses).toEqual([]);
    await expectCodeFor("127.0.0.1");
  });

  it("is refused for an address that is not the laptop's, and to anyone but the Narrator", async () => {
    const { server, choose, expectCodeFor } = await laptop();
    expect(refusalIn(await choose({ lan: true, address: "203.0.113.9" }))).toMatch(/not one of this laptop's/);
    await server.stranger().post("/api/network").send({ lan: true }).expect(401);
    await expectCodeFor("127.0.0.1");
  });
});

it("drops a connection that never finishes its headers", async () => {
  const server = createServer({ headersTimeout: 50, connectionsCheckingInterval: 20 });
  const network = new Network(server, scratchFolder());
  await network.open(0, false);
  onTestFinished(() => network.close());
  const socket = connect(network.port, "127.0.0.1");
  socket.write("GET / HTTP/1.1\r\nHost: localhost\r\n");
  expect((await socket.toArray()).join()).toMatch(/^HTTP\/1\.1 408/);
});
