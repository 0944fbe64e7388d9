import { MAX_CELLS } from "../../core/geometry.ts";
import { badInput, messageOf } from "../shared/exit.ts";
import { readLines } from "../shared/input.ts";
import { probability, wholeNumber } from "../shared/options.ts";
import { note } from "../shared/output.ts";
import { plain } from "../shared/plain.ts";
import type { SizeByChance } from "../shared/size.ts";

const LONGEST_ECHO = 40;

/** Answers may share a line, as they may for a Java Scanner. */
async function* readAnswers(): AsyncGenerator<string, void> {
  for await (const line of readLines("-")) {
    for (const [answer] of line.matchAll(/\S+(?: %)?/g)) yield answer;
  }
}

/** A person may try again after a bad answer; piped answers end in an error. */
async function ask(
  answers: AsyncGenerator<string, void>,
  question: string,
  parse: (answer: string) => number,
): Promise<number> {
  const { isTTY } = process.stdin;
  for (;;) {
    process.stderr.write(`${question} `);
    const { value: answer } = await answers.next();
    if (!isTTY || answer === undefined) note(plain(answer?.slice(0, LONGEST_ECHO) ?? ""));
    if (answer === undefined) {
      throw badInput(
        "The answers ran out. Give the columns, rows and probability, or a size such as --level beginner.",
      );
    }
    try {
      return parse(answer);
    } catch (error) {
      if (!isTTY) throw badInput(messageOf(error));
      note(messageOf(error));
    }
  }
}

/** The lab's three questions, on standard error. */
export async function askSize(): Promise<SizeByChance> {
  const answers = readAnswers();
  try {
    const cols = await ask(answers, "How many columns?", wholeNumber(1, MAX_CELLS));
    const rows = await ask(answers, "How many rows?", wholeNumber(1, Math.floor(MAX_CELLS / cols)));
    return { cols, rows, probability: await ask(answers, "Probability of a mine (0 to 1)?", probability) };
  } finally {
    // Lets go of standard input, which may still be open.
    await answers.return();
  }
}
