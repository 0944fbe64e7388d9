// Loaded into a measured process, which then reports its peak memory in kilobytes on a spare descriptor.
const REPORT_DESCRIPTOR = 3;

if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    require("node:fs").writeSync(REPORT_DESCRIPTOR, String(process.resourceUsage().maxRSS));
  });
}
