// The ways a board reaches the page: a link, a drop, a paste or a chosen file. The readers load on first use.
import { isLink, parseLink, SERVED_BOARD } from "../../formats/link.ts";
import { recordOf } from "../game/current.ts";
import { playInstead } from "../game/starting.ts";
import { complain } from "../ui/notices.ts";

async function servedLink(): Promise<string> {
  const response = await fetch(SERVED_BOARD, { cache: "no-store" }).catch(() => undefined);
  if (!response?.ok) throw new Error("The command that served this board has stopped. Run it again.");
  return response.text();
}

async function openAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment !== SERVED_BOARD && !isLink(fragment)) return;
  // From here on the board is a saved game, which a reload must resume rather than start again.
  history.replaceState(null, "", location.pathname + location.search);
  playInstead(recordOf(parseLink(fragment === SERVED_BOARD ? await servedLink() : fragment)));
}

/** Opens whatever a file or a text turns out to hold, or says why it cannot. */
function openAnything(source: File | string): void {
  import("./open.ts").then(({ open }) => open(source)).catch(complain);
}

export function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openAnything(input.files[0]));
  input.click();
}

function receive(event: Event, data: DataTransfer | null): void {
  const source = data?.files[0] ?? data?.getData("text/plain");
  const isForField =
    typeof source === "string" && event.target instanceof HTMLInputElement && event.target.type !== "radio";
  if (!source || isForField) return;
  event.preventDefault();
  if (data && data.files.length > 1) complain("Open one file at a time.");
  else openAnything(source);
}

/** Settles once any board in the address is the current game. */
export function listenForBoards(): Promise<void> {
  addEventListener("hashchange", () => openAddress().catch(complain));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  return openAddress().catch(complain);
}
