import { LEVELS, type Level } from "../core/level.ts";
import { Minefield } from "../core/minefield.ts";
import { type GameRecord, newRecord, type RecordOptions, retryRecord } from "../play/record.ts";
import type { Saves } from "./io/saves.ts";
import { Round } from "./round.ts";

/** What the command line asks for. The rest is as the player last chose. */
export interface Request extends Partial<Pick<GameRecord, "noGuess" | "logic" | "questionMarks">> {
  readonly board?: Level | Minefield;
}

function fits({ board, noGuess, logic }: Request, saved: GameRecord): boolean {
  const { cols, rows, mines } = board ?? saved;
  const isSameLevel = cols === saved.cols && rows === saved.rows && mines === saved.mines;
  return (
    isSameLevel && (noGuess ?? saved.noGuess) === saved.noGuess && (logic ?? saved.logic) === saved.logic
  );
}

/** A sitting at the terminal: one round after another, and keeping them. */
export class App {
  round: Round;
  /** Why the game could not be written, if the latest try failed. */
  saveError: Error | undefined;

  private readonly saves: Saves;
  private readonly request: Request;
  private readonly onChange: () => void;
  /** What the next new game will be. */
  private level: Level;
  private noGuess: boolean;
  private choiceIsSaved: boolean;

  /** Resumes the latest saved game that fits the request, or starts a new one. */
  constructor(request: Request, saves: Saves, onChange: () => void) {
    this.request = request;
    this.saves = saves;
    this.onChange = onChange;
    const { board } = request;
    const isLoaded = board instanceof Minefield;
    const settings = saves.readSettings();
    const saved = isLoaded ? undefined : saves.resume((record) => fits(request, record));
    const model = saved?.origin === "fresh" ? saved : settings;
    this.level = (isLoaded ? undefined : board) ?? model ?? LEVELS.beginner;
    this.noGuess = request.noGuess ?? model?.noGuess ?? true;
    this.choiceIsSaved = isLoaded;
    const record = isLoaded ? newRecord(board, this.commonOptions) : (saved ?? this.freshRecord);
    this.round = new Round(record, onChange);
    if (saved) this.round.notice = "Here is the game that you left. N starts a new one.";
    if (saved && request.questionMarks) this.round.session.setQuestionMarks(true);
    const [damaged] = saves.setAside;
    if (damaged) this.round.notice = `A saved file could not be read. It is kept as ${damaged}`;
  }

  /** Whether the next new game is a no-guess one. */
  get isNoGuess(): boolean {
    return this.noGuess;
  }

  /** The game, if it is worth coming back to. */
  get unfinished(): GameRecord | undefined {
    const { record } = this.round.session;
    return this.round.isOver || !record.minefield ? undefined : record;
  }

  newGame(level = this.level, noGuess = this.noGuess): void {
    this.level = level;
    this.noGuess = noGuess;
    this.choiceIsSaved = false;
    this.begin(this.freshRecord);
  }

  retry(): void {
    this.begin({ ...retryRecord(this.round.session.record), date: Date.now() });
  }

  /** Writes the game and the player's choices. A failure is left in `saveError`. */
  save(): void {
    try {
      this.saves.keep(this.unfinished);
      if (!this.choiceIsSaved) this.saves.writeSettings(newRecord(this.level, { noGuess: this.noGuess }));
      this.choiceIsSaved = true;
      this.saveError = undefined;
    } catch (error) {
      this.saveError = error as Error;
    }
  }

  private get commonOptions(): RecordOptions {
    return { questionMarks: this.request.questionMarks ?? false, date: Date.now() };
  }

  private get freshRecord(): GameRecord {
    const { noGuess, request } = this;
    const logic = noGuess ? request.logic : undefined;
    return newRecord(this.level, { ...this.commonOptions, noGuess, logic });
  }

  private begin(record: GameRecord): void {
    const { showsCursor } = this.round.viewport;
    this.round.leave();
    this.round = new Round(record, this.onChange);
    this.round.viewport.showsCursor = showsCursor;
    this.onChange();
  }
}
