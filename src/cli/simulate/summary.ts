import type { Interval, SimulationResult, WinRate } from "../../play/score.ts";
import { colour } from "../shared/colour.ts";
import { inputName } from "../shared/input.ts";
import { plain } from "../shared/plain.ts";
import type { Plan } from "./messages.ts";

const PERCENT = { style: "percent", minimumFractionDigits: 2, maximumFractionDigits: 2 } as const;

const count = (value: number): string => value.toLocaleString("en");
const games = (value: number): string => `${count(value)} game${value === 1 ? "" : "s"}`;
const percent = (share: number): string => share.toLocaleString("en", PERCENT);
const signed = (share: number): string =>
  share.toLocaleString("en", { ...PERCENT, signDisplay: "exceptZero" });
const range = ([low, high]: Interval, write: typeof percent): string =>
  `95% interval ${write(low)} to ${write(high)}`;

function boardsOf({ deal, boardsFile }: Plan): string {
  if (boardsFile !== undefined) return `from ${inputName(boardsFile)}`;
  const { level, firstDig, start } = deal;
  const mines = "mines" in level ? `${count(level.mines)} mines` : `mine probability ${level.probability}`;
  return `on ${level.cols}x${level.rows} with ${mines}, first dig ${firstDig} at ${start}`;
}

function verdict(bot: string, rival: string, [low, high]: Interval): string {
  if (low > 0) return `${bot} wins more often than ${rival}.`;
  return high < 0
    ? `${bot} wins less often than ${rival}.`
    : "These games do not show which wins more often.";
}

/** A result as lines for a person to read. */
export function summarise(result: SimulationResult, plan: Plan): string[] {
  const { rival, seconds } = result;
  const name = plain(plan.botFile ?? plan.strategy);
  const nameWidth = Math.max(name.length, rival ? "difference".length : 0);
  const row = (label: string, figure: string, rest: string) =>
    `${label.padEnd(nameWidth)}  ${colour.bold(figure.padStart("100.00%".length))}  ${rest}`;
  const rateRow = (label: string, { wins, winRate, interval }: WinRate) =>
    row(label, percent(winRate), `${range(interval, percent)}, ${count(wins)} won`);
  const pace = (result.games / seconds).toLocaleString("en", { maximumSignificantDigits: 3 });
  const isSeeded = plan.boardsFile === undefined || rival;
  return [
    plain(`${games(result.games)} ${boardsOf(plan)}${isSeeded ? `, seed ${plan.deal.seed}` : ""}`),
    rateRow(name, result),
    ...(rival
      ? [
          rateRow(plan.strategy, rival),
          row("difference", signed(rival.difference), range(rival.differenceInterval, signed)),
          verdict(name, plan.strategy, rival.differenceInterval),
        ]
      : []),
    `${seconds.toFixed(1)} s, ${pace} games a second`,
  ];
}
