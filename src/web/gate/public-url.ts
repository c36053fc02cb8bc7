import * as z from "zod";

/** Every page and link starts at the root, and cookies from outside are Secure, so it is an https origin and no more. */
export const publicUrlSchema = z
  .url({ protocol: /^https$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/` && /^[\w.-]+$/.test(url.hostname));
