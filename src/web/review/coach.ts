// What the review adds to the board at a moment: the chances, and the reasoning that the player could have had.

import { computed, effect, signal } from "@preact/signals";
import type { Point } from "../../core/geometry.ts";
import { FLAG, isOpen } from "../../core/tile.ts";
import { isGamble, type ReviewedMove } from "../../review/verdict.ts";
import type { Advice } from "../../solver/hint/advice.ts";
import { guessMarks, type Mark, type Page, pageOf, stepPage } from "../../solver/hint/lesson.ts";
import { askChances } from "../help/ask-chances.ts";
import { complain } from "../ui/notices.ts";
import type { Chances } from "../worker/jobs.ts";
import { solverLane } from "../worker/lane.ts";
import type { Player } from "./player.ts";

function pagesOf(proof: Parameters<typeof stepPage>[0]): Page[] {
  return proof.steps.map((_, step) => stepPage(proof, step));
}

function advicePages(advice: Advice): Page[] {
  return advice.kind === "safe" ? pagesOf(advice.hint) : [pageOf({ advice, page: 0 })];
}

/** Whether the verdict rests on a proof that the cell was safe. */
export function wasProvedSafe(move: ReviewedMove): boolean {
  return move.verdict === "safe" || (move.verdict === "wrong-flag" && move.provable);
}

/** What could have been dug instead. */
function alternativeMarks(move: ReviewedMove | undefined): Mark[] {
  if (!move || !isGamble(move) || move.proof || move.unavoidable) return [];
  if (move.start) return [{ cell: move.start, kind: "start" }];
  if (move.hint) return [{ cell: move.hint.cell, kind: "safe" }];
  return move.best ? guessMarks(move.best).filter(({ cell: [x, y] }) => x !== move.x || y !== move.y) : [];
}

export class Coach {
  readonly showsChances = signal(false);
  readonly chances = signal<Chances | undefined>(undefined);
  /** The explanation that is open, and at which page. */
  readonly lesson = signal<{ readonly pages: readonly Page[]; readonly at: number } | undefined>(undefined);
  readonly isThinking = signal(false);
  readonly page = computed(() => this.lesson.value?.pages[this.lesson.value.at]);
  readonly marks = computed(() => this.page.value?.marks ?? alternativeMarks(this.player.move.value));

  private readonly player: Player;
  private asking: AbortController | undefined;

  constructor(player: Player) {
    this.player = player;
  }

  /** Follows the player, until the function that it returns is called. */
  run(): () => void {
    const stops = [
      effect(() => {
        this.player.move.value;
        return () => this.close();
      }),
      effect(() => this.followChances()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  toggleChances(): void {
    this.showsChances.value = !this.showsChances.peek();
  }

  /** Opens the reasoning for the click in view: why it was safe or a mine, or else what was best. */
  async explain(): Promise<void> {
    const move = this.player.move.peek();
    if (!move || this.isThinking.peek()) return;
    const { proof, hint } = isGamble(move) ? move : {};
    if (proof) return this.open(pagesOf({ steps: proof, cell: [move.x, move.y] }));
    if (hint) return this.open(pagesOf(hint));
    const { position } = this.player;
    const cell = this.provedCell(move);
    this.asking = new AbortController();
    this.isThinking.value = true;
    try {
      const { signal } = this.asking;
      const own = cell && (await solverLane.run((jobs) => jobs.hintFor(position, cell), signal));
      const advice = own ? undefined : await solverLane.run((jobs) => jobs.advice(position), signal);
      if (own) this.open(pagesOf(own));
      else if (advice) this.open(advicePages(advice));
    } catch (error) {
      this.close();
      complain(error);
    }
  }

  turn(pages: number): void {
    const lesson = this.lesson.peek();
    if (lesson?.pages[lesson.at + pages]) this.lesson.value = { ...lesson, at: lesson.at + pages };
  }

  close(): void {
    this.asking?.abort();
    this.isThinking.value = false;
    this.lesson.value = undefined;
  }

  private open(pages: readonly Page[]): void {
    this.isThinking.value = false;
    this.lesson.value = { pages, at: 0 };
  }

  /** A cell that the click's verdict says was provably safe. */
  private provedCell(move: ReviewedMove): Point | undefined {
    if (!wasProvedSafe(move)) return undefined;
    if (move.kind !== "chord") return [move.x, move.y];
    const { geometry, position } = this.player.reel.game;
    const isDug = (cell: number) => !isOpen(position.tiles[cell]) && position.tiles[cell] !== FLAG;
    return geometry.point(geometry.neighbours(geometry.cell(move.x, move.y)).filter(isDug)[0]);
  }

  private followChances(): (() => void) | undefined {
    const { player } = this;
    player.moment.value;
    if (!this.showsChances.value || player.reel.game.state !== "playing") {
      this.chances.value = undefined;
      return undefined;
    }
    return askChances(player.reel.game.position, (chances) => {
      this.chances.value = chances;
    });
  }
}
