// Writes the JSON Schema that ships in schemas/. Run it with `npm run schemas` after changing the manifest.
import { writeFileSync } from "node:fs";
import { dreamscape } from "../dist/games/dreamscape/index.js";
import { jsonSchemaOf } from "../dist/table/shelf/starting.js";

writeFileSync(
  new URL("../schemas/adventure.schema.json", import.meta.url),
  jsonSchemaOf(dreamscape.starters.adventure),
);
