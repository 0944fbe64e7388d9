import { COVERED, FLAG, Minefield } from "../src/core/index.ts";

/** A minefield from rows parted by slashes: `*` is a mine. */
export function field(text, start?) {
  const rows = text.split("/");
  const mined = [...rows.join("")].map((cell) => cell === "*");
  return new Minefield({ cols: rows[0].length, rows: rows.length }, mined, start);
}

/** A position from rows parted by slashes: digits, `F` for a flag, anything else covered. */
export function position(text, mines) {
  const rows = text.split("/");
  const tile = (cell) => (/\d/.test(cell) ? Number(cell) : cell === "F" ? FLAG : COVERED);
  return { cols: rows[0].length, rows: rows.length, mines, tiles: Uint8Array.from(rows.join(""), tile) };
}

/** What a game shows, as rows parted by slashes. `!` exploded, `x` is a wrong flag. */
export function shown(game) {
  const row = (y) =>
    Array.from({ length: game.cols }, (_, x) => "012345678.F?*!x"[game.shownTile(y * game.cols + x)]).join(
      "",
    );
  return Array.from({ length: game.rows }, (_, y) => row(y)).join("/");
}
