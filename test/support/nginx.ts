import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import supertest from "supertest";
import { onFreePort, programAt, startProgram } from "./programs.js";
import { scratchFolder, serve } from "./server.js";

const [nginx, openssl] = ["nginx", "openssl"].map(programAt);
export const hasNginx = Boolean(nginx && openssl);

/** Browsers take any name under localhost for the loopback. */
const NAME = "game.localhost";

export const SOCKETS = `proxy_http_version 1.1;
  proxy_set_header Upgrade $http_upgrade;
  proxy_set_header Connection "upgrade";`;

/** The headers of docs/playing-afar.md. */
const AS_DOCUMENTED = `${SOCKETS}
  proxy_set_header Host $http_host;
  proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;`;

function configOf(port, upstream, settings) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  return `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(" ")}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / { proxy_pass http://127.0.0.1:${upstream}; ${settings} } } }`;
}

/** A server behind a real nginx, which ends TLS with a self-signed certificate. */
export async function serveBehindNginx({ settings = AS_DOCUMENTED, proxyPort } = {}) {
  const cwd = scratchFolder();
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem
    -days 2 -subj /CN=${NAME} -addext subjectAltName=DNS:${NAME},DNS:localhost,IP:127.0.0.1`;
  execFileSync(openssl, certify.split(/\s+/), { cwd, stdio: "ignore" });
  const { port, server } = await onFreePort(async (port) => {
    const server = await serve({ publicUrl: `https://${NAME}:${port}`, proxyPort });
    writeFileSync(join(cwd, "nginx.conf"), configOf(port, server.proxyPort ?? new URL(server.origin).port, settings));
    const program = startProgram(nginx, ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"]);
    // It writes this once it is listening.
    return { program, server, isReady: () => existsSync(join(cwd, "nginx.pid")) };
  });
  const [Host, ca] = [`${NAME}:${port}`, readFileSync(join(cwd, "cert.pem"))];
  const origin = `https://127.0.0.1:${port}`;
  const send = (method) => (path) => supertest(origin)[method](path).ca(ca).set({ Host });
  const headers = { Host, Origin: `https://${Host}` };
  return { server, outside: { url: `https://${Host}`, origin, ca, headers, get: send("get"), post: send("post") } };
}
