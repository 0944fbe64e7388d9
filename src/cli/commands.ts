import type { Command } from "commander";

interface CommandEntry {
  name: string;
  summary: string;
  /** The command's file. Its `define` adds the arguments, options, examples and action. */
  load(): Promise<{ define(command: Command): void }>;
}

/** In the order that `--help` lists them. */
export const COMMANDS: readonly CommandEntry[] = [];
