/** A rectangle in pixels, from its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Pixel = readonly [x: number, y: number];

export interface TextStyle {
  readonly colour: string;
  /** A CSS font family list. */
  readonly family: string;
  /** In pixels. */
  readonly size: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** Which point of the baseline is given. Default "start". */
  readonly align?: "start" | "center" | "end";
}

/** The few shapes that a board needs. Lengths are pixels and colours are CSS colours. */
export interface Surface {
  rectangle(box: Box, colour: string, cornerRadius?: number): void;
  circle(centre: Pixel, radius: number, colour: string): void;
  polygon(corners: readonly Pixel[], colour: string): void;
  /** Its ends are round. */
  line(from: Pixel, to: Pixel, colour: string, width: number): void;
  /** `at` lies on the baseline. */
  text(text: string, at: Pixel, style: TextStyle): void;
  /**
   * Groups the shapes that `draw` makes, and says what they show. They must hide the earlier part with
   * the same `id`, which a surface that keeps its shapes then forgets.
   */
  part(id: string, shows: string, draw: () => void): void;
}
