export { parseLink, writeLink } from "./link.ts";
export { type PositionOptions, parsePosition, writePosition } from "./position.ts";
export { fromSave, parseSave, type Save, toSave, writeSave } from "./save.ts";
