export type { Mistake } from "../formats/lab/mistakes.ts";
export { type CheckedOutput, checkOutput } from "./check.ts";
export type { Font } from "./font.ts";
export type { MineField } from "./mine-field.ts";
export { MineSweeper, type MineSweeperOptions } from "./mine-sweeper.ts";
export { type Drawing, SimpleCanvas } from "./simple-canvas.ts";
export { Status } from "./status.ts";
