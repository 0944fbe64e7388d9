export { BotError, playBot } from "./bot.ts";
export { Mouse, type MouseKind } from "./mouse.ts";
export { type Action, applyMove, type CellAction, type CellMove, isCellMove, type Move } from "./move.ts";
export {
  type GameRecord,
  isRanked,
  newRecord,
  type Origin,
  playRecord,
  type RecordOptions,
  retryRecord,
  type Settings,
  startGame,
  survivingMoves,
  type Trace,
  type TraceEvent,
  usedUndo,
} from "./record.ts";
export type { Interval, RivalResult, SimulationResult, WinRate } from "./score.ts";
export { type Laid, type Phase, Session, type SessionListener, type SessionOptions } from "./session.ts";
export { type SimulateOptions, simulate } from "./simulate.ts";
export { recordFromTrace } from "./trace.ts";
