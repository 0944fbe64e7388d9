import { quote } from "../core/quote.ts";

export function checkLength(name: string, pixels: number): void {
  if (!(Number.isFinite(pixels) && pixels > 0)) {
    throw new RangeError(`${name} must be a positive number of pixels, not ${quote(pixels)}.`);
  }
}
