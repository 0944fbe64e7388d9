/** A stopwatch in whole milliseconds, over a source of time that is handed in. */
export class Clock {
  private readonly now: () => number;
  private banked: number;
  private runningSince: number | undefined;

  constructor(now: () => number, timeMs: number) {
    this.now = now;
    this.banked = timeMs;
  }

  get timeMs(): number {
    const running = this.runningSince === undefined ? 0 : this.now() - this.runningSince;
    return this.banked + Math.max(0, Math.round(running));
  }

  /** Does nothing if it already runs. */
  start(): void {
    this.runningSince ??= this.now();
  }

  /** Stops at a reading taken earlier, so that the work since then costs the player nothing. */
  stopAt(timeMs: number): void {
    this.banked = timeMs;
    this.runningSince = undefined;
  }
}
