export { type Bot, createBot, type Strategy } from "./bot.ts";
export { bestGuess, type Guess, type GuessOptions } from "./guess.ts";
export { type Advice, advise } from "./hint/advice.ts";
export { findHint } from "./hint/find-hint.ts";
export type { Hint, HintOptions, HintStep, Rule, Wording } from "./hint/hint.ts";
export { formatPercent, wholePercent } from "./hint/percent.ts";
export { MineProbabilities, mineProbabilities, type SolveOptions } from "./probabilities.ts";
