import type { Review } from "../../review/review.ts";
import { CAUSE_NAMES, type Cause } from "../../review/summary.ts";
import { reviewFigures } from "../../review/wording.ts";
import { colour } from "../shared/colour.ts";
import { plain } from "../shared/plain.ts";
import type { Reviewed } from "./report.ts";

interface Column {
  readonly title: string;
  readonly width: number;
  cell(review: Review, figures: ReturnType<typeof reviewFigures>): string | number;
}

const COLUMNS: readonly Column[] = [
  { title: "Board", width: 9, cell: ({ cols, rows, mines }) => `${cols}x${rows}/${mines}` },
  { title: "Time", width: 8, cell: (_, { time }) => time.value },
  { title: "3BV", width: 7, cell: (_, { bbbv }) => bbbv.value },
  { title: "3BV/s", width: 5, cell: (_, { speed }) => speed.value },
  { title: "IOE", width: 4, cell: (_, { ioe }) => ioe.value },
  { title: "Forced", width: 6, cell: ({ verdicts }) => verdicts["forced-guess"] },
  { title: "Needless", width: 8, cell: ({ verdicts }) => verdicts["needless-guess"] },
  { title: "Survival", width: 8, cell: (_, { survival }) => survival.value },
];
const inBrief = (cause: Cause): string => cause.replace("-", " ");
const RESULT_WIDTH = inBrief("needless-guess").length;
const GAP = "  ";

/** Many games, a row each. Widths are fixed, so that no row waits for a later one. */
export class Table {
  private readonly total: number;
  private readonly outcomes = new Map<Cause | Review["result"], number>();
  private begun = 0;

  constructor(total: number) {
    this.total = total;
  }

  get heading(): string {
    const titles = COLUMNS.map(({ title }) => title);
    return colour.bold(this.line("Game", titles, "Result".padEnd(RESULT_WIDTH), "File"));
  }

  /** The row of the next file. A file that fails keeps its number. */
  async row(reviewing: Promise<Reviewed>): Promise<string> {
    const place = `${++this.begun}/${this.total}`;
    const { file, review } = await reviewing;
    const { result, cause } = review;
    const figures = reviewFigures(review);
    this.outcomes.set(cause ?? result, this.count(cause ?? result) + 1);
    const tone = result === "won" ? colour.green : result === "lost" ? colour.red : colour.dim;
    const outcome = tone((cause ? inBrief(cause) : result).padEnd(RESULT_WIDTH));
    return this.line(
      place,
      COLUMNS.map(({ cell }) => String(cell(review, figures))),
      outcome,
      plain(file),
    );
  }

  get totals(): string {
    const read = [...this.outcomes.values()].reduce((sum, count) => sum + count, 0);
    const counts: [number, string][] = [
      [this.count("won"), "won"],
      ...Object.entries(CAUSE_NAMES).map(([cause, name]): [number, string] => [
        this.count(cause as Cause),
        name,
      ]),
      [this.count("unfinished"), "unfinished"],
      [this.total - read, "unreadable"],
    ];
    const parts = counts.filter(([count]) => count > 0).map(([count, name]) => `${count} ${name}`);
    return `\n${this.total} files: ${parts.join(", ")}.`;
  }

  private count(outcome: Cause | Review["result"]): number {
    return this.outcomes.get(outcome) ?? 0;
  }

  private line(place: string, cells: readonly string[], outcome: string, file: string): string {
    const placeWidth = Math.max("Game".length, `${this.total}/${this.total}`.length);
    const padded = cells.map((cell, column) => cell.padStart(COLUMNS[column].width));
    return [place.padStart(placeWidth), ...padded, outcome, file].join(GAP);
  }
}
