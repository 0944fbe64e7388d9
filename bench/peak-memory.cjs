// Loaded into a measured process, which then reports its peak memory in kilobytes on a spare descriptor.
const { readFileSync, writeSync } = require("node:fs");

const REPORT_DESCRIPTOR = 3;

function peakKilobytes() {
  // On Linux, maxRSS starts from the parent's size, so it would count the benchmark's own memory.
  if (process.platform !== "linux") return String(process.resourceUsage().maxRSS);
  return /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
}

if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => writeSync(REPORT_DESCRIPTOR, peakKilobytes()));
}
