// Painting tiles into the draft, by mouse, finger and key.
import { signal } from "@preact/signals";
import { Flag, Square } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { COVERED, FLAG } from "../../core/tile.ts";
import type { BoardInput } from "../board/model.ts";
import { tileName } from "../board/speech.ts";
import { Choice } from "../ui/fields.tsx";
import { announce } from "../ui/notices.ts";
import { draft, setTile } from "./draft.ts";

const COUNTS = Array.from({ length: COVERED }, (_, count) => [String(count), count] as const);
const KEYS = new Map<string, number>([
  ...COUNTS,
  ["f", FLAG],
  ["h", COVERED],
  ["backspace", COVERED],
  ["delete", COVERED],
]);

const brush = signal(1);
let isPainting = false;

function toggle(x: number, y: number, tile: number): void {
  const { cols, tiles } = draft.peek();
  setTile(x, y, tiles[y * cols + x] === tile ? COVERED : tile);
}

export const paintingInput: BoardInput = {
  mouse(kind, across, down) {
    const [x, y] = [Math.floor(across), Math.floor(down)];
    if (kind === "lc" || kind === "lr") isPainting = kind === "lc";
    if (kind === "rc") toggle(x, y, FLAG);
    else if (isPainting) setTile(x, y, brush.peek());
  },
  cancel() {
    isPainting = false;
  },
  tap: (x, y) => toggle(x, y, brush.peek()),
  hold: (x, y) => toggle(x, y, FLAG),
  key(key, x, y) {
    const tile = key === "enter" || key === " " ? brush.peek() : KEYS.get(key);
    if (tile === undefined) return false;
    setTile(x, y, tile);
    announce(tileName(tile));
    return true;
  },
};

function pictured(Icon: typeof Flag, name: string): JSX.Element {
  return (
    <>
      <Icon aria-hidden="true" fill="currentColor" />
      <span class="unseen">{name}</span>
    </>
  );
}

export function Palette(): JSX.Element {
  const options: Record<string, ComponentChildren> = {
    ...Object.fromEntries(COUNTS.map(([name]) => [name, name])),
    [COVERED]: pictured(Square, "Covered"),
    [FLAG]: pictured(Flag, "Flag"),
  };
  const choose = (tile: string) => {
    brush.value = Number(tile);
  };
  return (
    <Choice bare label="Tile to paint" value={String(brush.value)} options={options} onChange={choose} />
  );
}
