import { Guesser } from "../src/solver/guess/guesser.ts";
import { Net } from "../src/solver/guess/net.ts";
import { OUTLOOK_INPUTS } from "../src/solver/guess/outlook.ts";
import { GLANCE_INPUTS } from "../src/solver/guess/shortlist.ts";
import { Solver } from "../src/solver/solver.ts";
import type { Decision } from "./collect.ts";

/** One option of a decision, as the networks see it. */
export interface Option {
  readonly safety: number;
  /** Where its glance inputs lie in the example's numbers. Its futures follow: each a chance, then inputs. */
  readonly at: number;
  readonly futures: number;
  /** The chance of the numbers that win outright. */
  readonly sureWins: number;
  /** The future that came about and its outcome; -1 where that needs no estimate. */
  readonly real: number;
  readonly outcome: number;
}

export interface Example {
  readonly options: readonly Option[];
  readonly numbers: Float32Array;
}

export const FUTURE_LENGTH = 1 + OUTLOOK_INPUTS;

/** A network that is run only to have its inputs filled. */
function blank(inputs: number): Net {
  return new Net({ sizes: [inputs, 1], weights: new Array(inputs + 1).fill(0) });
}

const glance = blank(GLANCE_INPUTS);
const outlook = blank(OUTLOOK_INPUTS);
const seats = new Map<string, { solver: Solver; guesser: Guesser }>();

function seatFor({ position }: Decision): { solver: Solver; guesser: Guesser } {
  const size = `${position.cols}x${position.rows}`;
  let seat = seats.get(size);
  if (!seat) {
    const solver = new Solver(position);
    seat = { solver, guesser: new Guesser(solver, glance, outlook) };
    seats.set(size, seat);
  }
  seat.solver.known.load(position);
  seat.solver.waitingFrom = 0;
  seat.solver.findSafe();
  return seat;
}

export function toExample(decision: Decision): Example {
  const { solver, guesser } = seatFor(decision);
  const { shortlist, lookahead } = guesser;
  const mark = solver.known.trailLength;
  shortlist.describeBoard();
  const noted = decision.spots.map((spot) => {
    const dig = lookahead.note(spot);
    return { dig, look: glance.values.slice(0, GLANCE_INPUTS) };
  });
  const numbers: number[] = [];
  const options = noted.map(({ look, dig }, index): Option => {
    const at = numbers.length;
    let [futures, real] = [0, -1];
    for (const value of look) numbers.push(value);
    const sureWins = lookahead.average(dig, (chance, number) => {
      if (guesser.outlook.winChance(dig.inputs, mark) === 1) return 1;
      if (number === decision.shown[index]) real = futures;
      futures++;
      numbers.push(chance);
      for (let i = 0; i < OUTLOOK_INPUTS; i++) numbers.push(outlook.values[i]);
      return 0;
    });
    // The numbers that are too rare to count go to the last future, as they do in play.
    let rest = 1 - dig.risk - sureWins;
    for (let i = 0; i < futures; i++) rest -= numbers[at + GLANCE_INPUTS + i * FUTURE_LENGTH];
    if (futures > 0) numbers[numbers.length - FUTURE_LENGTH] += rest;
    return { safety: 1 - dig.risk, at, futures, sureWins, real, outcome: decision.outcomes[index] };
  });
  return { options, numbers: Float32Array.from(numbers) };
}
