import { type Request, Router } from "express";
import * as z from "zod";
import { zipOf } from "../../catalog/zip.js";
import { addPicture } from "../../studio/pictures.js";
import type { Project } from "../../studio/project.js";
import {
  editSchema,
  entrySchema,
  fileSchema,
  reviewSchema,
  saveSchema,
  searchSchema,
  undoSchema,
} from "../../studio/requests.js";
import type { Studio } from "../../studio/studio.js";
import type { Tables } from "../../table/tables.js";
import { decodeLossily } from "../../util/fs/text.js";
import { newToken } from "../../util/hash.js";
import { checked, withId } from "../../util/input.js";
import { LIMITS } from "../../util/limits.js";
import { drawStudio } from "../render/studio.js";
import { render } from "../render/templates.js";
import { bytesOf, jsonBody, rawBody } from "./bodies.js";

/** A save sends a file twice, and JSON may double its length. */
const BODY_BYTES = 4 * LIMITS.sourceBytes;
const nothing = z.strictObject({});
const nameSchema = z.object({ name: z.string().min(1).max(255) });

function studioPath(id: string): string {
  return `/games/${encodeURIComponent(id)}/studio`;
}

/** The requests of the studio's own page. */
function projectRoutes(studio: Studio): Router {
  const router = Router({ mergeParams: true });
  const idOf = ({ params }: Request): string => String(params.id);
  function route<Body>(
    name: string,
    schema: z.ZodType<Body>,
    answer: (project: Project, body: Body, id: string) => unknown,
  ): void {
    router.post(`/${name}`, jsonBody(BODY_BYTES), async (request, response) => {
      const body = checked(schema, request.body, "the request");
      response.json((await answer(studio.project(idOf(request)), body, idOf(request))) ?? {});
    });
  }
  route("review", reviewSchema, (project, request) => drawStudio(studio, project, request));
  route("file", fileSchema, ({ files }, { file, version }) => ({
    text: version ? decodeLossily(files.history.read(file, version)) : files.read(file),
  }));
  route("save", saveSchema, (project, { file, text, base }) => project.save(file, text, base));
  route("restore", fileSchema, ({ files }, { file, version }) => files.put(file, files.history.read(file, version)));
  route("edit", editSchema, (project, edit) => project.edit(edit));
  route("undo", undoSchema, ({ files }, { undo }) => files.undo(undo));
  route("search", searchSchema, (project, { words }) => project.ask("search", words));
  route("locate", searchSchema, async (project, heard) => ({ place: await project.ask("locate", heard) }));
  route("appraise", entrySchema, (project, entry) => project.ask("appraise", entry));
  route("try", nothing, (_project, _body, id) => studio.startTrial(id));
  route("stop", nothing, ({ trial }) => trial?.stop());
  route("borrow", nameSchema, async (project, { name }) => ({ file: await studio.borrow(project, name) }));
  router.post("/picture", rawBody(LIMITS.pictureBytes), (request, response) => {
    const { name } = checked(nameSchema, request.query, "the address");
    response.json({ file: addPicture(studio.project(idOf(request)).files, name, bytesOf(request.body)) });
  });
  return router;
}

export function studioApi(studio: Studio, tables: Tables): Router {
  const router = Router();
  router.post("/games/:id/edit", (request, response) => {
    const id = studio.open(request.params.id);
    response.json({ id, studio: studioPath(id) });
  });
  router.get("/games/:id/zip", async (request, response) => {
    const zip = await zipOf(studio.sourceOf(request.params.id));
    response.attachment(`${request.params.id}.zip`).send(zip);
  });
  router.post("/tables/:id/keep", async (request, response) => {
    const { id, name, file } = await studio.keep(await tables.get(request.params.id));
    response.status(201).json({ id, name, studio: `${studioPath(id)}#${new URLSearchParams({ file })}` });
  });
  return router.use("/games/:id/studio", projectRoutes(studio));
}

export function studioPages(studio: Studio): Router {
  const router = Router();
  router.get("/games/:id/studio", (request, response) => {
    const { id } = request.params;
    studio.project(id).files.lookAtDisk();
    // CodeMirror writes its own style sheet into the page, with its wavy lines as data.
    const nonce = newToken();
    response.set(
      "Content-Security-Policy",
      `${response.get("Content-Security-Policy")};style-src 'self' 'nonce-${nonce}';img-src 'self' data:`,
    );
    response.send(render("studio", { id, path: `/games/${encodeURIComponent(id)}`, nonce }));
  });
  router.get("/studio/tv/:game", (request, response) => {
    const folders = studio.catalog.games.map(({ views }) => ({ id: views.folder }));
    response.send(render("studio/tv", { game: withId(folders, request.params.game, "a game").id }));
  });
  return router;
}
