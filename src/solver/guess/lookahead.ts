import type { Counter } from "../count/counter.ts";
import { deduceAlone } from "../deduce.ts";
import type { Knowledge } from "../knowledge.ts";
import { sizeOf } from "../masks.ts";
import { ROUNDING } from "./fifties.ts";
import type { Outlook } from "./outlook.ts";
import type { Shortlist } from "./shortlist.ts";

/** Numbers that together are rarer than this share of a cell's safety are not worth a count each. */
const NEGLIGIBLE = 0.004;
/** A number with less chance than this is not followed to a second guess. */
const WORTH_FOLLOWING = 0.05;
/** A second guess matters less than the first, so only cells nearly as safe as the safest are considered. */
const SECOND_GUESS_SAFETY = 0.96;
/** The share of a position's own estimate beside that from its next guess. Their errors partly cancel. */
const OWN_SHARE = 0.25;

/** A cell to dig, with what must be noted about it before looking ahead overwrites the count. */
interface Odds {
  readonly spot: number;
  readonly risk: number;
  readonly logLayouts: number;
}

/** A first guess, which the outlook is also told about. */
export interface Dig extends Odds {
  readonly inputs: Float64Array;
}

/** Weighs a dig by trying each number that it may show, and counting the board that follows. */
export class Lookahead {
  private readonly known: Knowledge;
  private readonly counter: Counter;
  private readonly shortlist: Shortlist;
  private readonly outlook: Outlook;

  constructor(known: Knowledge, counter: Counter, shortlist: Shortlist, outlook: Outlook) {
    this.known = known;
    this.counter = counter;
    this.shortlist = shortlist;
    this.outlook = outlook;
  }

  /** The counter and the shortlist must be up to date. */
  note(spot: number): Dig {
    return { ...this.oddsOf(spot), inputs: this.shortlist.inputsOf(spot) };
  }

  /**
   * The chance to win after a dig, looking one guess ahead or two. It is 0 for a dig that can show only one
   * number: that teaches nothing, so it can always wait.
   */
  winChance(dig: Dig, guesses: number): number {
    const { outlook } = this;
    const mark = this.known.trailLength;
    const estimate = (): number => outlook.winChance(dig.inputs, mark);
    let isDead = false;
    const winChance = this.average(dig, (chance) => {
      isDead = chance > 1 - dig.risk - ROUNDING;
      const own = estimate();
      const next = guesses > 1 && own < 1 && chance >= WORTH_FOLLOWING ? this.nextGuess() : undefined;
      return next ? OWN_SHARE * own + (1 - OWN_SHARE) * this.average(next, estimate) : own;
    });
    return isDead ? 0 : winChance;
  }

  /** The mean of `worth` over what a dig may show, a mine counting 0. Each call finds the board counted. */
  average({ spot, risk, logLayouts }: Odds, worth: (chance: number, number: number) => number): number {
    const { known, counter } = this;
    const mark = known.trailLength;
    const fewest = -known.need[spot];
    const most = fewest + sizeOf(known.unknownAround[spot]);
    let rest = 1 - risk;
    let sum = 0;
    let latest = 0;
    for (let number = fewest; number <= most && rest > NEGLIGIBLE * (1 - risk); number++) {
      known.reveal(spot, number);
      if (deduceAlone(known) && counter.recount()) {
        const chance = Math.exp(counter.logLayouts - logLayouts);
        latest = worth(chance, number);
        rest -= chance;
        sum += chance * latest;
      }
      known.undoTo(mark);
    }
    // The rare high numbers that were left out are most like the last one tried.
    return sum + rest * latest;
  }

  /** The guess that would come next, if the latest estimate found no safe cell that could spare it. */
  private nextGuess(): Odds | undefined {
    const { counter, shortlist } = this;
    if (!this.outlook.isStuck || !counter.exact) return undefined;
    counter.settleCertain();
    const [best] = shortlist.draw(1, SECOND_GUESS_SAFETY);
    return best && this.oddsOf(best.spot);
  }

  private oddsOf(spot: number): Odds {
    const { counter } = this;
    return { spot, risk: counter.riskAt(spot), logLayouts: counter.logLayouts };
  }
}
