import type { Position } from "../../core/position.ts";

/** While the editor is open, it takes the positions that are dropped, pasted or opened. */
export const editorInbox: { receive?: (position: Position) => void } = {};
