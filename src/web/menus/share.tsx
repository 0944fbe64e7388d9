import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import type { Minefield } from "../../core/minefield.ts";
import { writeLink } from "../../formats/link.ts";
import { writeMbf } from "../../formats/mbf.ts";
import { writeSave } from "../../formats/save.ts";
import type { GameRecord } from "../../play/record.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { complain, notify } from "../ui/notices.ts";
import { Screen } from "../ui/screen.tsx";

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notify({ text: "Link copied." });
  } catch {
    complain("The browser would not copy the link. Select it, and copy it yourself.");
  }
}

function saveMbf(minefield: Minefield): void {
  try {
    download("board.mbf", [writeMbf(minefield).slice()]);
  } catch (error) {
    complain(error);
  }
}

/** For a game whose mines are laid. */
export function Share({ record }: { record: GameRecord }): JSX.Element {
  const link = new URL(`#${writeLink(record.minefield as Minefield)}`, location.href).href;
  return (
    <Screen title="Share this board">
      <label class="field">
        <span class="soft">
          The link holds the board and its start cell, but no moves. Anyone can open it, or paste it onto
          their own game.
        </span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <Button look="primary" icon={Copy} onClick={() => copy(link)}>
          Copy link
        </Button>
        <Button
          look="outlined"
          icon={Download}
          onClick={() => download("minesweeper-game.json", [writeSave(record)])}
        >
          Save with moves
        </Button>
        <Button look="outlined" icon={Download} onClick={() => saveMbf(record.minefield as Minefield)}>
          Save as MBF
        </Button>
      </div>
    </Screen>
  );
}
