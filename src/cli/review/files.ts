import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { badInput, fail, messageOf } from "../shared/exit.ts";

/** In a folder, only these are taken for games. The unsupported ones are among them, so as to be reported. */
const GAME_NAME = /\.(?:avf|rmv|evf|rawvf|mvf|mvr|json)$/i;
const byName = new Intl.Collator("en", { numeric: true }).compare;

function isFolder(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

function gamesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .sort((a, b) => byName(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? gamesIn(path) : GAME_NAME.test(entry.name) ? path : [];
      });
  } catch (error) {
    fail(badInput(`Cannot list ${folder}: ${messageOf(error)}`));
    return [];
  }
}

/** The files that the arguments name. A folder stands for the games in and below it, more than a shell could pass. */
export function listFiles(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const files = isFolder(path) ? gamesIn(path) : [path];
    if (files.length === 0) fail(badInput(`${path} holds no .avf, .rmv, .evf, .rawvf or .json files.`));
    return files;
  });
}
