export { parseLink, writeLink } from "./link.ts";
export { parseMbf, writeMbf, writeMbfHex } from "./mbf.ts";
export { type PositionOptions, parsePosition, writePosition } from "./position.ts";
export type { ReplayFormat } from "./replay/detect.ts";
export { type ReplayOptions, readReplay } from "./replay/read-replay.ts";
export { writeRawvf } from "./replay/write-rawvf.ts";
export { fromSave, parseSave, type Save, toSave, writeSave } from "./save.ts";
export { parseTathamId } from "./tatham.ts";
