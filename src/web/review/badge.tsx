import {
  Bomb,
  Check,
  CircleSlash,
  Dices,
  Flag,
  FlagOff,
  type LucideIcon,
  Play,
  TriangleAlert,
} from "lucide-preact";
import type { JSX } from "preact";
import type { Verdict } from "../../review/verdict.ts";

const ICONS: Readonly<Record<Verdict, LucideIcon>> = {
  start: Play,
  safe: Check,
  "forced-guess": Dices,
  "needless-guess": TriangleAlert,
  "provable-mine": Bomb,
  mark: Flag,
  "wrong-flag": FlagOff,
  wasted: CircleSlash,
};

/** A verdict's sign. Each has its own shape, so none depends on its colour. */
export function Badge({ verdict }: { verdict: Verdict }): JSX.Element {
  const Icon = ICONS[verdict];
  return (
    <span class="badge" data-verdict={verdict} aria-hidden="true">
      <Icon strokeWidth={2.6} />
    </span>
  );
}
