// The words for each deduction, read from the notes as they stand just before it.

import { FLAG } from "../../core/tile.ts";
import { cellsOf } from "./groups.ts";
import type { Pattern } from "./pattern.ts";
import { beyond } from "./rules.ts";
import { type CountStep, type Deduction, MINED, type NumberStep, type OverlapStep, SAFE } from "./step.ts";
import { capitalise, counted, inWords, plural, type Voice } from "./voice.ts";

/** "its mine", "both its mines", "all three of its mines". */
function itsMines(count: number): string {
  return ["", "its mine", "both its mines"][count] ?? `all ${inWords(count)} of its mines`;
}

/** "two mines", or "one more mine" for a number that has some already. */
function needed({ notes }: Voice, clue: number): string {
  const need = notes.need[clue];
  return counted(need, need < notes.position.tiles[clue] ? "more mine" : "mine");
}

const allOf = (count: number) => ["", "that", "both"][count] ?? `all ${inWords(count)}`;

function othersAreSafe(voice: Voice, safe: readonly number[]): string {
  return `other ${plural(safe.length, "neighbour", "neighbours")} ${voice.is(safe.length)} safe${voice.at(safe)}`;
}

function numberSentence(voice: Voice, { clues: [clue], full, broken, safe, mines }: NumberStep): string {
  const { notes } = voice;
  const { tiles } = notes.position;
  const number = voice.number(clue);
  const known = notes.around(clue, MINED);
  const room = notes.room[clue];
  if (broken && full) return `${number} would touch ${counted(known.length, "mine")}${voice.at(known)}`;
  if (broken) {
    const left = room === 0 ? "no cell" : `only ${counted(room, "cell")}`;
    return `${number} would need ${needed(voice, clue)}, with ${left} left${voice.at(notes.around(clue))}`;
  }
  if (tiles[clue] === 0) {
    return `${number} touches no mines, so its neighbours ${voice.is(2)} safe${voice.at(safe)}`;
  }
  if (full) {
    const isFlagged = !voice.supposing && known.every((mine) => tiles[mine] === FLAG);
    const has = isFlagged ? "already has" : voice.verb("then has", "have");
    return `${number} ${has} ${itsMines(known.length)}${isFlagged ? " flagged" : ""}, so its ${othersAreSafe(voice, safe)}`;
  }
  const isUntouched = notes.around(clue, SAFE).length === 0;
  const cells = isUntouched ? [...known, ...mines] : mines;
  const conclusion = `so ${allOf(cells.length)} ${voice.areMines(cells.length)}${voice.at(cells)}`;
  if (isUntouched) return `${number} touches only ${counted(cells.length, "covered cell")}, ${conclusion}`;
  return `${number} ${voice.verb("then needs", "need")} ${needed(voice, clue)}, with only ${counted(room, "cell")} left, ${conclusion}`;
}

function overlapSentence(voice: Voice, { clues: [needy, limit], broken, safe, mines }: OverlapStep): string {
  const { notes } = voice;
  const own = beyond(notes, notes.around(needy), limit);
  const shared = notes.around(needy).filter((cell) => !own.includes(cell));
  const [first, second] = [voice.oneOf(needy, limit), voice.oneOf(limit, needy)];
  const allowed = notes.need[limit];
  const needs = `${voice.number(needy, first)} ${voice.verb("needs", "need")} ${needed(voice, needy)}`;
  const sharedCells = `${counted(shared.length, "cell")} that it shares with ${voice.number(limit, second)}`;
  const isReduced = allowed < notes.position.tiles[limit];
  const takes = `${voice.verb("needs", "need")} only ${inWords(allowed)}${isReduced ? " more" : ""}`;
  if (own.length === 0) {
    const where = `${needs}, which ${voice.verb("must", "have to")} be in the ${sharedCells}`;
    if (broken) return `${where}, and ${second} ${takes}`;
    return `${where}. That ${voice.verb("is", "be")} all that ${second} ${isReduced ? "still " : ""}needs, so its ${othersAreSafe(voice, safe)}`;
  }
  const limited = `${needs}. At most ${inWords(allowed)} ${voice.supposing ? "could" : "can"} be in the ${sharedCells}${isReduced ? `, which ${takes}` : ""}`;
  const others = `only ${counted(own.length, "other cell")}`;
  if (broken) return `${limited}, and ${first} ${voice.verb("has", "have")} ${others}${voice.at(own)}`;
  const forced = `${limited}. ${capitalise(first)} ${voice.verb("has", "have")} ${others}, so ${allOf(own.length)} ${voice.areMines(own.length)}${voice.at(mines)}`;
  if (safe.length === 0) return forced;
  return `${forced}. The shared cells ${voice.verb("must", "have to")} hold the rest, which is all that ${second} needs, so its ${othersAreSafe(voice, safe)}`;
}

function countSentence(voice: Voice, { clues, full, broken, safe, mines }: CountStep, cell: number): string {
  const { notes } = voice;
  const { minesLeft } = notes;
  const total = notes.position.mines;
  const found = total - minesLeft;
  const rest = () =>
    `every other covered cell ${voice.is(1)} safe${voice.at(safe, safe.includes(cell) ? cell : safe[0])}`;
  const board = `the board has ${counted(total, "mine")}`;
  if (minesLeft < 0)
    return `that would make ${counted(found, "mine")}, and the board has ${total === 0 ? "none" : `only ${inWords(total)}`}`;
  if (total === 0) return `${board}, so every covered cell is safe`;
  if (minesLeft === 0 && clues.length === 0) {
    return `${board}, and ${plural(total, "it", "all")} ${voice.is(total)} accounted for, so ${rest()}`;
  }
  const stock =
    found === 0
      ? board
      : `${board} and ${inWords(found)} ${voice.is(found)} accounted for, which leaves ${minesLeft === 0 ? "none" : inWords(minesLeft)}`;
  const held = clues.reduce((sum, clue) => sum + notes.need[clue], 0);
  const more = clues.some((clue) => notes.need[clue] < notes.position.tiles[clue]) ? " more" : "";
  const need = voice.verb(plural(clues.length, "needs", "need"), "need");
  const claim = (only: string) =>
    `${capitalise(voice.numbers(clues))} ${need} ${only}${inWords(held)}${more}${clues.length > 1 ? " between them, with no cell in common" : ""}`;
  if (full)
    return broken
      ? `${stock}. ${claim("")}`
      : `${stock}. ${claim("")}. That leaves none for anywhere else, so ${rest()}`;
  const outside = notes.unknownCount - cellsOf(notes, clues).size;
  const room = `${outside === 0 ? "no cell" : `only ${counted(outside, "cell")}`} for ${plural(minesLeft - held, "it", "them")}`;
  const there = `there ${voice.is(Math.max(outside, 1))} ${room}`;
  const squeeze =
    clues.length === 0
      ? `${stock}, and ${there}`
      : `${stock}. ${claim("only ")}. That leaves ${inWords(minesLeft - held)} for elsewhere, and ${there}`;
  return broken ? squeeze : `${squeeze}, so ${allOf(outside)} ${voice.areMines(outside)}${voice.at(mines)}`;
}

/** A deduction, starting in lower case and without its full stop. `cell` is the one being hinted. */
export function sentence(voice: Voice, step: Deduction, cell: number): string {
  switch (step.rule) {
    case "number":
      return numberSentence(voice, step);
    case "overlap":
      return overlapSentence(voice, step);
    case "count":
      return countSentence(voice, step, cell);
    case "exhaustion":
      return `every way of placing the mines around ${voice.numbers(step.clues)} would fail one of them${step.total ? " or the mine total" : ""}. There are too many cases to list`;
  }
}

/** Many steps of the kind "this 1 touches only one covered cell", told as one. */
export function crowdSentence(voice: Voice, clues: readonly number[], mines: readonly number[]): string {
  return `${voice.numbers(clues)} each touch only as many covered cells as they show. That gives ${counted(mines.length, "mine")}`;
}

export function patternSentence({ name, pair, reduced }: Pattern): string {
  const pattern = `the ${name} pattern`;
  const claim = `this is ${name === pair ? pattern : `one end of ${pattern}`}.`;
  return reduced ? `With the known mines taken off the numbers, ${claim}` : capitalise(claim);
}
