export { BotError, playBot } from "./bot.ts";
export type { MouseKind } from "./mouse.ts";
export { type Action, applyMove, type CellAction, type Move } from "./move.ts";
export {
  type GameRecord,
  newRecord,
  playRecord,
  type RecordOptions,
  startGame,
  survivingMoves,
  type Trace,
} from "./record.ts";
export type { RivalResult, SimulationResult } from "./score.ts";
export { type Laid, type Phase, Session, type SessionOptions } from "./session.ts";
export { type SimulateOptions, simulate } from "./simulate.ts";
