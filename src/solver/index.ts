export { type Bot, createBot, type Strategy } from "./bot.ts";
export { bestGuess, type Guess, type GuessOptions } from "./guess.ts";
export type { Hint, HintOptions, HintStep, Rule } from "./hint/hint.ts";
export { MineProbabilities, mineProbabilities, type SolveOptions } from "./probabilities.ts";
