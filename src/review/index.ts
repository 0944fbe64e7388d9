export { describeMove } from "./describe.ts";
export { type Hesitation, type Review, type ReviewOptions, reviewGame } from "./review.ts";
export type { Cause } from "./summary.ts";
export type { Gamble, ReviewedMove, Verdict, Waste } from "./verdict.ts";
export { summaryLines } from "./wording.ts";
