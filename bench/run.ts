// `npm run bench [area...]` runs bench/<area>.bench.ts, each in a process of its own, one at a time.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const SUFFIX = ".bench.ts";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((name) => name.endsWith(SUFFIX))
  .map((name) => name.slice(0, -SUFFIX.length));
const areas = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = areas.find((area) => !known.includes(area));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const area of areas) {
  console.log(`\n${area}`);
  const file = fileURLToPath(new URL(area + SUFFIX, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--import", "tsx", file], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
