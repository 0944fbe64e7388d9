/** A running total. Whole numbers add exactly, even where the total leaves the safe range on its way. */
export class Sum {
  private value = 0;
  /** What has been moved out of `value` to keep it exact. */
  private spilled = 0n;
  private isWhole = true;
  /** The most by which fractions, which a computer holds only nearly, can have put the total out. */
  private rounding = 0;

  add(term: number): void {
    const next = this.value + term;
    this.isWhole &&= Number.isInteger(term);
    if (this.isWhole && !Number.isSafeInteger(next)) {
      this.spilled += BigInt(this.value) + BigInt(term);
      this.value = 0;
      return;
    }
    this.value = next;
    if (!this.isWhole) this.rounding += Number.EPSILON * (Math.abs(term) + Math.abs(next));
  }

  /** Throws a RangeError where a number cannot hold the total. */
  get total(): number {
    const { value, spilled, isWhole } = this;
    if (spilled === 0n && Number.isFinite(value)) return value;
    const total = isWhole ? Number(spilled + BigInt(value)) : Number(spilled) + value;
    if (isWhole ? Number.isSafeInteger(total) : Number.isFinite(total)) return total;
    throw new RangeError(
      `A sum of about ${total.toPrecision(3)} is past the safe range, ±${Number.MAX_SAFE_INTEGER}.`,
    );
  }

  /** Whole numbers compare exactly, and fractions up to their rounding: 0.1 + 0.2 equals 0.3. */
  equals(other: Sum): boolean {
    return Math.abs(this.total - other.total) <= this.rounding + other.rounding;
  }
}

/** The digits that a fraction is sure to hold. */
const SURE_DIGITS = 15;

/** A number for a sentence, without the noise of rounding. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(SURE_DIGITS));
}
