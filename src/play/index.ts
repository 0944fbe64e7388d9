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
export { type Laid, type Phase, Session, type SessionListener, type SessionOptions } from "./session.ts";
export { recordFromTrace } from "./trace.ts";
