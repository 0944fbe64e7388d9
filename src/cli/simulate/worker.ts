import type { Minefield } from "../../core/minefield.ts";
import { readJsonLine } from "../../formats/json.ts";
import { BotError } from "../../play/bot.ts";
import { dealBoard } from "../../play/deal.ts";
import { emptyScore } from "../../play/score.ts";
import { type Players, playBoard } from "../../play/simulate.ts";
import { type Bot, createBot } from "../../solver/bot.ts";
import { badInput, messageOf } from "../shared/exit.ts";
import { inFile } from "../shared/input.ts";
import { type BoardLine, type Outcome, type Plan, PULSE, type Task } from "./messages.ts";
import { describeFault, loadBot, seedMathRandom } from "./user-bot.ts";

// A worker serves one plan, so its bots are made once.
let ours: Bot | undefined;
let theirs: Bot | undefined;

async function playersFor({ plan, pulse }: Task): Promise<Players> {
  const { strategy, botFile, start } = plan;
  ours ??= createBot(strategy);
  if (botFile === undefined) return { bot: ours, start };
  pulse[PULSE.beats]++;
  theirs ??= await loadBot(botFile);
  pulse[PULSE.beats]++;
  const unwatched = theirs;
  const bot: Bot = (position) => {
    pulse[PULSE.beats]++;
    const moves = unwatched(position);
    pulse[PULSE.beats]++;
    return moves;
  };
  return { bot, rival: ours, start };
}

function readBoard({ boardsFile = "-", start }: Plan, { text, line }: BoardLine): Minefield {
  return inFile(boardsFile, () => {
    const board = readJsonLine(text, line);
    if (board.start || !start || board.geometry.contains(start[0], start[1])) return board;
    throw badInput(`Line ${line}: --start ${start} is off this ${board.cols}x${board.rows} board.`);
  });
}

async function playBatch(task: Task): Promise<Outcome> {
  const { plan, batch, pulse } = task;
  const players = await playersFor(task);
  const score = emptyScore();
  const began = performance.now();
  for (let index = batch.first; index < batch.first + batch.count; index++) {
    const line = batch.lines?.[index - batch.first];
    pulse[PULSE.game] = index + 1;
    if (players.rival) seedMathRandom(`${plan.deal.seed}/${index}/bot`);
    playBoard(players, line ? readBoard(plan, line) : dealBoard(plan.deal, index), index, score);
  }
  return { score, ms: performance.now() - began };
}

/** A failure is returned, not thrown, because only then does the pool first deliver what the bot logged. */
export default async function run(task: Task): Promise<Outcome> {
  try {
    return await playBatch(task);
  } catch (error) {
    return { failure: error instanceof BotError ? describeFault(error) : messageOf(error) };
  } finally {
    task.pulse[PULSE.beats] = 0;
  }
}
