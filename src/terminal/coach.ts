import { toSave } from "../formats/save.ts";
import type { Session } from "../play/session.ts";
import type { Chances } from "../solver/hint/chances.ts";
import { type Lesson, lastPageOf, type Page, pageOf } from "../solver/hint/lesson.ts";
import { inBackground } from "./io/background.ts";

interface CoachListener {
  onChange(): void;
  /** A hint has arrived, or gone on to its next page. */
  onPage(page: Page, isLast: boolean): void;
  onError(error: Error): void;
}

type Topic = "advice" | "chances" | "review";

/** What the solver has to say of one game: a hint, the chances, and at the end the review. */
export class Coach {
  /** The page of the hint that is on show. */
  page: Page | undefined;
  /** They stay up while newer ones are counted, so that the board does not flicker. */
  chances: Chances | undefined;
  review: readonly string[] | undefined;
  showsChances = false;

  private readonly session: Session;
  private readonly signal: AbortSignal;
  private readonly listener: CoachListener;
  private readonly wanted = new Set<Topic>();
  private lesson: Lesson | undefined;
  private working = false;
  /** Goes up whenever the numbers change, which makes an answer under way stale. Flags are no evidence. */
  private version = 0;

  /** `signal` aborts when the game is left. */
  constructor(session: Session, signal: AbortSignal, listener: CoachListener) {
    this.session = session;
    this.signal = signal;
    this.listener = listener;
    const { game } = session;
    let seen = `${game.openCount} ${game.state}`;
    session.subscribe(() => {
      const before = seen;
      seen = `${game.openCount} ${game.state}`;
      if (seen !== before) this.follow();
    });
  }

  get isThinking(): boolean {
    return this.wanted.has("advice");
  }

  get hasNextPage(): boolean {
    return this.lesson !== undefined && this.lesson.page < lastPageOf(this.lesson.advice);
  }

  /** Asks for a hint, or turns the page of the one on show. After the last page it starts again. */
  hint(): void {
    const { lesson } = this;
    if (lesson) this.open({ ...lesson, page: this.hasNextPage ? lesson.page + 1 : 0 });
    else this.want("advice");
  }

  closeHint(): void {
    this.lesson = undefined;
    this.page = undefined;
    this.wanted.delete("advice");
  }

  toggleChances(): void {
    this.showsChances = !this.showsChances;
    this.askForChances();
  }

  private open(lesson: Lesson): void {
    this.lesson = lesson;
    this.page = pageOf(lesson);
    this.listener.onPage(this.page, !this.hasNextPage);
  }

  private follow(): void {
    this.version++;
    this.closeHint();
    this.review = undefined;
    this.wanted.clear();
    this.askForChances();
    if (this.session.game.state !== "playing") this.want("review");
  }

  private askForChances(): void {
    const { state, openCount } = this.session.game;
    if (this.showsChances && state === "playing" && openCount > 0) {
      this.want("chances");
    } else {
      this.wanted.delete("chances");
      this.chances = undefined;
    }
  }

  private want(topic: Topic): void {
    this.wanted.add(topic);
    if (!this.working) void this.work();
  }

  /** One job at a time, always on the latest position, so that quick moves pile up no work. */
  private async work(): Promise<void> {
    this.working = true;
    while (this.wanted.size > 0) {
      const [topic] = this.wanted;
      const { version } = this;
      const deliver = await this.fetch(topic).catch((error) => () => this.listener.onError(error));
      if (this.signal.aborted) return;
      if (version !== this.version || !this.wanted.delete(topic)) continue;
      deliver();
      this.listener.onChange();
    }
    this.working = false;
  }

  /** Gives a function that puts the answer on show. */
  private async fetch(topic: Topic): Promise<() => void> {
    const { session, signal } = this;
    if (topic === "review") {
      const review = await inBackground("review", toSave(session.record), signal);
      return () => {
        this.review = review;
      };
    }
    if (topic === "chances") {
      const chances = await inBackground("chances", session.game.position, signal);
      return () => {
        this.chances = chances;
        session.noteHelp();
      };
    }
    const advice = await inBackground("advice", session.game.position, signal);
    return () => {
      session.noteHelp();
      this.open({ advice, page: 0 });
    };
  }
}
