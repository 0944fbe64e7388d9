export { type ErrorCode, MinesweeperError, type TextPlace } from "./errors.ts";
export { Game, type GameOptions, type GameState } from "./game.ts";
export { Geometry, MAX_CELLS, type Point, type Size } from "./geometry.ts";
export { type FirstDig, type LayOptions, minefieldByChance, randomMinefield } from "./lay.ts";
export { LEVELS, type Level, type LevelName, type Logic } from "./level.ts";
export { Minefield } from "./minefield.ts";
export { type Position, tileAt } from "./position.ts";
export { Random, type Seed } from "./random.ts";
export { COVERED, EXPLODED, FLAG, isOpen, MINE, QUESTION, WRONG_FLAG } from "./tile.ts";
