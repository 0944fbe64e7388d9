/** Spots that wait for a look, each at most once, latest first. */
export class Worklist {
  size = 0;
  private readonly spots: Int32Array;
  private readonly waiting: Uint8Array;

  constructor(capacity: number) {
    this.spots = new Int32Array(capacity);
    this.waiting = new Uint8Array(capacity);
  }

  /** Whether a spot already waits is too random for the processor to predict, so this does not branch. */
  add(spot: number): void {
    this.spots[this.size] = spot;
    this.size += this.waiting[spot] ^ 1;
    this.waiting[spot] = 1;
  }

  take(): number {
    const spot = this.spots[--this.size];
    this.waiting[spot] = 0;
    return spot;
  }

  clear(): void {
    while (this.size > 0) this.take();
  }
}
