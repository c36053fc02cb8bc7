import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve as resolvePath } from "node:path";
import { pipeline } from "node:stream/promises";
import express, { type Response, Router } from "express";
import type { Editions, PictureFile } from "../../catalog/editions.js";
import { chunksOf } from "../../util/fs/hashed-files.js";
import { hashOf } from "../../util/hash.js";
import { PACKAGE_ROOT } from "../../util/package-root.js";
import { Refusal } from "../../util/refusal.js";
import { VIEWS } from "../render/asset-paths.js";

const FOR_EVER = "public, max-age=31536000, immutable";
const BUILT = join(PACKAGE_ROOT, "dist", "web");
const FONTS = ["@fontsource/literata", "@fontsource/atkinson-hyperlegible"];

const sheets = new Map<string, string>();
const sheetPaths = new Map<string, string>();

/** One style sheet made of these, at a path that names neither them nor their game. */
export function stylesheetOf(...names: string[]): string {
  const known = sheetPaths.get(names.join());
  if (known) return known;
  const files = names.map((name) => resolvePath(BUILT, "styles", `${name}.css`)).filter((file) => existsSync(file));
  const css = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const path = `/styles/${hashOf(css)}.css`;
  sheets.set(path, css);
  sheetPaths.set(names.join(), path);
  return path;
}

/** Players see these answers, so none names a file. */
export async function sendPicture(response: Response, finding: Promise<PictureFile | undefined>): Promise<void> {
  const found = await finding.catch(() => {
    throw new Refusal("storage", "That picture cannot be read just now. Reload the page.");
  });
  const { type, path } = found ?? notFound();
  // Opened by itself, an SVG could otherwise run script as this site.
  const policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";
  response.set({ "Cache-Control": FOR_EVER, "Content-Security-Policy": policy }).type(type);
  await sendStream(response, chunksOf(path));
}

/** A failure cuts the connection, so that a browser never takes half a file for the whole. */
export async function sendStream(response: Response, chunks: AsyncIterable<string | Buffer>): Promise<void> {
  await pipeline(chunks, response).catch(() => response.destroy());
}

function notFound(): never {
  throw new Refusal("not-found", "There is no such file. Reload the page.");
}

/** Styles, scripts, fonts and pictures. All are served from here: nothing loads from the internet. */
export function assets(editions: Editions): Router {
  const { resolve } = createRequire(import.meta.url);
  const router = Router();
  router.get("/styles/:name", (request, response) => {
    const css = sheets.get(request.path) ?? notFound();
    response.set("Cache-Control", FOR_EVER).type("css").send(css);
  });
  router.get("/pictures/:id", (request, response) => sendPicture(response, editions.picture(request.params.id)));
  router.use("/scripts", express.static(join(BUILT, "client")));
  for (const font of FONTS) {
    router.use("/fonts", express.static(join(dirname(resolve(font)), "files"), { maxAge: "30d" }));
  }
  const icon = readFileSync(join(VIEWS, "icon.svg"));
  router.get("/icon.svg", (_, response) => void response.type("svg").send(icon));
  return router;
}
