export type { Grid, ToNumber } from "./grid.ts";
export {
  type GridProperty,
  gridFaults,
  isColumnMagic,
  isLatin,
  isMagic,
  isRowMagic,
  isSquare,
  isSudoku,
} from "./properties.ts";
export { allColumnSums, allRowSums, columnSum, max, rowSum } from "./sums.ts";
