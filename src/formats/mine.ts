// A JSMinesweeper .mine file is a position. It is a board too when it marks every one of its mines.
import { MinesweeperError } from "../core/errors.ts";
import { Minefield } from "../core/minefield.ts";
import { FLAG } from "../core/tile.ts";
import { parsePosition } from "./position.ts";

/** Any title, the header, and then none of the stars and dots of a grid. */
const MINE_FILE = /^\s*(?:\p{L}.*[\r\n]\s*)?\d+x\d+x\d+[ \t,;]*[\r\n][^*.]*$/iu;

export function isMineFile(text: string): boolean {
  return MINE_FILE.test(text);
}

export function readMineFile(text: string): Minefield {
  // Here a question mark is a mine that the program knew about.
  const position = parsePosition(text.replaceAll("?", "F"));
  const mined = position.tiles.map((tile) => Number(tile === FLAG));
  const minefield = new Minefield(position, mined);
  if (minefield.mines === position.mines) return minefield;
  throw new MinesweeperError(
    "bad-input",
    `This is a position, not a whole board: it marks ${minefield.mines} of its ${position.mines} mines.`,
  );
}
