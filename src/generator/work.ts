/**
 * What each act of a search costs, in units of laying one cell. Budgets count these and not time, so that a
 * seed gives the same board, or the same refusal, on every machine. A million take about 10 ms.
 */
export const WORK = {
  attempt: 50,
  trailEntry: 3,
  sweep: 200,
  scannedSpot: 0.125,
  countedCell: 30,
  connectedCell: 2,
  flip: 10,
  detourStep: 2,
} as const;
