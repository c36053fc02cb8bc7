import { join } from "node:path";
import { PACKAGE_ROOT } from "../../util/package-root.js";

export const VIEWS: string = join(PACKAGE_ROOT, "views");

export function picturePath(id: string): string {
  return `/pictures/${id}`;
}
