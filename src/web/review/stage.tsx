import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../core/geometry.ts";
import type { ReviewedMove } from "../../review/verdict.ts";
import { Board } from "../board/board.tsx";
import type { BoardInput, BoardModel } from "../board/model.ts";
import { Badge } from "./badge.tsx";
import type { Coach } from "./coach.ts";
import type { Player } from "./player.ts";
import { Pointer, pressedCells } from "./pointer.tsx";

/** Earlier findings stay on the board as small signs, up to this many. */
const MOST_PINS = 200;

function modelOf(player: Player): BoardModel {
  const { record, reel } = player;
  const pressed = computed(() => pressedCells(player));
  const pressedKey = computed(() => String(pressed.value));
  return {
    cols: record.cols,
    rows: record.rows,
    tileAt: (cell) => reel.game.shownTile(cell),
    isPressed: (cell) => pressed.peek().includes(cell),
    subscribe: (onChange) => pressedKey.subscribe(onChange),
  };
}

/** Choosing a cell goes to the click that opened or marked it. */
function inputOf(player: Player): BoardInput {
  const { geometry } = player.reel.game;
  const tap = (x: number, y: number) => {
    if (geometry.contains(x, y)) player.show({ index: player.reel.changedBy[geometry.cell(x, y)] });
  };
  return {
    tap,
    mouse: (kind, x, y) => kind === "lc" && tap(Math.floor(x), Math.floor(y)),
    key(key, x, y) {
      if (key === "enter") tap(x, y);
      return key === "enter";
    },
  };
}

function Pin({
  move: { x, y, verdict },
  look,
}: {
  move: ReviewedMove;
  look: "past" | "current";
}): JSX.Element {
  return (
    <span class={`at-cell pin ${look}`} data-verdict={verdict} style={{ "--x": x, "--y": y }}>
      <Badge verdict={verdict} />
    </span>
  );
}

/** The board at the player's moment, with the click in view, the earlier findings and the mouse. */
export function Stage({ player, coach }: { player: Player; coach: Coach }): JSX.Element {
  const wiring = useMemo(() => ({ model: modelOf(player), input: inputOf(player) }), [player]);
  const { moves } = player.review;
  const moment = player.moment.value;
  const move = player.move.value;
  const page = coach.page.value;
  const upTo = moves.at(moment)?.index ?? Number.POSITIVE_INFINITY;
  const past = page || coach.showsChances.value ? [] : player.findings.filter(({ index }) => index < upTo);
  const followed = move ?? (player.isPlaying.value ? moves[moment - 1] : undefined);
  const place = useMemo((): Point | undefined => followed && [followed.x, followed.y], [followed]);
  return (
    <Board
      {...wiring}
      label="The board at this moment"
      chances={coach.chances.value?.chances}
      marks={coach.marks.value}
      spotlight={page?.spotlight ?? place}
    >
      <div aria-hidden="true">
        {past.slice(-MOST_PINS).map((finding) => (
          <Pin key={finding.index} move={finding} look="past" />
        ))}
        {move && <Pin key={move.index} move={move} look="current" />}
      </div>
      {!page && <Pointer player={player} />}
    </Board>
  );
}
