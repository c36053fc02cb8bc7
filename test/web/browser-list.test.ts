import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildStyle } from "../../scripts/browser/build.mjs";
import { faultsInScript } from "../../scripts/browser/check-script.mjs";
import { faultsInStyle } from "../../scripts/browser/check-style.mjs";
import { PACKAGE_ROOT } from "../../src/util/package-root.js";
import { scratchFolder } from "../support/server.js";

it("keeps the last layer of a mask from hiding its element in an old browser", () => {
  const css = buildStyle("handout.css", "a { mask-image: url(a), url(b); mask-composite: intersect }");
  expect(css).toContain("-webkit-mask-composite:source-in,source-over");
});

describe("the check against the browser list", () => {
  it("passes the build, and fails it once faults are planted", () => {
    const root = scratchFolder();
    for (const part of ["dist/web/client", "dist/web/styles"])
      cpSync(join(PACKAGE_ROOT, part), join(root, part), { recursive: true });
    const check = () =>
      spawnSync(process.execPath, [join(PACKAGE_ROOT, "scripts/browser/check.mjs"), root], { encoding: "utf8" });
    expect(check()).toMatchObject({ status: 0 });
    appendFileSync(join(root, "dist/web/client/phone.js"), "[].at(-1);");
    appendFileSync(join(root, "dist/web/styles/tomb/handout.css"), "a{inset:0}");
    expect(check()).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/phone\.js: \.at is not in chrome 69.*\n.*handout\.css: inset is not in chrome 69/),
    });
  });

  it.each([
    ["a?.b", "some syntax"],
    ["await a", "some syntax"],
    ["class A { b = 1 }", "some syntax"],
    ['new RegExp("(?<=a)b")', "lookbehind"],
    ["Promise.allSettled([])", "Promise.allSettled"],
    ["a.replaceAll(1, 2)", ".replaceAll"],
    ["a.ariaLabel = 1", ".ariaLabel"],
    ["structuredClone(a)", "structuredClone"],
    ["new ResizeObserver(a)", "ResizeObserver"],
    ['a.addEventListener("close", b, { signal })', "a listener's signal"],
    ['a.querySelector("b :is(c, d)")', ":is"],
    ['a.matches("b:not(c, d)")', ":not(a, b)"],
  ])("finds %s in a script", (code, name) => {
    expect(faultsInScript(code).join()).toContain(`${name} is not in`);
  });

  it.each([
    ["a { inset: 0 }", "inset"],
    ["a { color: color-mix(in srgb, var(--a) 20%, transparent) }", "color-mix()"],
    ["a:has(b) { top: 0 }", ":has"],
    ["a :is(b, c) { top: 0 }", ":is"],
    ["a { width: min(1vw, 2rem) }", "min()"],
    ["a { width: clamp(1rem, 2vw, 3rem) }", "clamp()"],
    ["a { aspect-ratio: 4 / 3 }", "aspect-ratio"],
    ["a { top: 2cqw }", "cqw"],
    ["@media not (max-aspect-ratio: 1) { a { top: 0 } }", "@media not (max-aspect-ratio: 1)"],
    ["@media (width >= 9px) { a { top: 0 } }", "@media (width >= 9px)"],
    ["a { overflow-wrap: anywhere }", "overflow-wrap: anywhere"],
  ])("finds %s in a style sheet, until the build has lowered it", (css, name) => {
    expect(faultsInStyle(css).join()).toContain(`${name} is not in`);
    expect(faultsInStyle(buildStyle("seat.css", css))).toEqual([]);
  });

  it.each([
    ["a:has(+ b) { top: 0 }", ":has(+b)"],
    [".a:is(b, c) { top: 0 }", ":is"],
    ["a { height: 100dvh }", "dvh"],
    ["a { top: 2cqh; width: min(1vw, 2rem) }", "cqh"],
    ["a { grid-template-columns: subgrid }", "grid-template-columns: subgrid"],
    ["@container (width > 1px) { a { top: 0 } }", "@container"],
  ])("finds %s, which the build cannot lower", (css, name) => {
    expect(faultsInStyle(buildStyle("seat.css", css)).join()).toContain(`${name} is not in`);
  });
});
