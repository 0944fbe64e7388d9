import { defineConfig } from "vite";

// The whole library as one module, for a page that has an import map and no bundler.
export default defineConfig({
  publicDir: false,
  build: {
    outDir: "dist/browser",
    lib: { entry: "src/index.ts", formats: ["es"], fileName: "minesweeper-lab" },
  },
});
