import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, so that it holds on any static host. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
      injectTo: "head-prepend",
    },
  ],
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let the files work under any sub-path.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
    // All that the game needs at once goes in one file, which compresses better than many.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "game", tags: ["$initial"] }] } } },
  },
  worker: { format: "es" },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      // A new version waits until every tab of the old one has closed, so it never interrupts a game.
      registerType: "prompt",
      injectRegister: "script-defer",
      workbox: { globPatterns: ["**/*.{html,js,css,woff2}"], navigateFallback: null, clientsClaim: true },
      includeAssets: ["icon.svg"],
      manifest: {
        name: "Minesweeper Lab",
        short_name: "Minesweeper",
        description: "Minesweeper that never makes you guess, and explains every move.",
        theme_color: "#eef1fa",
        background_color: "#eef1fa",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
    }),
  ],
});
