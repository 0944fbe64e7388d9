import { checkFunction, MinesweeperError, wrongType } from "../core/errors.ts";
import { Game } from "../core/game.ts";
import type { Geometry, Point } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { quote } from "../core/quote.ts";
import { FLAG, isOpen } from "../core/tile.ts";
import type { Bot } from "../solver/bot.ts";

const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** A bot broke the rules. If it threw, `cause` is what it threw. */
export class BotError extends MinesweeperError {
  override readonly name: string = "BotError";
  /** What the bot was shown. */
  readonly position: Position;

  constructor(message: string, position: Position, cause?: unknown) {
    super("bad-input", message);
    this.position = { ...position, tiles: position.tiles.slice() };
    if (cause !== undefined) this.cause = cause;
  }
}

/** A position of its own for a bot, so that nothing the bot does to it reaches the game. */
class View {
  readonly position: Position;
  /** The tiles lent to the bot, and a copy that it never sees. They are compared four at a time. */
  private readonly lent: Int32Array;
  private readonly kept: Int32Array;
  readonly keptTiles: Uint8Array;

  constructor({ cols, rows, mines, tiles }: Position) {
    this.lent = new Int32Array(Math.ceil(tiles.length / WORD_BYTES));
    this.kept = new Int32Array(this.lent.length);
    this.keptTiles = new Uint8Array(this.kept.buffer, 0, tiles.length);
    this.position = Object.freeze({
      cols,
      rows,
      mines,
      tiles: new Uint8Array(this.lent.buffer, 0, tiles.length),
    });
  }

  show(tiles: Uint8Array): void {
    this.keptTiles.set(tiles);
    this.lent.set(this.kept);
  }

  get isIntact(): boolean {
    const { lent, kept } = this;
    for (let i = 0; i < kept.length; i++) if (lent[i] !== kept[i]) return false;
    return true;
  }
}

/** What is wrong with digging `move`, if anything. */
function faultOf(move: unknown, geometry: Geometry, tiles: Uint8Array): string | undefined {
  if (!Array.isArray(move) || move.length !== 2 || !Number.isInteger(move[0]) || !Number.isInteger(move[1])) {
    return `returned ${quote(move)} as a move. A move is [x, y], two whole numbers.`;
  }
  const x: number = move[0];
  const y: number = move[1];
  const { cols, rows } = geometry;
  if (!geometry.contains(x, y)) {
    return `dug [${x}, ${y}], off the board: x runs from 0 to ${cols - 1} and y from 0 to ${rows - 1}.`;
  }
  return isOpen(tiles[y * cols + x]) ? `dug [${x}, ${y}], which is already open.` : undefined;
}

function ask(bot: Bot, view: View, game: Game): readonly Point[] {
  let answer: unknown;
  try {
    answer = bot(view.position);
  } catch (error) {
    const what = error instanceof Error ? String(error) : quote(error);
    throw new BotError(`The bot threw ${what}`, game.position, error);
  }
  if (!view.isIntact) {
    const message = "The bot changed its position. To write on the tiles, copy them with tiles.slice().";
    throw new BotError(message, game.position);
  }
  if (answer instanceof Promise) {
    // Its failure would otherwise end the process, and hide this plainer complaint.
    answer.catch(() => {});
    throw new BotError("The bot returned a promise. It must answer at once, without async.", game.position);
  }
  if (answer == null || (Array.isArray(answer) && answer.length === 0)) {
    const message = `The bot made no move: it returned ${quote(answer)}. With no safe cell, it must guess.`;
    throw new BotError(message, game.position);
  }
  return Array.isArray(answer) && typeof answer[0] === "object" ? answer : [answer as Point];
}

/**
 * Lets a bot play a game to its end, and returns whether it won. The bot is shown one position object for
 * the whole game, brought up to date before each turn. Its digs are made in order, passing over any cell
 * that an earlier one of the same turn opened. Throws a BotError if the bot breaks the rules.
 */
export function playBot(game: Game, bot: Bot): boolean {
  if (!(game instanceof Game)) throw wrongType("The game", "a Game", game);
  checkFunction("A bot", bot);
  const { geometry, position } = game;
  const view = new View(position);
  while (game.state === "playing") {
    view.show(position.tiles);
    const moves = ask(bot, view, game);
    for (let i = 0; i < moves.length; i++) {
      const fault = faultOf(moves[i], geometry, view.keptTiles);
      if (fault) throw new BotError(`The bot ${fault}`, { ...position, tiles: view.keptTiles });
      const x = moves[i][0];
      const y = moves[i][1];
      // In a game taken over from a player, a wrong flag would block the dig for ever.
      if (position.tiles[y * game.cols + x] === FLAG) game.mark(x, y);
      game.dig(x, y);
    }
  }
  return game.state === "won";
}
