export { generateNoGuess, type NoGuessBoard, type NoGuessOptions } from "./generate.ts";
export { type Grade, gradeMinefield } from "./grade.ts";
