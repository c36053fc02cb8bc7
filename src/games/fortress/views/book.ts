import type { Content } from "../content/content.js";
import type { House } from "../content/house.js";
import { CHAPTERS, DRAWN_CHAPTERS, type FortressMap } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import { emptyHanded, opening } from "../rules/chapters.js";
import type { Relic } from "../rules/position.js";
import type { State } from "../state.js";
import { type BoardView, boardOf, NO_DOOM } from "./board.js";

interface MapPage {
  id: string;
  name: string;
  chapter: string;
  terror: number;
  board: BoardView;
}

export interface BookView {
  title: string;
  maps: MapPage[];
  relics: House["relics"][Relic][];
  titles: House["titles"];
}

export interface SetupView {
  hero: string;
  dice: State["dice"];
  chapters: { chapter: string; maps: [string, string][] }[];
  /** The tutorial comes first. */
  practices: [string, string][];
  tutorial: string | null;
}

function pageOf({ house }: Content, id: string, terrain: Terrain): MapPage {
  const { name, chapter, terror } = terrain.map;
  const untrodden = { ...opening(terrain, house, emptyHanded(chapter)), doom: NO_DOOM, at: null };
  return { id, name, chapter, terror, board: boardOf(terrain, untrodden, house) };
}

function mapsInOrder({ maps }: Content): [string, FortressMap][] {
  const rank = ({ chapter, isTutorial }: FortressMap): number => (isTutorial ? -1 : CHAPTERS.indexOf(chapter));
  return Object.entries(maps).sort(([, one], [, other]) => rank(one) - rank(other));
}

export function bookOf(content: Content): BookView {
  const { manifest, house, chamber } = content;
  return {
    title: manifest.title,
    maps: [
      ...mapsInOrder(content).map(([id]) => pageOf(content, id, content.terrain(id))),
      pageOf(content, "the-chamber", chamber),
    ],
    relics: Object.values(house.relics),
    titles: house.titles,
  };
}

export function setupOf(content: Content, earlier?: State): SetupView {
  const maps = mapsInOrder(content);
  return {
    hero: earlier?.hero ?? content.manifest.hero,
    dice: earlier?.dice ?? "rolled",
    chapters: DRAWN_CHAPTERS.map((chapter) => ({
      chapter,
      maps: maps.flatMap(([id, map]): [string, string][] =>
        map.chapter === chapter && !map.isTutorial ? [[id, map.name]] : [],
      ),
    })),
    practices: maps.map(([id, { name, chapter }]) => [id, `${name} (${chapter})`]),
    tutorial: maps.find(([, { isTutorial }]) => isTutorial)?.[0] ?? null,
  };
}
