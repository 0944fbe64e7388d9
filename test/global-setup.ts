import { findChromium } from "./web/browser.ts";

/** Installs Chromium where there is none, once, before test files in parallel could race to do it. */
export function setup() {
  findChromium();
}
