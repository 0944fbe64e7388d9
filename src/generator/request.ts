import { checkChoice, checkOptions, MinesweeperError } from "../core/errors.ts";
import { Geometry, type Point } from "../core/geometry.ts";
import { checkLevel, type Level, LOGIC_GRADES, type Logic } from "../core/level.ts";
import { type Random, randomFrom } from "../core/random.ts";
import { some } from "../core/words.ts";

export interface NoGuessOptions {
  /** The cell to dig first. Default: a random one. */
  start?: Point;
  /** The hardest step that the board must need. Default: any. */
  logic?: Logic;
  random?: Random;
}

/** A checked request, with its defaults filled in. */
export interface Request extends Level {
  readonly start: Point;
  /** Whether the start is an opening. */
  readonly opens: boolean;
  /** The cells to keep free: the start and, for an opening, its neighbours. */
  readonly zone: readonly number[];
  readonly logic: Logic | undefined;
  readonly random: Random;
}

/** Such as `"deep" no-guess 9x9 board with 10 mines`. */
export function describe({ cols, rows, mines, logic }: Request): string {
  const grade = logic ? `"${logic}" ` : "";
  return `${grade}no-guess ${cols}x${rows} board with ${some(mines, "mine")}`;
}

export function impossible(request: Request, reason: string): MinesweeperError {
  return new MinesweeperError("impossible", `A ${describe(request)} is impossible: ${reason}`);
}

function roomAround(geometry: Geometry, cell: number): number {
  return geometry.cellCount - geometry.steps(cell).length - 1;
}

/** Any cell; or a corner, whose opening is the smallest, where the mines leave that cell no room for one. */
function randomStart(geometry: Geometry, mines: number, random: Random): Point {
  const cell = random.below(geometry.cellCount);
  if (mines <= roomAround(geometry, cell) || mines > roomAround(geometry, 0)) return geometry.point(cell);
  return [random.below(2) * (geometry.cols - 1), random.below(2) * (geometry.rows - 1)];
}

/** Throws a RangeError or TypeError for a bad argument, and a MinesweeperError if the start is sure to be a dead end. */
export function makeRequest(level: Level, options: NoGuessOptions): Request {
  checkLevel(level);
  const { cols, rows, mines } = level;
  const geometry = Geometry.of(level);
  checkOptions(options, ["start", "logic", "random"]);
  const random = randomFrom(options);
  const { logic, start = randomStart(geometry, mines, random) } = options;
  if (logic !== undefined) checkChoice("The logic", logic, LOGIC_GRADES);
  const cell = geometry.cellAt(start);
  const neighbours = geometry.neighbours(cell);
  const room = roomAround(geometry, cell);
  const opens = mines <= room;
  const request = {
    cols,
    rows,
    mines,
    start,
    opens,
    zone: opens ? [cell, ...neighbours] : [cell],
    logic,
    random,
  };
  // A first number other than 0 proves a cell safe only if it accounts for every mine, and some cell is out of its reach.
  if (!opens && mines < geometry.cellCount - 1 && (mines > neighbours.length || room === 0)) {
    const most = roomAround(geometry, 0);
    const advice =
      mines <= most ? `Start in a corner, or ask for at most ${room}` : `Ask for at most ${most}`;
    throw impossible(request, `the mines leave no room for an opening at the start. ${advice}.`);
  }
  return request;
}
