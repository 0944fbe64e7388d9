import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { counted, SECOND_MS, timeText } from "../../play/words.ts";
import type { Summary } from "../store/summary.ts";
import { appearance } from "../ui/appearance.ts";
import { movingAverage } from "./figures.ts";
import "uplot/dist/uPlot.min.css";

const STROKES = { dot: 4, average: 2.5 } as const;
const AXIS = { font: "12px 'Rubik Variable'", left: 50, bottom: 26 } as const;
/** The average runs over a twentieth of the wins, and at least this many. */
const SPAN = { least: 5, share: 1 / 20 } as const;
/** More dots than this are a smear, and slow. */
const MOST_DOTS = 400;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000];

function sizeOf({ clientWidth, clientHeight }: HTMLElement): { width: number; height: number } {
  return { width: clientWidth, height: clientHeight };
}

function draw(element: HTMLElement, wins: readonly Summary[], span: number): Plot {
  // A canvas cannot read custom properties, so the stylesheet lends its colours through ordinary ones.
  const { color: soft, borderTopColor: rule, outlineColor: accent } = getComputedStyle(element);
  const seconds = wins.map(({ timeMs }) => timeMs / SECOND_MS);
  const stride = Math.ceil(wins.length / MOST_DOTS);
  const thinned = (values: number[]) => values.filter((_, at) => (values.length - 1 - at) % stride === 0);
  const axis = { stroke: soft, font: AXIS.font, ticks: { show: false }, grid: { stroke: rule, width: 1 } };
  const options: Plot.Options = {
    ...sizeOf(element),
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false } },
    axes: [
      { ...axis, size: AXIS.bottom, grid: { show: false }, incrs: WHOLE_STEPS },
      { ...axis, size: AXIS.left, values: (_, splits) => splits.map((split) => `${split} s`) },
    ],
    series: [
      {},
      { paths: () => null, points: { show: true, size: STROKES.dot, width: 0, fill: soft } },
      { stroke: accent, width: STROKES.average, points: { show: false } },
    ],
  };
  const numbers = seconds.map((_, at) => at + 1);
  return new Plot(
    options,
    [thinned(numbers), thinned(seconds), thinned(movingAverage(seconds, span))],
    element,
  );
}

/** Winning times, in the order that they were set. */
export function Chart({ wins }: { wins: readonly Summary[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const span = Math.min(wins.length, Math.max(SPAN.least, Math.round(wins.length * SPAN.share)));
  const mean = (games: readonly Summary[]) =>
    timeText(games.reduce((sum, game) => sum + game.timeMs, 0) / span);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const plot = draw(element, wins, span);
    const observer = new ResizeObserver(() => plot.setSize(sizeOf(element)));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [wins, appearance.value]);
  return (
    <section>
      <h3>Progress</h3>
      <div
        class="chart"
        ref={box}
        role="img"
        aria-label="Winning times and their moving average, win by win"
      />
      <p class="soft">
        Your latest {counted(span, "win")} average {mean(wins.slice(-span))}
        {wins.length > span && `; your first ${span} averaged ${mean(wins.slice(0, span))}`}.
      </p>
    </section>
  );
}
