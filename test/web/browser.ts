// Chromium and a server for the built app, shared by the browser tests and the benchmark.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";

export const BUILD = fileURLToPath(new URL("../../dist/web", import.meta.url));
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
/** Not the root, since the app must work under any path. */
const SUB_PATH = "/some/where/";

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Chromium or Chrome from PATH. Where there is none, one is installed. */
export function findChromium(): string {
  const found = () => onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { stdio: "inherit" });
  if (!found() && process.getuid?.() === 0 && onPath(["apt-get"])) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
  }
  if (!found()) run("npx", "playwright-core", "install", "--no-shell", "chromium");
  const path = found();
  if (!path) throw new Error("The browser tests need Chromium or Chrome, and none could be installed.");
  return path;
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium() });
}

/** Serves a build on loopback, under a sub-path. */
export async function serveBuild(folder = BUILD): Promise<{ url: string; close(): void }> {
  if (!existsSync(join(folder, "index.html"))) throw new Error("Build the app first: npm run build:web");
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close().closeAllConnections() };
}
