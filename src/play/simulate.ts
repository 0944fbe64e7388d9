import { checkInteger, checkOptions, wrongType } from "../core/errors.ts";
import { Game } from "../core/game.ts";
import type { Point } from "../core/geometry.ts";
import { checkMinefield, type Minefield } from "../core/minefield.ts";
import { type Bot, createBot } from "../solver/bot.ts";
import { BotError, playBot } from "./bot.ts";
import { type DealOptions, dealBoard, newDeal } from "./deal.ts";
import { emptyScore, resultOf, type Score, type SimulationResult } from "./score.ts";

export const DEFAULT_GAMES = 1000;

export interface SimulateOptions extends DealOptions {
  /** Default `createBot("strong")`. */
  bot?: Bot;
  /** A second bot, which plays the same boards. */
  rival?: Bot;
  /** Default 1,000, or all of `boards`. */
  games?: number;
  /** Boards to play in place of random ones. The first dig is a board's own start, `start`, or the bot's. */
  boards?: Iterable<Minefield>;
}

export interface Players {
  readonly bot: Bot;
  readonly rival?: Bot;
  /** The first dig on a board that names none. */
  readonly start?: Point;
}

function wins(bot: Bot, board: Minefield, start: Point | undefined): boolean {
  const game = new Game(board);
  if (start) game.dig(start[0], start[1]);
  return playBot(game, bot);
}

/** Has the players play a board, the game at `index` from 0, and adds it to the score. */
export function playBoard(players: Players, board: Minefield, index: number, score: Score): void {
  const { bot, rival } = players;
  const start = board.start ?? players.start;
  try {
    const won = wins(bot, board, start);
    const rivalWon = rival !== undefined && wins(rival, board, start);
    score.games++;
    score.wins += Number(won);
    score.rivalWins += Number(rivalWon);
    score.bothWon += Number(won && rivalWon);
  } catch (error) {
    if (error instanceof BotError) error.message = `Game ${index + 1}: ${error.message}`;
    throw error;
  }
}

function* dealtBoards(options: DealOptions): Generator<Minefield> {
  const deal = newDeal(options);
  for (let index = 0; ; index++) yield dealBoard(deal, index);
}

/**
 * Has a bot play many games on this thread, and gives its win rate. With the same seed the result is that
 * of `minesweeper simulate`. Throws a BotError if a bot breaks the rules.
 */
export function simulate(options: SimulateOptions = {}): SimulationResult {
  checkOptions(options, ["bot", "rival", "games", "boards", "level", "firstDig", "start", "seed"]);
  const { bot = createBot(), rival, start, boards } = options;
  if (boards !== undefined && !boards?.[Symbol.iterator])
    throw wrongType("The boards", "a list of minefields", boards);
  const { games = boards ? Number.MAX_SAFE_INTEGER : DEFAULT_GAMES } = options;
  checkInteger("The number of games", games, 1, Number.MAX_SAFE_INTEGER);
  const players = { bot, rival, start };
  const score = emptyScore();
  const began = performance.now();
  for (const board of boards ?? dealtBoards(options)) {
    checkMinefield(board);
    playBoard(players, board, score.games, score);
    if (score.games === games) break;
  }
  return resultOf(score, performance.now() - began, rival !== undefined);
}
