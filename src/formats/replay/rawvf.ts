// RawVF, the text form that replay tools share.
import { MinesweeperError } from "../../core/errors.ts";
import { MAX_CELLS, type Point } from "../../core/geometry.ts";
import { Minefield } from "../../core/minefield.ts";
import { MOUSE_KINDS, type MouseKind } from "../../play/mouse.ts";
import type { TraceEvent } from "../../play/record.ts";
import { CLASSIC_CELL_SIZE } from "../../play/trace.ts";
import { checkEventCount, tooManyCells } from "../limits.ts";
import { eachLine, type Line } from "../text.ts";
import { addEvent, type Replay } from "./replay.ts";

const MS_A_SECOND = 1000;
const LARGEST_CELL_SIZE = 1000;
const TIME = String.raw`[-+]?\d{1,18}(?:[.,]\d+)?`;
const NUMBER = String.raw`-?\d{1,18}`;
const MOUSE_EVENT = new RegExp(
  String.raw`^(${TIME})\s+(${MOUSE_KINDS.join("|")})(?:\s+${NUMBER}\s+${NUMBER})?` +
    String.raw`(?:\s*\(\s*(${NUMBER})\s+(${NUMBER})\s*\))?(?:\s*\([lrm ]*\))?$`,
  "i",
);
/** What the original program showed, how it judged the game, and its scrolling. */
const OTHER_EVENT = new RegExp(
  String.raw`^(?:${TIME}\s+)?(?:number\d|closed|flag|pressed|questionmark|pressedqm|blast|reset` +
    String.raw`|start|won|boom|lost|defeat|nonstandard|s[xy])\b`,
  "i",
);
const BOARD_HEADING = /^board\s*:$/i;
const BOARD_ROW = /^[*0]+$/;
const EVENTS_HEADING = /^events\s*:$/i;
const NEXT_GAME = /^(?:board|description)\s*:/i;

/** The lines that are not blank, one at a time, so that a huge file is never held twice. */
class Lines {
  text: string | undefined;
  private line = 0;
  private readonly rest: Generator<Line, undefined>;

  constructor(source: string) {
    this.rest = eachLine(source);
    this.advance();
  }

  advance(): void {
    do {
      this.line++;
      this.text = this.rest.next().value?.text.trim();
    } while (this.text === "");
  }

  fault(message: string): MinesweeperError {
    return new MinesweeperError("bad-input", message, { line: this.line });
  }
}

/** The keys that matter, in lower case. */
const KEYS =
  /^(width|height|mines|marks|questionmarks|squaresize|superclick|status|mode|level|player|startcell)\s*:(.*)/i;
const COUNT_KEYS = ["width", "height", "mines"];
type Header = Partial<Record<string, string>>;

function readHeader(lines: Lines): Header {
  const header: Header = {};
  for (; lines.text !== undefined && !BOARD_HEADING.test(lines.text); lines.advance()) {
    const [, name, content] = KEYS.exec(lines.text) ?? [];
    if (!name) continue;
    const key = name.toLowerCase();
    const value = key === "player" ? content.trim() : content.trim().toLowerCase();
    if (key === "mode" && value === "cheat") throw lines.fault("Games in cheat mode are not supported.");
    if (key === "level" && value === "marathon") throw lines.fault("Marathon games are not supported.");
    const isSize = key === "squaresize" && value !== "";
    if (isSize && !(/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= LARGEST_CELL_SIZE)) {
      throw lines.fault(`SquareSize must be a whole number from 1 to ${LARGEST_CELL_SIZE}.`);
    }
    if (COUNT_KEYS.includes(key) && !/^\d*$/.test(value))
      throw lines.fault(`${name} must be a whole number.`);
    if (value) header[key] = value;
  }
  if (lines.text === undefined) throw damaged('it has no line "Board:".');
  lines.advance();
  return header;
}

function damaged(cause: string): MinesweeperError {
  return new MinesweeperError("bad-input", `This RawVF file is damaged or cut short: ${cause}`);
}

function readBoard(lines: Lines, header: Header): Minefield {
  const rows: string[] = [];
  for (; lines.text !== undefined && BOARD_ROW.test(lines.text); lines.advance()) {
    const { length } = lines.text;
    if (rows.length > 0 && length !== rows[0].length) {
      throw lines.fault(`This row of the board has ${length} cells, but the first has ${rows[0].length}.`);
    }
    if (rows.push(lines.text) * length > MAX_CELLS) throw tooManyCells();
  }
  if (rows.length === 0) throw damaged('no rows of * and 0 follow "Board:".');
  const cells = rows.join("");
  const mined = new Uint8Array(cells.length).map((_, cell) => Number(cells[cell] === "*"));
  const minefield = new Minefield({ cols: rows[0].length, rows: rows.length }, mined);
  const found = { width: minefield.cols, height: minefield.rows, mines: minefield.mines };
  for (const [key, value] of Object.entries(found)) {
    if (Number(header[key] ?? value) === value) continue;
    throw damaged(`its board has ${key} ${value}, but its header says ${Number(header[key])}.`);
  }
  const [, column, row] = /^(\d+) +(\d+)$/.exec(header.startcell ?? "") ?? [];
  const start: Point = [Number(column) - 1, Number(row) - 1];
  const hasStart = minefield.geometry.contains(...start) && !minefield.hasMine(...start);
  return hasStart ? minefield.withStart(start) : minefield;
}

function readEvents(lines: Lines): TraceEvent[] {
  const events: TraceEvent[] = [];
  for (; lines.text !== undefined; lines.advance()) {
    const match = MOUSE_EVENT.exec(lines.text);
    const kind = match?.[2].toLowerCase() as MouseKind | undefined;
    if (match && kind && (match[3] || kind === "mt")) {
      const time = Math.round(Number(match[1].replace(",", ".")) * MS_A_SECOND);
      const { px = 0, py = 0 } = events.at(-1) ?? {};
      addEvent(events, kind, time || 0, Number(match[3] ?? px), Number(match[4] ?? py));
    } else if (NEXT_GAME.test(lines.text)) break;
    else if (!OTHER_EVENT.test(lines.text) && !EVENTS_HEADING.test(lines.text)) {
      throw lines.fault('This RawVF event is damaged or cut short. Expected one like "1.250 lc 3 1 (36 6)".');
    }
  }
  return events;
}

export function parseRawvf(text: string): Replay {
  checkEventCount(text, new RegExp(String.raw`\s(?:${MOUSE_KINDS.join("|")})\s`, "gi"));
  const lines = new Lines(text);
  const header = readHeader(lines);
  return {
    minefield: readBoard(lines, header),
    cellSize: Number(header.squaresize ?? CLASSIC_CELL_SIZE),
    events: readEvents(lines),
    questionMarks: (header.marks ?? header.questionmarks) === "on",
    leftChord: header.superclick === "on",
    player: header.player ?? "",
    seenBefore: header.mode === "upk",
    claimsWin: header.status === "won",
  };
}
