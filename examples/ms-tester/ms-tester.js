import { MineSweeper, Status } from "minesweeper-lab";

const PAUSE_MS = 100;

// One inner array is one column, so this is the board turned on its side. It is drawn as:
//   * * . . .
//   . . . . .
//   . * . . .
const MINE_FIELD = [
  [true, false, false],
  [true, false, true],
  [false, false, false],
  [false, false, false],
  [false, false, false],
];

/** Plays a known minefield, so that what is drawn can be checked by eye. */
export class MSTester {
  game = new MineSweeper(MINE_FIELD, { spread: false });

  /** Digs every safe square but one, with a pause between digs. The game is not yet won. */
  async test1() {
    for (const [i, j] of this.clearSquares().slice(0, -1)) {
      this.game.dig(i, j);
      await this.game.canvas.wait(PAUSE_MS);
    }
  }

  /** Digs the last safe square, which after `test1` wins the game. */
  test2() {
    for (const [i, j] of this.clearSquares().slice(-1)) this.game.dig(i, j);
  }

  clearSquares() {
    const squares = [];
    for (let j = 0; j < this.game.numRows; j++) {
      for (let i = 0; i < this.game.numCols; i++) {
        if (this.game.status(i, j) === Status.CLEAR) squares.push([i, j]);
      }
    }
    return squares;
  }
}
