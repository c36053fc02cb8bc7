// Writes the JSON Schema that ships in schemas/. Run it with `npm run schemas` after changing the manifest.
import { writeFileSync } from "node:fs";
import { jsonSchemaOf } from "../dist/catalog/starters.js";
import { dreamscape } from "../dist/games/dreamscape/index.js";

writeFileSync(
  new URL("../schemas/adventure.schema.json", import.meta.url),
  jsonSchemaOf(dreamscape.content.starters.adventure),
);
