export { generateNoGuess, type NoGuessBoard } from "./generate.ts";
export { type Grade, gradeMinefield } from "./grade.ts";
export type { NoGuessOptions } from "./request.ts";
