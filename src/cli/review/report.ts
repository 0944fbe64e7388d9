// One game in full, as text or as JSON.
import type { GameRecord } from "../../play/record.ts";
import { describeMove, VERDICT_NAMES } from "../../review/describe.ts";
import { formatSeconds } from "../../review/phrases.ts";
import type { Review } from "../../review/review.ts";
import { isNotable, lessonOf, type ReviewedMove, type Verdict } from "../../review/verdict.ts";
import { describeWaste, summaryLines } from "../../review/wording.ts";
import { colour } from "../shared/colour.ts";
import { inputName } from "../shared/input.ts";
import { plain, UNPRINTABLE } from "../shared/plain.ts";

export interface Reviewed {
  readonly file: string;
  readonly record: GameRecord;
  readonly review: Review;
}

const TIME_WIDTH = 9;
const VERDICT_WIDTH = Math.max(...Object.values(VERDICT_NAMES).map((name) => name.length));
const GAP = "  ";
const INDENT = TIME_WIDTH + VERDICT_WIDTH + 2 * GAP.length;
const NARROWEST_TEXT = 30;

const TONES: Partial<Record<Verdict, (text: string) => string>> = {
  safe: colour.green,
  "forced-guess": colour.cyan,
  "needless-guess": colour.yellow,
  "provable-mine": colour.red,
  "wrong-flag": colour.magenta,
  wasted: colour.dim,
};

/** Breaks at spaces to fit a terminal. Elsewhere a line stays whole, for `grep`. */
function wrapped(text: string, indent: number): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(NARROWEST_TEXT, process.stdout.columns - indent - 1);
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) +`, "g"), `$1\n${" ".repeat(indent)}`);
}

function moveLines(move: ReviewedMove): string[] {
  const tone = TONES[move.verdict] ?? String;
  const verdict = tone(VERDICT_NAMES[move.verdict].padEnd(VERDICT_WIDTH));
  return [
    [formatSeconds(move.time).padStart(TIME_WIDTH), verdict, wrapped(describeMove(move), INDENT)].join(GAP),
    ...lessonOf(move).map(({ text }) => `${" ".repeat(INDENT)}- ${wrapped(text, INDENT + GAP.length)}`),
  ];
}

export function toReport({ file, record, review }: Reviewed, everyMove: boolean): string {
  const { cols, rows, mines, player } = record;
  const title = `${inputName(file)}: ${cols}x${rows}, ${mines} ${mines === 1 ? "mine" : "mines"}`;
  const [sentence, ...details] = [...summaryLines(review), ...describeWaste(review)].map((line) =>
    wrapped(line, 0),
  );
  const moves = review.moves.filter((move) => everyMove || isNotable(move)).flatMap(moveLines);
  return [
    plain(player ? `${title}, played by ${player}` : title),
    colour.bold(sentence),
    ...details,
    ...(moves.length > 0 ? [""] : []),
    ...moves,
  ].join("\n");
}

/** One line. It escapes more than JSON must, so that no name can steer a terminal. */
export function toJson({ file, record, review }: Reviewed, everyMove: boolean): string {
  const { moves, hesitations, ...figures } = review;
  const worded = (move: ReviewedMove) => ({ ...move, text: describeMove(move) });
  return JSON.stringify({
    file,
    player: record.player ?? null,
    ...figures,
    hesitations: hesitations.map(({ ms, before: { index, time, kind, x, y } }) => ({
      ms,
      before: { index, time, kind, x, y },
    })),
    findings: moves.filter(isNotable).map(worded),
    ...(everyMove && { moves: moves.map(worded) }),
  }).replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
