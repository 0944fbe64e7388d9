import { writeFileSync } from "node:fs";
import type { Point } from "../core/geometry.ts";
import type { Minefield } from "../core/minefield.ts";
import { fromSave, toSave } from "../formats/save.ts";
import { isCellMove } from "../play/move.ts";
import type { GameRecord } from "../play/record.ts";
import { type Laid, Session } from "../play/session.ts";
import type { Page } from "../solver/hint/lesson.ts";
import { Coach } from "./coach.ts";
import { inBackground } from "./io/background.ts";
import { Viewport } from "./viewport.ts";

/** Such as minesweeper-2027-01-03-141503.rawvf, in local time. Swedish writes dates in that order. */
function replayName(): string {
  return `minesweeper-${new Date().toLocaleString("sv").replace(" ", "-").replaceAll(":", "")}.rawvf`;
}

/** One game on the screen, with all that ends when it is left. */
export class Round {
  readonly session: Session;
  readonly viewport: Viewport;
  readonly coach: Coach;
  /** Said in place of anything else, until the next key or click. */
  notice: string | undefined;

  private readonly leaving = new AbortController();
  private readonly onChange: () => void;

  constructor(record: GameRecord, onChange: () => void) {
    this.onChange = onChange;
    const lay = (game: GameRecord, start: Point) => this.layNoGuess(game, start);
    this.session = new Session(record, record.noGuess ? { lay } : {});
    this.session.resume();
    this.session.subscribe(onChange);
    this.viewport = new Viewport(record);
    this.coach = new Coach(this.session, this.leaving.signal, {
      onChange,
      onPage: (page, isLast) => this.show(page, isLast),
      onError: ({ message }) => this.say(message),
    });
    const { start, game } = this.session;
    const latest = record.moves.filter(isCellMove).findLast(({ x, y }) => game.geometry.contains(x, y));
    if (start) this.viewport.moveTo(start);
    else if (latest) this.viewport.moveTo([latest.x, latest.y]);
  }

  get isOver(): boolean {
    return this.session.game.state !== "playing";
  }

  /** Whether leaving would throw away something that the player did. */
  get isUnderWay(): boolean {
    return !this.isOver && this.session.game.openCount > 0;
  }

  say(notice: string | undefined): void {
    this.notice = notice;
    this.onChange();
  }

  hint(): void {
    const { start, game, phase } = this.session;
    if (phase !== "ready" && phase !== "playing") return;
    if (start) this.viewport.moveTo(start);
    else if (!game.minefield) this.say("Nothing to work out yet: the first dig is always safe.");
    else this.coach.hint();
  }

  /** Writes the finished game to the current folder, never over another file. */
  async saveReplay(): Promise<void> {
    if (!this.isOver) return this.say("A replay can be saved once the game is over.");
    const name = replayName();
    try {
      // Starting the next game must not cancel this.
      const replay = await inBackground("replay", toSave(this.session.record), new AbortController().signal);
      writeFileSync(name, replay, { flag: "wx" });
      this.say(`Saved the replay. To study it, run: minesweeper review ${name}`);
    } catch (error) {
      this.say(`The replay could not be saved: ${(error as Error).message}`);
    }
  }

  leave(): void {
    this.leaving.abort();
  }

  /** The last page ends on the cell to dig, so the cursor goes there. */
  private show({ spotlight }: Page, isLast: boolean): void {
    if (spotlight && isLast) this.viewport.moveTo(spotlight);
    else if (spotlight) this.viewport.reveal(spotlight);
  }

  private async layNoGuess(record: GameRecord, start: Point): Promise<Laid> {
    const laid = fromSave(await inBackground("lay", { save: toSave(record), start }, this.leaving.signal));
    return { minefield: laid.minefield as Minefield, logic: laid.logic };
  }
}
