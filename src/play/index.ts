export { BotError, playBot } from "./bot.ts";
export type { MouseKind } from "./mouse.ts";
export { type Action, applyMove, type CellAction, type CellMove, type Move } from "./move.ts";
export {
  type GameRecord,
  newRecord,
  type Origin,
  playRecord,
  type RecordOptions,
  startGame,
  survivingMoves,
  type Trace,
  type TraceEvent,
} from "./record.ts";
export type { Interval, RivalResult, SimulationResult } from "./score.ts";
export { type Laid, type Phase, Session, type SessionListener, type SessionOptions } from "./session.ts";
export { type SimulateOptions, simulate } from "./simulate.ts";
