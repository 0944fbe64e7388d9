export { type Hesitation, type Review, type ReviewOptions, reviewGame } from "./review.ts";
export type { Cause } from "./summary.ts";
export type { Gamble, ReviewedMove, Verdict, Waste } from "./verdict.ts";
export { describeMove, summaryLines } from "./wording.ts";
