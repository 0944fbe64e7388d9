import type { JSX } from "preact";
import type { Mark } from "../../solver/hint/lesson.ts";

/** Fades the board outside the marks, and outside the neighbours of the numbers among them. */
export function Veil({ marks }: { marks: readonly Mark[] }): JSX.Element | null {
  if (marks.length === 0) return null;
  const edge = (axis: 0 | 1, outward: 1 | -1) =>
    outward *
    marks.reduce(
      (far, { cell, kind }) => Math.max(far, outward * cell[axis] + Number(kind === "clue")),
      -Infinity,
    );
  const [x, y] = [edge(0, -1), edge(1, -1)];
  const style = { "--x": x, "--y": y, "--cols": edge(0, 1) - x + 1, "--rows": edge(1, 1) - y + 1 };
  return <div class="at-cell veil" style={style} />;
}
