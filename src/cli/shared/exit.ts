import { getSystemErrorMap } from "node:util";
import { CommanderError } from "commander";
import { MinesweeperError } from "../../core/errors.ts";
import { plain } from "./plain.ts";

/** `check` found mistakes, or a search ran out of budget. */
export const EXIT_FELL_SHORT = 1;
const EXIT_BAD_INPUT = 2;

/** An error for a request that makes no sense. Thrown from a command, it prints and exits with code 2. */
export function badInput(message: string): MinesweeperError {
  return new MinesweeperError("bad-input", message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why a call to the system failed, without its code or the name of the call. */
export function reasonOf(error: unknown): string {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  return code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? messageOf(error));
}

/** Sets the exit code, unless a worse one is already set. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(code, Number(process.exitCode ?? 0));
}

/** Reports an error without a stack trace and sets the exit code. The command may carry on. */
export function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its help or its complaint.
    if (error.exitCode !== 0) raiseExitCode(EXIT_BAD_INPUT);
    return;
  }
  process.stderr.write(`error: ${messageOf(error).split("\n").map(plain).join("\n  ")}\n`);
  const outOfBudget = error instanceof MinesweeperError && error.code === "out-of-budget";
  raiseExitCode(outOfBudget ? EXIT_FELL_SHORT : EXIT_BAD_INPUT);
}

/** A reader that has seen enough, such as `head`, is no failure. A full disk is. */
export function failOnStreamError(error: NodeJS.ErrnoException): never {
  if (error.code !== "EPIPE") fail(badInput(`Cannot write the output: ${reasonOf(error)}.`));
  process.exit();
}
