const ENTITIES = { "&#34;": '"', "&#39;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" };

const unescaped = (html) => html.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);

/** A page as it comes to someone who has only its link. */
export async function pageAt(server, path) {
  return (await server.stranger().get(path).expect(200)).text;
}

/** A page or a file as it comes to the Narrator. */
export async function ownPageAt(server, path) {
  return (await server.get(path).expect(200)).text;
}

export function setDesk(server, { id }, changes) {
  return server.post(`/api/tables/${id}/desk`, changes).expect(200);
}

/** Gives the Narrator's commands in turn, from wherever the table now stands. */
export async function narrate(server, table, ...commands) {
  let now = await server.table(table);
  for (const command of commands) now = await server.act(now, command);
  return now;
}

export function askToJoin(server, table, wish) {
  return server.stranger().post(`${table.links.join}/seats`).send(wish);
}

/** Joins with `{ seat }` or `{ name }`, and gives the phone, which knows only its link and its own page. */
export async function sit(server, table, wish) {
  const { link } = (await askToJoin(server, table, wish).expect(201)).body;
  const post = (route, body) => server.stranger().post(`${link}/${route}`).send(body);
  const look = async () => {
    const html = await pageAt(server, link);
    const commands = [...html.matchAll(/data-command="([^"]*)"/g)].map(([, json]) => JSON.parse(unescaped(json)));
    return { html, commands, revision: Number(/data-revision="(\d+)"/.exec(html)?.[1]) };
  };
  return {
    link,
    feed: `${link}/feed`,
    post,
    look,
    /** Taps a button of a page that it was shown, however long ago. */
    tap: ({ revision, commands }, button = 0) => post("commands", { revision, command: commands[button] }),
    /** Sends anything at all, with the right revision. */
    send: async (route, body) => post(route, { revision: (await look()).revision, ...body }),
  };
}

export const callFor = (hero) => ({ type: "call", hero, difficulty: "average", ability: "strength" });

/** Ada (h1) has the spotlight, and Bram (h2) has been introduced. Both are on their phones, and are given no jobs. */
export async function seatedPair(server) {
  const made = await server.create({ setup: { cards: "phones", heroes: [{ name: "Ada" }, { name: "Bram" }] } });
  const table = await narrate(
    server,
    made,
    ...["question", "knock"].map((job) => ({ type: "job", job, on: false })),
    { type: "begin" },
    { type: "goto", hero: "h2", site: "cell", value: 1 },
    { type: "cut", hero: "h2" },
    { type: "cut", hero: "h1" },
  );
  return {
    server,
    table,
    ada: await sit(server, table, { seat: "h1" }),
    bram: await sit(server, table, { seat: "h2" }),
  };
}
