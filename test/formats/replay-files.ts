// Builds replay files from one small game, byte by byte from the formats' layouts.
import { writeBitmap } from "../../src/formats/bitmap.ts";
import { field } from "../boards.ts";

/** Wider than it is tall, so that a swap of x and y shows. */
export const BOARD = field("*.*.*/...../.....");
export const MINES = BOARD.minePoints();

/** `[ms, kind, x, y]`: an opening, a flag that turns into a 1.5 click, and a middle click that wins. */
export const GAME = [
  [0, "lc", 0, 2],
  [0, "lr", 0, 2],
  [400, "rc", 0, 0],
  [450, "mv", 0, 1],
  [500, "lc", 0, 1],
  [600, "lr", 0, 1],
  [610, "rr", 0, 1],
  [1000, "rc", 4, 0],
  [1050, "rr", 4, 0],
  [1400, "mc", 4, 1],
  [1500, "mr", 4, 1],
];

export const u16 = (value) => [(value >> 8) & 255, value & 255];
export const u24 = (value) => [(value >> 16) & 255, ...u16(value)];
export const u32 = (value) => [value >>> 24, ...u24(value)];
export const text = (value) => [...new TextEncoder().encode(value)];
export const cstr = (value) => [...text(value), 0];
export const bytes = (...parts) => Uint8Array.from(parts.flat(9));
const zeros = (length) => Array(length).fill(0);
const centre = (cell, size) => cell * size + size / 2;

const AVF_KINDS = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };
const CODES = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7, pf: 8, cc: 9, l: 10, r: 11, m: 12 };

export function avf(events, { version = 52, marks = false, summary = "|B3T2.50", trailer = "" } = {}) {
  const record = ([ms, kind, x, y]) => {
    const [second, px, py] = [Math.floor(ms / 1000) + 1, centre(x, 16), centre(y, 16)].map(u16);
    return [AVF_KINDS[kind] ?? kind, px[0], second[1], px[1], (ms % 1000) / 10, py[0], second[0], py[1]];
  };
  return bytes(
    [version, 9, 9, 9, 9, 6, BOARD.cols - 1, BOARD.rows - 1, u16(MINES.length)],
    MINES.map(([x, y]) => [y + 1, x + 1]),
    [text("[x["), marks ? 17 : 127, 9, text(`[3|W5H3M3|1.2.2020.10:00:00:1000|1.10:00:02:500${summary}]`)],
    [9, 9, 9],
    events.map(record),
    [zeros(8), text(`cs=\r\x07\r${trailer}\rAda\rMinesweeper Arbiter`)],
  );
}

/** An event given as `{ raw }` is written as those bytes. */
export function rmv(events, { version = 2, size = 16, mode = 0, marks = 0, flags = [], end = [17, 0] } = {}) {
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const record = ([ms, kind, x, y]) =>
    [CODES[kind], u24(ms), 0, u16(centre(x, size) + left), u16(centre(y, size) + top)].flat();
  const sections = [
    version === 1 && text("\n3BV:0#\n"),
    text("Viennasweeper"),
    [u16(1), 3, text("Ada")],
    [u32(0), BOARD.cols, BOARD.rows, u16(MINES.length), MINES],
    flags.length > 0 ? [u16(flags.length), flags] : [],
    [marks, 0, mode, 3, version === 2 ? [3, 0, size] : []],
    version === 2 && [u16(1), 1, 65, 1, 66],
  ]
    .filter(Boolean)
    .map((section) => section.flat(9));
  const list = [events.map((event) => event.raw ?? record(event)), end[0], u24(end[1]), zeros(5)].flat(9);
  const lengths = [sections.map((section) => u16(section.length)), u32(list.length), u16(2)];
  return bytes(
    text("*rmv"),
    u16(version),
    version === 2 ? [1, 5] : [],
    u32(0),
    lengths,
    sections,
    list,
    7,
    7,
  );
}

export function evf(events, { version = 4, size = 20, mode = 0, summary = 0, end = 0 } = {}) {
  const level = [BOARD.rows, BOARD.cols, u16(MINES.length), size, u16(mode), u16(3)];
  const start = [version, summary, version >= 3 ? [0] : [], level];
  const bitmap = [...writeBitmap(BOARD)];
  if (version < 4) {
    const texts = ["Metasweeper", "Ada", "", "id", "1", "2", "XX", ...(version >= 2 ? ["device"] : [])];
    const record = ([ms, kind, x, y]) => [CODES[kind], u24(ms), u16(centre(x, size)), u16(centre(y, size))];
    return bytes(start, u24(0), texts.map(cstr), bitmap, events.map(record), end, end ? [] : zeros(32));
  }
  let before = [0, 0, 0];
  const record = ([ms, kind, x, y]) => {
    const now = [ms, centre(x, size), centre(y, size)];
    const [wait, dx, dy] = now.map((value, i) => value - before[i]);
    before = now;
    return [wait > 255 ? [255, u16(wait), CODES[kind], 0] : [CODES[kind], wait], u16(dx), u16(dy)];
  };
  const texts = ["Metasweeper", ...(summary & 8 ? ["converter", "gbk"] : []), "Ada", "", "id"];
  const details = [u32(0), text("XX"), zeros(16), texts.map(cstr), u16(2), 0, 1];
  const list = events.map((event) => event.raw ?? record(event));
  return bytes(start, details, bitmap, u16(1), cstr("metric"), list, 0, u16(2), 7, 7);
}

export function rawvf(events, header = "") {
  const line = ([ms, kind, x, y]) => `${(ms / 1000).toFixed(3)} ${kind} (${centre(x, 16)} ${centre(y, 16)})`;
  const lines = events.map((event) => event.raw ?? line(event));
  return `Player: Ada\n${header}\nBoard:\n*0*0*\n00000\n00000\nEvents:\n${lines.join("\n")}\n`;
}
