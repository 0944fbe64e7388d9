import { relative, sep } from "node:path";
import { defineConfig, type Plugin } from "vite";

// Node takes longer to find and link the command's modules than most commands take to run, and its loader
// of ES modules is itself slow to start. So the command ships bundled, as CommonJS, a piece a subcommand.

/** A bundled module still finds files, such as a worker's script, from its own compiled copy in dist/. */
const keepModuleUrls: Plugin = {
  name: "keep-module-urls",
  transform(code, id) {
    const path = relative("src", id).replaceAll(sep, "/");
    if (path.startsWith("..") || !code.includes("import.meta.url")) return undefined;
    const compiled = JSON.stringify(`/../${path.replace(/\.ts$/, ".js")}`);
    return code.replaceAll(
      "import.meta.url",
      `require("node:url").pathToFileURL(__dirname + ${compiled}).href`,
    );
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [keepModuleUrls],
  // These find files of their own at run time.
  ssr: { noExternal: true, external: ["open", "tinypool"] },
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/command",
    minify: true,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      output: {
        format: "cjs",
        entryFileNames: "minesweeper.cjs",
        chunkFileNames: "[name].cjs",
        // A call from one piece to another goes through a getter, which more than doubles the generator's time.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: "logic", test: /src[\\/](?:generator|solver(?![\\/](?:hint|guess)))[\\/]/ }],
        },
      },
    },
  },
});
