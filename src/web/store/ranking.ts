import { type GameRecord, usedUndo } from "../../play/record.ts";

/** Why a game sets no record. There is no reason if it may. */
export function unrankedReasons(record: GameRecord): string[] {
  return [
    ...(record.helped ? ["helped"] : []),
    ...(usedUndo(record) ? ["undo"] : []),
    ...(record.origin === "fresh" ? [] : [record.origin]),
  ];
}
