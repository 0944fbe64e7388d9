import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { badInput, fail, reasonOf } from "./exit.ts";

const byName = new Intl.Collator("en", { numeric: true }).compare;

function isFolder(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

function filesIn(folder: string, wanted: RegExp): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith("."))
      .sort((a, b) => byName(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? filesIn(path, wanted) : wanted.test(entry.name) ? path : [];
      });
  } catch (error) {
    fail(badInput(`Cannot list ${folder}: ${reasonOf(error)}.`));
    return [];
  }
}

/**
 * The files that the arguments name. A folder stands for the files in and below it whose names are `wanted`,
 * hidden ones aside. `kind` is what to call them.
 */
export function listFiles(paths: readonly string[], wanted: RegExp, kind: string): string[] {
  return paths.flatMap((path) => {
    const files = isFolder(path) ? filesIn(path, wanted) : [path];
    if (files.length === 0) fail(badInput(`${path} holds no ${kind}.`));
    return files;
  });
}
