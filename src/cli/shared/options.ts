import { type Command, InvalidArgumentError, Option } from "commander";
import type { Point } from "../../core/geometry.ts";

/** Ends a command's help with examples. One without the word `minesweeper` gets it put in front. */
export function addExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((line) => `  ${/\bminesweeper /.test(line) ? "" : "minesweeper "}${line}`);
  return command.addHelpText("after", `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.join("\n")}`);
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\s*\+?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

/** Reads `0.2`, `0,2` or `20%`. */
export function probability(text: string): number {
  const [, number, percent] = /^((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e-?\d+)?)\s*(%?)$/i.exec(text.trim()) ?? [];
  const value = Number(number?.replace(",", ".")) / (percent ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError("Give a probability from 0 to 1, such as 0.2 or 20%.");
}

function point(text: string): Point {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError("Give a column and a row counted from 0, such as 4,2.");
  return [Number(match[1]), Number(match[2])];
}

/** An option that takes one of a few words, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  });
}

/** `--seed`, which gives `seed?: string`. */
export function seedOption(): Option {
  return new Option("--seed <text>", "any number or word; the same seed gives the same result");
}

/** `--start`, which gives `start?: Point`. */
export function startOption(description: string): Option {
  return new Option("--start <x,y>", `${description} (column and row, from 0)`).argParser(point);
}
