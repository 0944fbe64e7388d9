import { existsSync, readFileSync } from "node:fs";

const folder = new URL("../../shared/samples/", import.meta.url);

/** Outside cases live beside the project, not in it; their suites run only where they are present. */
export const hasSamples = existsSync(folder);

export const sampleBytes = (path) => readFileSync(new URL(path, folder));
export const sampleJson = (path) => JSON.parse(String(sampleBytes(path)));
export const sampleLines = (path) =>
  String(sampleBytes(path))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
