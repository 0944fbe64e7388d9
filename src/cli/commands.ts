import type { Command } from "commander";

interface CommandEntry {
  name: string;
  summary: string;
  /** The command's file. Its `define` adds the arguments, options, examples and action. */
  load(): Promise<{ define(command: Command): void }>;
}

/** In the order that `--help` lists them. */
export const COMMANDS: readonly CommandEntry[] = [
  { name: "web", summary: "Play in the browser", load: () => import("./commands/web.ts") },
  { name: "play", summary: "Play in the terminal", load: () => import("./commands/play.ts") },
  { name: "generate", summary: "Make minefields", load: () => import("./commands/generate.ts") },
  {
    name: "convert",
    summary: "Write a board or a replay in another format",
    load: () => import("./commands/convert.ts"),
  },
  { name: "check", summary: "Mark the output of lab programs", load: () => import("./commands/check.ts") },
  {
    name: "grid",
    summary: "Sum a grid of numbers, and test it for magic",
    load: () => import("./commands/grid.ts"),
  },
  {
    name: "review",
    summary: "Review games and replays, move by move",
    load: () => import("./commands/review.ts"),
  },
  {
    name: "solve",
    summary: "Show each cell's chance of a mine, and explain the next move",
    load: () => import("./commands/solve.ts"),
  },
  { name: "simulate", summary: "Measure how often a bot wins", load: () => import("./commands/simulate.ts") },
];
