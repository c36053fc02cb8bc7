import { fileURLToPath } from "node:url";

/** The package's own folder, whether this runs from src/ or from dist/. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL("../../", import.meta.url));
