import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { describeInBrowser, open, shows } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";

/** Clicks a link on another site. To a browser, localhost and 127.0.0.1 are two. */
async function clickInMail(context, href) {
  const mail = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(`<a href="${href}">Our game</a>`),
  );
  await once(mail.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void mail.close());
  const page = await open(context, `http://localhost:${mail.address().port}/`);
  await page.getByRole("link").click();
  return page;
}

describeInBrowser("a link clicked on another site", (device) => {
  itLong("opens Home if it has the key, and after that any of the Narrator's pages, but never the API", async () => {
    const [server, laptop] = [await serve(), await device()];
    const { id, links } = await server.create();
    const home = await clickInMail(laptop, server.link);
    await home.getByRole("heading", { name: "Start a game" }).waitFor();
    expect(home.url()).toBe(`${server.origin}/`);
    expect((await laptop.cookies()).map(({ sameSite }) => sameSite)).toEqual(["Strict"]);

    const desk = await clickInMail(laptop, `${server.origin}${links.console}#resume`);
    await desk.locator("dialog#recap[open]").waitFor();

    await shows(await clickInMail(laptop, `${server.origin}/api/tables/${id}/export`), "body", '"no-key"');
    const shouted = await clickInMail(laptop, `${server.origin}/API/tables/${id}`);
    await shouted.getByRole("heading", { name: "Nothing here" }).waitFor();
  });

  it("is refused, and asked for only once more, in a browser that has never had the key", async () => {
    const [server, stranger] = [await serve(), await device()];
    const asked = [];
    stranger.on("request", (request) => request.url() === `${server.origin}/` && asked.push(request.method()));
    const page = await clickInMail(stranger, `${server.origin}/`);
    await page.waitForLoadState("networkidle");
    await shows(page, "h1", "This page is private");
    expect(asked).toEqual(["GET", "HEAD"]);
  });
});
