import { checkChance, checkInteger } from "../../core/errors.ts";

const HUNDRED = 100;
const MOST_DECIMALS = 10;

/** A chance as a whole percentage, for the face of a cell. It is 0 or 100 only where the chance is 0 or 1. */
export function wholePercent(chance: number): number {
  checkChance("A chance", chance);
  const rounded = Math.round(chance * HUNDRED);
  return chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), HUNDRED - 1) : rounded;
}

/** A chance for a sentence: "12%", or "<1%" and ">99%" where rounding would pass it off as certain. */
export function formatPercent(chance: number, decimals = 0): string {
  checkChance("A chance", chance);
  checkInteger("The number of decimals", decimals, 0, MOST_DECIMALS);
  if (chance === 0 || chance === 1) return `${chance * HUNDRED}%`;
  const least = 10 ** -decimals;
  const text = (chance * HUNDRED).toFixed(decimals);
  if (Number(text) === 0) return `<${least.toFixed(decimals)}%`;
  if (Number(text) === HUNDRED) return `>${(HUNDRED - least).toFixed(decimals)}%`;
  return `${text}%`;
}
