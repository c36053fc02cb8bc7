import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { Night } from "./night.js";
import { scratchFolder } from "./server.js";

const CRYPT = fileURLToPath(new URL("../fixtures/crypt", import.meta.url));
export const cryptCatalog = new Catalog(GAMES).load(CRYPT);

/** A copy of the crypt, with its adventure.yaml changed. */
export function cryptFolderWith(change = (yaml) => yaml) {
  const folder = join(scratchFolder(), "crypt");
  cpSync(CRYPT, folder, { recursive: true });
  const file = join(folder, "adventure.yaml");
  writeFileSync(file, change(readFileSync(file, "utf8")));
  return folder;
}

export function cryptWith(change) {
  return new Catalog(GAMES).load(cryptFolderWith(change)).edition("crypt");
}

/** The ready-made Mira, Tobin and Kesh, at the gate. */
export class Friends extends Night {
  constructor(options = {}) {
    super({ edition: cryptCatalog.edition("crypt"), heroes: 3, ...options });
  }

  named(name) {
    return this.state.dream.heroes.find((hero) => hero.name === name);
  }

  turnTo(name) {
    return this.do({ type: "cut", hero: this.named(name).id });
  }

  /** Takes a hero's whole hand. */
  fell(name) {
    return this.do({ type: "wound", hero: this.named(name).id, damage: 999 }).pay();
  }

  get hands() {
    return this.state.dream.heroes.map(({ hand }) => hand.length);
  }

  get tabs() {
    return this.view.tabs.map(({ where }) => where);
  }
}
