import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/global-setup.ts"],
    setupFiles: ["test/setup.ts"],
    // Browser, terminal and install tests start real programs, on machines that may be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
