export { CanvasSurface } from "./canvas-surface.ts";
export { Painter, type PainterOptions } from "./painter.ts";
export type { Box, Pixel, Surface, TextStyle } from "./surface.ts";
export { SvgSurface } from "./svg-surface.ts";
export { THEMES, type Theme, type ThemeName } from "./theme.ts";
export type { TileStyle } from "./tile.ts";
