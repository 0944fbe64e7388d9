import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { SERVED_BOARD } from "../../formats/link.ts";
import { badInput } from "../shared/exit.ts";

const APP_FOLDER = new URL("../../web/", import.meta.url);
const LOOPBACK = "127.0.0.1";
/** A web site can point a name of its own at this machine, so other names are turned away. */
const LOCAL_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;
const FORBIDDEN = 403;
const NOT_FOUND = 404;
const METHOD_NOT_ALLOWED = 405;

function answerRequests(link: string | undefined): RequestListener {
  if (!existsSync(new URL("index.html", APP_FOLDER))) {
    throw badInput("The web app has not been built. Run: npm run build");
  }
  // It lists the folder once and looks requests up in that list, so no path can lead outside.
  const files = sirv(fileURLToPath(APP_FOLDER), { etag: true });
  return (request, response) => {
    const { headers, method, url } = request;
    response.setHeader("X-Content-Type-Options", "nosniff").setHeader("Cache-Control", "no-cache");
    response.setHeader("Content-Type", "text/plain; charset=utf-8");
    if (!LOCAL_HOST.test(headers.host ?? "")) {
      response.writeHead(FORBIDDEN).end(`Open this page as ${LOOPBACK} or localhost.`);
    } else if (method !== "GET" && method !== "HEAD") {
      response.writeHead(METHOD_NOT_ALLOWED, { Allow: "GET, HEAD" }).end();
    } else if (link && url === `/${SERVED_BOARD}`) {
      response.end(link);
    } else {
      response.removeHeader("Content-Type");
      files(request, response, () => void response.writeHead(NOT_FOUND).end("Not found"));
    }
  };
}

/**
 * Serves the app, and a board's link if there is one, to this machine alone. Gives the address, or
 * undefined if the port is taken. Port 0 is any free one.
 */
export async function serveApp(port: number, link?: string): Promise<string | undefined> {
  const server = createServer(answerRequests(link)).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") return undefined;
    throw code === "EACCES" ? badInput(`Port ${port} is not open to this user. Choose another.`) : error;
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
