import { MinesweeperError } from "../../core/errors.ts";
import { LEVELS, type Level } from "../../core/level.ts";
import { measureBoard } from "../../core/measures.ts";
import { type GameRecord, isRanked, playRecord, type TraceEvent } from "../../play/record.ts";
import { checkRecord } from "../arguments.ts";
import { rowsOf, ZEROS } from "../rows.ts";
import { RANKED_BEGINNER } from "./replay.ts";
import { retrace } from "./retrace.ts";

const MS_A_SECOND = 1000;
const RANKED_LEVELS = { Beginner: RANKED_BEGINNER, Intermediate: LEVELS.intermediate, Expert: LEVELS.expert };

function levelName({ cols, rows, mines }: Level): string {
  const isThis = (level: Level) => level.cols === cols && level.rows === rows && level.mines === mines;
  return Object.entries(RANKED_LEVELS).find(([, level]) => isThis(level))?.[0] ?? "Custom";
}

const seconds = (ms: number): string => (ms / MS_A_SECOND).toFixed(3);
const onOrOff = (on: boolean): string => (on ? "On" : "Off");

function eventLine({ time, kind, px, py }: TraceEvent, cellSize: number): string {
  const cell = `${Math.floor(px / cellSize) + 1} ${Math.floor(py / cellSize) + 1}`;
  return `${seconds(time)} ${kind} ${cell} (${px} ${py})`;
}

/**
 * Writes a game as RawVF, for other replay tools. It holds the moves that survive undo, as mouse events.
 * A game with help or undo, or on a known board, is marked `UPK` so that it is not taken for a ranked one.
 */
export function writeRawvf(record: GameRecord): string {
  checkRecord(record);
  if (!record.minefield)
    throw new MinesweeperError("bad-input", "This game has no mines yet, so it has no replay.");
  const { minefield, player } = record;
  const { trace, leftChord, timeMs } = retrace(record, minefield);
  const { state } = playRecord(record);
  const header = {
    RawVF_Version: "Rev6",
    Program: "Minesweeper Lab",
    Player: player?.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " "),
    Level: levelName(minefield),
    Width: minefield.cols,
    Height: minefield.rows,
    Mines: minefield.mines,
    Marks: onOrOff(record.questionMarks),
    SuperClick: onOrOff(leftChord),
    SquareSize: trace.cellSize,
    Time: seconds(timeMs),
    BBBV: measureBoard(minefield).bbbv,
    Status: state === "playing" ? undefined : state,
    Mode: isRanked(record) && !record.noGuess ? "Classic" : "UPK",
    StartCell: minefield.start?.map((coordinate) => coordinate + 1).join(" "),
  };
  return [
    ...Object.entries(header).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`)),
    "Board:",
    ...rowsOf(minefield, ZEROS),
    "Events:",
    ...trace.events.map((event) => eventLine(event, trace.cellSize)),
    "",
  ].join("\n");
}
