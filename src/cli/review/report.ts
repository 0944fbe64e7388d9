// One game in full, as text or as JSON.
import { some } from "../../core/words.ts";
import type { GameRecord } from "../../play/record.ts";
import { describeMove, VERDICT_NAMES } from "../../review/describe.ts";
import { formatSeconds } from "../../review/phrases.ts";
import type { Review } from "../../review/review.ts";
import { isNotable, lessonOf, type ReviewedMove, type Verdict } from "../../review/verdict.ts";
import { describeWaste, summaryLines } from "../../review/wording.ts";
import { colour } from "../shared/colour.ts";
import { inputName } from "../shared/input.ts";
import { plain, plainJson } from "../shared/plain.ts";
import { wrapped } from "../shared/wrap.ts";

export interface Reviewed {
  readonly file: string;
  readonly record: GameRecord;
  readonly review: Review;
}

const TIME_WIDTH = 9;
const VERDICT_WIDTH = Math.max(...Object.values(VERDICT_NAMES).map((name) => name.length));
const GAP = "  ";
const INDENT = TIME_WIDTH + VERDICT_WIDTH + 2 * GAP.length;

const TONES: Partial<Record<Verdict, (text: string) => string>> = {
  safe: colour.green,
  "forced-guess": colour.cyan,
  "needless-guess": colour.yellow,
  "provable-mine": colour.red,
  "wrong-flag": colour.magenta,
  wasted: colour.dim,
};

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
  const title = `${inputName(file)}: ${cols}x${rows}, ${some(mines, "mine")}`;
  const [sentence, ...details] = [...summaryLines(review), ...describeWaste(review)].map((line) =>
    wrapped(line),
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

export function toJson({ file, record, review }: Reviewed, everyMove: boolean): string {
  const { moves, hesitations, ...figures } = review;
  const worded = (move: ReviewedMove) => ({ ...move, text: describeMove(move) });
  return plainJson({
    file,
    player: record.player ?? null,
    ...figures,
    hesitations: hesitations.map(({ ms, before: { index, time, kind, x, y } }) => ({
      ms,
      before: { index, time, kind, x, y },
    })),
    findings: moves.filter(isNotable).map(worded),
    ...(everyMove && { moves: moves.map(worded) }),
  });
}
