// Installs the dependencies from the lockfile unless they are in place, so that `npm start` and `npm test`
// work on a fresh clone. It runs before anything is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";

const npm = (words, stdio) => spawnSync(`npm ${words} --include=dev`, { shell: true, stdio }).status;

if (npm("ls", "ignore") !== 0) {
  console.error("Installing the dependencies. This happens only once.");
  // Scripts are off because one of them is the build, which the caller runs next.
  process.exitCode = npm("ci --ignore-scripts --no-audit --no-fund", "inherit") ?? 1;
}
