export { parseLink, writeLink } from "./link.ts";
export { type PositionOptions, parsePosition, writePosition } from "./position.ts";
