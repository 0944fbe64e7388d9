import { batch, computed, effect, signal } from "@preact/signals";
import type { Position } from "../../core/position.ts";
import { type GameRecord, retryRecord } from "../../play/record.ts";
import type { Review } from "../../review/review.ts";
import { isNotable, type ReviewedMove } from "../../review/verdict.ts";
import { clamp } from "../ui/clamp.ts";
import { Reel } from "./reel.ts";
import { countUntil } from "./search.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A tab in the background gets no frames, and must not leap ahead on its return. */
const LONGEST_FRAME_MS = 250;

/**
 * Where a review stands. A *moment* is the board just before one of the clicks, which is what the player
 * had to go on; the last moment is the board at the end.
 */
export class Player {
  readonly record: GameRecord;
  readonly review: Review;
  readonly reel: Reel;
  /** The guesses and mistakes. */
  readonly findings: readonly ReviewedMove[];
  readonly moment = signal(0);
  readonly time = signal(0);
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  /** The click about to be made, while the player stands still to look at it. */
  readonly move = computed(() =>
    this.isPlaying.value ? undefined : this.review.moves.at(this.moment.value),
  );

  /** A lost game opens on the click that lost it, and any other at its end. */
  constructor(record: GameRecord, review: Review) {
    this.record = record;
    this.review = review;
    this.reel = new Reel(record);
    this.findings = review.moves.filter(isNotable);
    if (review.result === "lost") this.show(this.findings.at(-1));
    else this.goTo(this.lastMoment);
  }

  get lastMoment(): number {
    return this.review.moves.length;
  }

  /** A copy of what the screen showed at this moment. */
  get position(): Position {
    const { position } = this.reel.game;
    return { ...position, tiles: position.tiles.slice() };
  }

  /** The game from this moment on, to be played differently. A finished board gives the moment before. */
  get practice(): GameRecord {
    const { moves } = this.review;
    const isOver = this.reel.game.state !== "playing";
    const next = isOver
      ? moves.findLast(({ verdict }) => verdict !== "wasted")
      : moves.at(this.moment.peek());
    const {
      date: _date,
      daily: _daily,
      ...record
    } = retryRecord(this.record, next?.index ?? this.record.moves.length);
    return record;
  }

  goTo(moment: number): void {
    const within = clamp(moment, 0, this.lastMoment);
    batch(() => {
      this.isPlaying.value = false;
      this.set(within, this.review.moves.at(within)?.time ?? this.record.timeMs);
    });
  }

  step(clicks: number): void {
    this.goTo(this.moment.peek() + clicks);
  }

  /** To the next finding in a direction, or past the last of them to that end of the game. */
  leap(direction: 1 | -1): void {
    const finding = this.nearest(this.findings, direction);
    if (finding) this.show(finding);
    else this.step(direction * this.lastMoment);
  }

  show(move: Pick<ReviewedMove, "index"> | undefined): void {
    const moment = this.review.moves.findIndex(({ index }) => index === move?.index);
    if (moment >= 0) this.goTo(moment);
  }

  /** The nearest of these moves after this moment, or before it. */
  nearest(moves: readonly ReviewedMove[], direction: 1 | -1): ReviewedMove | undefined {
    const here = this.review.moves.at(this.moment.value)?.index ?? this.record.moves.length;
    return direction > 0
      ? moves.find(({ index }) => index > here)
      : moves.findLast(({ index }) => index < here);
  }

  /** Goes to a time, and plays on from there if it was playing. */
  seek(time: number): void {
    const { timeMs } = this.record;
    const moment = time >= timeMs ? this.lastMoment : countUntil(this.review.moves, time);
    batch(() => this.set(moment, Math.min(time, timeMs)));
  }

  togglePlaying(): void {
    const wasPlaying = this.isPlaying.peek();
    if (!wasPlaying && this.moment.peek() === this.lastMoment) this.goTo(0);
    this.isPlaying.value = !wasPlaying;
  }

  /** Drives playback, until the function that it returns is called. */
  run(): () => void {
    return effect(() => {
      if (!this.isPlaying.value) return undefined;
      let before = performance.now();
      const tick = () => {
        const now = performance.now();
        const time =
          Math.max(0, this.time.peek()) + Math.min(now - before, LONGEST_FRAME_MS) * this.speed.peek();
        before = now;
        frame = requestAnimationFrame(tick);
        if (time >= this.record.timeMs) this.goTo(this.lastMoment);
        else this.seek(time);
      };
      let frame = requestAnimationFrame(tick);
      return () => cancelAnimationFrame(frame);
    });
  }

  private set(moment: number, time: number): void {
    this.reel.windTo(this.review.moves.at(moment)?.index ?? this.record.moves.length);
    this.moment.value = moment;
    this.time.value = time;
  }
}
