import { type Request, Router } from "express";
import * as z from "zod";
import { exportOf } from "../../storage/export-file.js";
import { markdownOf } from "../../table/log-markdown.js";
import { showPicture } from "../../table/own-picture.js";
import type { Tables } from "../../table/tables.js";
import { pictureOnTv } from "../../table/tv.js";
import { type Chunks, hashOfFile } from "../../util/fs/hashed-files.js";
import { checked } from "../../util/input.js";
import { LIMITS } from "../../util/limits.js";
import { deadLink, follow } from "../links.js";
import { sendPicture, sendStream } from "./assets.js";
import { bytesOf, rawBody } from "./bodies.js";
import { sendJournal } from "./journal.js";
import { sendTable, tableJson } from "./table-json.js";

const readerSchema = z.object({ for: z.enum(["narrator", "players"]).default("narrator") });

export function exportNameOf(title: string, label: string, isWhole: boolean): string {
  const name = title.replace(/[\p{Cs}<>:"/\\|?*\s]+/gu, " ").replace(/^[. ]+| $/g, "") || "Table";
  return `${name} ${label}${isWhole ? "" : " (incomplete)"}.json`;
}

/** A browser shows no answer until it has sent the whole file, so what is left of a refused one is read and dropped. */
export function uploadIn<Result>(request: Request, read: (bytes: Chunks) => Promise<Result>): Promise<Result> {
  return read(request.iterator({ destroyOnReturn: false })).finally(() => request.resume());
}

/** The API's routes that take or give a file. */
export function fileRoutes(tables: Tables): Router {
  const router = Router();
  router.post("/tables/import", async (request, response) => {
    const table = await uploadIn(request, (bytes) => tables.import(bytes));
    response.status(201).json(tableJson(table));
  });
  router.get("/tables/:id/export", async (request, response) => {
    await tables.export(request.params.id, (archive) => {
      const { title, playedAt, missing } = archive.head;
      const name = exportNameOf(title, playedAt.slice(0, 10), missing.length === 0);
      return sendStream(response.attachment(name), exportOf(archive));
    });
  });
  router.get("/tables/:id/log", async (request, response) => {
    const table = await tables.get(request.params.id);
    const asked = checked(readerSchema, request.query, "the address").for;
    const reader = table.isUnnarrated && !table.isLaidOpen ? "players" : asked;
    response.attachment(`log-${table.save.playedAt.slice(0, 10)}-${reader}.md`).send(markdownOf(table, reader));
  });
  router.get("/tables/:id/journal/:seat", async (request, response) => {
    await sendJournal(response, await tables.get(request.params.id), request.params.seat, tables.catalog.editions);
  });
  router.post("/tables/:id/picture", rawBody(LIMITS.pictureBytes), async (request, response) => {
    const table = await tables.get(String(request.params.id));
    await showPicture(table, bytesOf(request.body));
    sendTable(request, response, table);
  });
  return router;
}

/** The Narrator's own picture, which the TV's link or a seat's opens only while it is showing. */
export function tvPictureRoute(tables: Tables): Router {
  return Router().get(["/tv/:link/picture/:id", "/seat/:link/scene/picture/:id"], async (request, response) => {
    const { table } = await follow(tables, /^\/tv\//i.test(request.path) ? "tv" : "scene", String(request.params.link));
    const picture = pictureOnTv(table.save);
    if (!picture || picture.id !== request.params.id) throw deadLink();
    const file = { type: picture.type, path: table.store.fileOf("picture", picture.id) };
    await sendPicture(
      response,
      hashOfFile(file.path).then((hash) => (hash === picture.id ? file : undefined)),
    );
  });
}
