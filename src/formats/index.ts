export { type PositionOptions, parsePosition, writePosition } from "./position.ts";
