/** Where a counted part of the frontier lies in the graph and the tally. */
export interface Part {
  readonly firstLayer: number;
  readonly endLayer: number;
  /** Its cells in the counter's list. */
  readonly firstCell: number;
  readonly endCell: number;
  /** The range of mines that it can hold. */
  readonly least: number;
  readonly most: number;
  /** The tally's entry for its layouts with `least` mines; those with more follow. */
  readonly entry: number;
  /** Its layouts, whatever their mines. */
  readonly layouts: number;
}
