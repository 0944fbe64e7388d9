import type { Point, Size } from "../../core/geometry.ts";
import type { Box, Pixel } from "../../draw/surface.ts";
import { clamp } from "../ui/clamp.ts";
import { fitsBetterTurned, fittedCell, isSqueezed, type Room } from "./fit.ts";

const SMALLEST_CELL = 12;
const LARGEST_CELL = 96;
/** Browsers lay out nothing much longer than this, in CSS pixels. */
const LONGEST_EXTENT = 16_000_000;
/** The cells kept in sight beyond one that is brought into view. */
const REVEAL_MARGIN = 1;

/**
 * Where a board lies on the screen: its zoom, its scrolling and whether it is turned. The browser scrolls
 * `extent`, which is as large as the whole board, inside `scroller`.
 */
export class Viewport {
  readonly scroller: HTMLElement;
  readonly extent: HTMLElement;
  /** A whole number of device pixels, which keeps tiles crisp at any pixel ratio. */
  cellPixels = 0;
  ratio = 1;
  /** Whether rows run down the screen and columns across it. */
  turned = false;
  /** The part of the extent in sight. It is kept, since asking the browser in mid-frame forces a layout. */
  sight: Box = { x: 0, y: 0, width: 0, height: 0 };

  private readonly onChange: () => void;
  private size: Size = { cols: 1, rows: 1 };
  private fitted = 0;
  private fittedFor: { setting: string; room: Room } | undefined;
  /** The player's zoom, as a multiple of the fitted size. */
  private zoom = 1;

  constructor(scroller: HTMLElement, extent: HTMLElement, onChange: () => void) {
    this.scroller = scroller;
    this.extent = extent;
    this.onChange = onChange;
    scroller.addEventListener("scroll", () => this.look());
  }

  /** The side of a cell in CSS pixels. */
  get cell(): number {
    return this.cellPixels / this.ratio;
  }

  /** Swaps a pair between the board's axes and the screen's. It is its own inverse. */
  orient(x: number, y: number): Point {
    return this.turned ? [y, x] : [x, y];
  }

  /** The zoom lasts as long as the size of the board. */
  fit(size: Size, room: Room, mayTurn: boolean): void {
    if (size.cols !== this.size.cols || size.rows !== this.size.rows) this.zoom = 1;
    this.size = size;
    this.ratio = devicePixelRatio;
    this.turned = mayTurn && innerHeight > innerWidth && fitsBetterTurned(size, room);
    const [cols, rows] = this.orient(size.cols, size.rows);
    const setting = [cols, rows, innerWidth, innerHeight].join();
    if (setting !== this.fittedFor?.setting || !isSqueezed({ cols, rows }, room, this.fittedFor.room)) {
      this.fitted = fittedCell({ cols, rows }, room);
      this.fittedFor = { setting, room };
    }
    this.resize();
  }

  /** Zooms about a point of the window, by default the middle of the board. */
  zoomBy(factor: number, about?: Pixel): void {
    const { left, top, width, height } = this.scroller.getBoundingClientRect();
    const [x, y] = about ?? [left + width / 2, top + height / 2];
    const [across, down] = this.offsetOf(x, y);
    const wanted = this.fitted * this.zoom * factor;
    this.zoom = clamp(wanted, SMALLEST_CELL, LARGEST_CELL) / this.fitted;
    this.resize();
    const moved = this.extent.getBoundingClientRect();
    this.scroller.scrollBy(moved.left + across * this.cell - x, moved.top + down * this.cell - y);
    this.look();
  }

  resetZoom(): void {
    this.zoomBy(1 / this.zoom);
  }

  /** The place under a point of the window, in cells. Cells scrolled out of sight count as off the board. */
  placeAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const [x, y] = this.orient(...this.offsetOf(clientX, clientY));
    const { left, top, right, bottom } = this.scroller.getBoundingClientRect();
    const inSight = clientX >= left && clientX < right && clientY >= top && clientY < bottom;
    const onBoard = x >= 0 && y >= 0 && x < this.size.cols && y < this.size.rows;
    return onBoard && !inSight ? [-1, -1] : [x, y];
  }

  /** Scrolls just enough to show a cell, or puts it in the middle if it is far out of sight. */
  reveal([x, y]: Point, margin = REVEAL_MARGIN): void {
    const { scroller, cell } = this;
    const scrolled = (index: number, from: number, length: number) => {
      const kept = Math.min(margin, (length / cell - 1) / 2);
      const least = (index + 1 + kept) * cell - length;
      const nearest = clamp(from, least, (index - kept) * cell);
      return Math.abs(nearest - from) > length / 2 ? (index + 1 / 2) * cell - length / 2 : nearest;
    };
    const [across, down] = this.orient(x, y);
    scroller.scrollTo(
      scrolled(across, scroller.scrollLeft, scroller.clientWidth),
      scrolled(down, scroller.scrollTop, scroller.clientHeight),
    );
  }

  private offsetOf(clientX: number, clientY: number): Pixel {
    const { left, top } = this.extent.getBoundingClientRect();
    return [(clientX - left) / this.cell, (clientY - top) / this.cell];
  }

  private resize(): void {
    const [across, down] = this.orient(this.size.cols, this.size.rows);
    const side = Math.min(this.fitted * this.zoom, LONGEST_EXTENT / Math.max(across, down));
    this.cellPixels = Math.max(1, Math.floor(side * this.ratio));
    const { style, classList } = this.extent;
    classList.toggle("turned", this.turned);
    style.setProperty("--cell", `${this.cell}px`);
    style.width = `${across * this.cell}px`;
    style.height = `${down * this.cell}px`;
    this.scroller.closest<HTMLElement>(".board")?.style.setProperty("--extent-height", style.height);
    this.look();
  }

  private look(): void {
    const { scrollLeft: x, scrollTop: y, clientWidth: width, clientHeight: height } = this.scroller;
    this.sight = { x, y, width, height };
    this.onChange();
  }
}
