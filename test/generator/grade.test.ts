import { expect, test } from "vitest";
import { LEVELS, Random } from "../../src/core/index.ts";
import { generateNoGuess, gradeMinefield } from "../../src/generator/index.ts";

test.each(["simple", "pairs", "deep"])("a board made as %s is graded so", (logic) => {
  const { minefield } = generateNoGuess(LEVELS.expert, { logic, random: new Random(1) });
  expect(gradeMinefield(minefield)).toMatchObject({ cleared: true, logic });
});
