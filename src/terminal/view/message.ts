import { isOpen } from "../../core/tile.ts";
import type { Chances } from "../../solver/hint/chances.ts";
import { formatPercent } from "../../solver/hint/percent.ts";
import type { Round } from "../round.ts";
import { touchesNumber } from "./board.ts";

/** The cell under the cursor gets more than the whole percent on its face. */
const DECIMALS_HERE = 1;

const elsewhereChances = new WeakMap<Chances, number | undefined>();

/** The chance that all cells far from any number share, if there are such cells. */
function chanceElsewhere({ session: { game } }: Round, counted: Chances): number | undefined {
  if (!elsewhereChances.has(counted)) {
    const far = game.position.tiles.findIndex((tile, cell) => !isOpen(tile) && !touchesNumber(game, cell));
    elsewhereChances.set(counted, counted.chances[far]);
  }
  return elsewhereChances.get(counted);
}

function chancesMessage(round: Round): string {
  const { session, viewport, coach } = round;
  const { geometry, position, openCount } = session.game;
  if (!coach.chances) return openCount > 0 ? "Counting…" : "The chances will show after the first dig.";
  const cell = geometry.cell(...viewport.cursor);
  const elsewhere = chanceElsewhere(round, coach.chances);
  return [
    `${coach.chances.exact ? "The" : "An estimate of the"} chance of a mine, in percent.`,
    elsewhere !== undefined && `Away from the numbers: ${formatPercent(elsewhere)}.`,
    !isOpen(position.tiles[cell]) && `Here: ${formatPercent(coach.chances.chances[cell], DECIMALS_HERE)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function opening({ session }: Round): string[] {
  if (session.layError) return [`${session.layError.message} G switches to classic.`];
  const otherwise = session.game.minefield
    ? "Dig anywhere. The mines are already laid, so the first dig may hit one."
    : "Dig anywhere: the first dig is safe.";
  return [
    session.start ? "Start at the marked cell, which is safe." : otherwise,
    "Mouse: left digs, right flags, and a click on a number digs around it.",
  ];
}

/** What to say under the board, a paragraph each. Later ones are left out where there is no room. */
export function messageOf(round: Round): readonly string[] {
  const { session, coach, notice } = round;
  const { phase } = session;
  if (notice) return [notice];
  if (phase === "paused") return ["Paused. Press a key or click to carry on."];
  if (phase === "laying") return ["Making a board that needs no guess…"];
  if (round.isOver) return coach.review ?? [phase === "won" ? "Won." : "Lost."];
  if (coach.page) return [`${coach.page.title} ${coach.page.brief}`];
  if (coach.isThinking) return ["Thinking…"];
  if (coach.showsChances) return [chancesMessage(round)];
  return session.game.openCount === 0 ? opening(round) : [];
}
