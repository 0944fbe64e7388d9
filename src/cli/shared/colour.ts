import picocolors from "picocolors";

/** Colours for standard output. They do nothing off a terminal, or under NO_COLOR. */
export const colour = picocolors.createColors(
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.stdout.hasColors(),
);
