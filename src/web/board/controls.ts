import type { Grid } from "./grid.ts";
import type { Scene } from "./model.ts";
import type { Viewport } from "./viewport.ts";

/** What the listeners for each kind of input work with. */
export interface Controls {
  readonly viewport: Viewport;
  readonly grid: Grid;
  readonly scene: Scene;
  /** Ends the listeners when the board goes. */
  readonly signal: AbortSignal;
}
