import { type GameRecord, usedUndo } from "../../play/record.ts";

export * from "../../play/words.ts";

/** Why a game sets no record. There is no reason if it may. */
export function unrankedReasons(record: GameRecord): string[] {
  return [
    ...(record.helped ? ["helped"] : []),
    ...(usedUndo(record) ? ["undo"] : []),
    ...(record.origin === "fresh" ? [] : [record.origin]),
  ];
}

export function dateText(date: number): string {
  return new Date(date).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
