// Firefox and WebKit as Debian ships them. Playwright drives only its own builds of these.
import { launch } from "puppeteer-core";
import { onTestFinished, vi } from "vitest";
import { onFreePort, programAt, startProgram } from "./programs.js";
import { scratchFolder } from "./server.js";

const [firefox, driver, xvfb] = ["firefox-esr", "WebKitWebDriver", "Xvfb"].map(programAt);
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const PATIENCE = 60_000;

async function openFirefox() {
  const env = { ...process.env, HOME: scratchFolder() };
  const browser = await launch({ browser: "firefox", executablePath: firefox, env, timeout: PATIENCE });
  onTestFinished(() => browser.close(), PATIENCE);
  const [page] = await browser.pages();
  return {
    go: (url) => page.goto(url, { timeout: PATIENCE }),
    click: (selector) => page.click(selector),
    read: (expression) => page.evaluate(expression),
  };
}

async function openWebKit() {
  const HOME = scratchFolder();
  // It prints the number of the display that it has picked.
  const screen = startProgram(xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]);
  const display = await vi.waitUntil(() => /^(\d+)\n/m.exec(screen.output)?.[1], PATIENCE);
  const env = { ...process.env, HOME, DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const { port } = await onFreePort((port) => ({
    program: startProgram(driver, [`--port=${port}`, "--host=127.0.0.1"], { env }),
    isReady: () =>
      fetch(`http://127.0.0.1:${port}/status`).then(
        ({ ok }) => ok,
        () => false,
      ),
  }));
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${path} with ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await post("", { capabilities: {} });
  return {
    go: (url) => post(`/${sessionId}/url`, { url }),
    async click(value) {
      const element = await post(`/${sessionId}/element`, { using: "css selector", value });
      await post(`/${sessionId}/element/${element[ELEMENT]}/click`, {});
    },
    read: (expression) => post(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}

/** Each opens one page that can `go`, `click` and `read`, and closes when the test ends. */
export const OTHER_BROWSERS = [
  { name: "Firefox", isInstalled: Boolean(firefox), open: openFirefox },
  { name: "WebKit", isInstalled: Boolean(driver && xvfb), open: openWebKit },
];
