/** Every write to a board's tiles, grouped by move, so that a move can be redrawn or taken back. */
export class Journal {
  private readonly tiles: Uint8Array;
  private cells: Int32Array;
  private replaced: Uint8Array;
  private length = 0;
  private readonly moveStarts: number[] = [];
  private latestStart = 0;
  private latestEnd = 0;

  constructor(tiles: Uint8Array) {
    this.tiles = tiles;
    this.cells = new Int32Array(tiles.length);
    this.replaced = new Uint8Array(tiles.length);
  }

  /** The cells written by the latest move or undo. */
  get latest(): Int32Array {
    return this.cells.subarray(this.latestStart, this.latestEnd);
  }

  get canUndo(): boolean {
    return this.moveStarts.length > 0;
  }

  begin(): void {
    this.latestStart = this.length;
    this.latestEnd = this.length;
  }

  write(cell: number, tile: number): void {
    if (this.length === this.cells.length) this.grow();
    this.cells[this.length] = cell;
    this.replaced[this.length++] = this.tiles[cell];
    this.tiles[cell] = tile;
  }

  commit(): true {
    this.moveStarts.push(this.latestStart);
    this.latestEnd = this.length;
    return true;
  }

  /** Restores the tiles of the latest move, reporting each; false if there is no move. */
  undo(onRestore: (undone: number, restored: number) => void): boolean {
    this.latestEnd = this.length;
    this.latestStart = this.moveStarts.pop() ?? this.length;
    while (this.length > this.latestStart) {
      const cell = this.cells[--this.length];
      onRestore(this.tiles[cell], this.replaced[this.length]);
      this.tiles[cell] = this.replaced[this.length];
    }
    return this.latestStart < this.latestEnd;
  }

  private grow(): void {
    const { cells, replaced } = this;
    this.cells = new Int32Array(2 * cells.length);
    this.cells.set(cells);
    this.replaced = new Uint8Array(2 * cells.length);
    this.replaced.set(replaced);
  }
}
