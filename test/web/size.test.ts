import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ROOT } from "../command.ts";

// One careless import in the library can bring a whole dependency into the first script.
test("the page starts with at most 50 kB of gzipped JavaScript", () => {
  const read = (name) => readFileSync(join(ROOT, "dist/web", name));
  const scripts = String(read("index.html")).match(/[^"]+\.js(?=")/g);
  expect(scripts.reduce((sum, name) => sum + gzipSync(read(name)).length, 0)).toBeLessThanOrEqual(50_000);
});
