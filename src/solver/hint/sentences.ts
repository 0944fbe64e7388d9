// The words for each deduction, read from the notes as they stand just before it.

import { FLAG } from "../../core/tile.ts";
import { capitalise, plural } from "../../core/words.ts";
import type { Notes } from "./notes.ts";
import type { Pattern } from "./pattern.ts";
import { beyond } from "./rules.ts";
import { type CountStep, type Deduction, MINED, type NumberStep, type OverlapStep, SAFE } from "./step.ts";
import { counted, inWords, type Voice } from "./voice.ts";

/** "its mine", "both its mines", "all three of its mines". */
function itsMines(count: number): string {
  return ["", "its mine", "both its mines"][count] ?? `all ${inWords(count)} of its mines`;
}

const hasSomeMines = (notes: Notes, clue: number) => notes.need[clue] < notes.position.tiles[clue];

/** "its mine", "its two mines", or "its last two mines" for a number that has some already. */
function minesToPlace(notes: Notes, clue: number): string {
  const need = notes.need[clue];
  return `its ${hasSomeMines(notes, clue) ? "last " : ""}${plural(need, "mine", counted(need, "mine"))}`;
}

const allOf = (count: number) => ["", "that", "both"][count] ?? `all ${inWords(count)}`;
const only = (count: number, noun: string) => (count === 0 ? `no ${noun}` : `only ${counted(count, noun)}`);

function othersAreSafe(voice: Voice, safe: readonly number[]): string {
  const others = plural(safe.length, "neighbour", "neighbours");
  return `so its other ${others} ${voice.is(safe.length)} safe${voice.at(safe)}`;
}

function numberSentence(voice: Voice, { clues: [clue], full, broken, safe, mines }: NumberStep): string {
  const { notes } = voice;
  const { tiles } = notes.position;
  const number = voice.number(clue);
  const known = notes.around(clue, MINED);
  const isFlagged = (cell: number) => tiles[cell] === FLAG;
  const thenHas = voice.verb("then has", "have");
  if (full) {
    if (broken) return `${number} would touch ${counted(known.length, "mine")}${voice.at(known)}`;
    if (tiles[clue] === 0) return `${number} touches no mines, so its neighbours are safe${voice.at(safe)}`;
    const has =
      known.every(isFlagged) && !voice.supposing
        ? `already has ${itsMines(known.length)} flagged`
        : `${thenHas} ${itsMines(known.length)}`;
    return `${number} ${has}, ${othersAreSafe(voice, safe)}`;
  }
  const areMines = (cells: readonly number[]) =>
    `so ${allOf(cells.length)} ${voice.areMines(cells.length)}${voice.at(cells)}`;
  if (!broken && notes.around(clue, SAFE).length === 0) {
    const cells = [...known, ...mines];
    const aside = cells.some(isFlagged) ? ", counting flags" : "";
    return `${number} touches ${only(cells.length, "covered cell")}${aside}, ${areMines(cells)}`;
  }
  const squeezed = `${number} ${thenHas} ${only(notes.room[clue], "cell")} left for ${minesToPlace(notes, clue)}`;
  return broken ? squeezed : `${squeezed}, ${areMines(mines)}`;
}

function overlapSentence(voice: Voice, { clues: [needy, limit], broken, safe, mines }: OverlapStep): string {
  const { notes } = voice;
  const [first, second] = [voice.oneOf(needy, limit), voice.oneOf(limit, needy)];
  const own = beyond(notes, notes.around(needy), limit).length;
  const need = notes.need[needy];
  const wanted = counted(need, hasSomeMines(notes, needy) ? "more mine" : "mine");
  const needs = `${voice.number(needy, first)} ${voice.verb("needs", "need")} ${wanted}`;
  const partner = voice.number(limit, second);
  const allowed = inWords(notes.need[limit]);
  const [more, still] = hasSomeMines(notes, limit) ? [" more", " still"] : ["", ""];
  const allows = `${partner} ${voice.verb("allows", "allow")} only ${allowed}${more} in the cells they share`;
  const hold = voice.verb("hold", "hold");
  const suffices = `all that ${second}${still} needs, ${othersAreSafe(voice, safe)}`;

  if (broken) return `${needs}, while ${allows}, and ${first} would have ${only(own, "other cell")}`;
  if (mines.length > 0) {
    const others = own === 1 ? `${first}'s other cell` : `${first}'s other ${counted(own, "cell")}`;
    const forced = `${needs}, but ${allows}. So ${others} ${voice.areMines(own)}${voice.at(mines)}`;
    return safe.length === 0 ? forced : `${forced}. The shared cells ${hold} ${suffices}`;
  }
  if (own === 0) {
    const shared = `${plural(need, "one of", "among")} the ${counted(notes.room[needy], "cell")}`;
    const where = `${voice.verb("must", "have to")} be ${need === 1 ? "in " : ""}${shared}`;
    return `${needs}, which ${where} it shares with ${partner}. That ${voice.is(1)} ${suffices}`;
  }
  const lacks = `${voice.verb("has", "have")} ${only(own, "cell")} apart from those it shares with ${partner}`;
  return `${needs}, but ${lacks}. So the shared cells ${hold} at least ${allowed}. That ${voice.is(1)} ${suffices}`;
}

/** How many mines are left to place. */
function mineStock(voice: Voice): string {
  const { minesLeft, position } = voice.notes;
  const found = position.mines - minesLeft;
  const board = `count the mines: the board has ${position.mines === 0 ? "none" : inWords(position.mines)}`;
  if (found === 0) return board;
  if (minesLeft < 0) return `${board}, and this would make ${inWords(found)}`;
  const accounted = `${voice.is(found)} accounted for`;
  if (minesLeft === 0) return `${board}, and ${plural(found, "it", "all")} ${accounted}`;
  return `${board}, and ${inWords(found)} ${accounted}, which leaves ${inWords(minesLeft)}`;
}

/** How many safe cells are left to find. Counting those spares the reader every mine on the board. */
function safeStock(voice: Voice): string {
  const { minesLeft, unknownCount } = voice.notes;
  const spare = unknownCount - minesLeft;
  const mines = counted(minesLeft, "mine");
  if (spare < 0) return `the board would have ${only(unknownCount, "cell")} left for ${mines}`;
  const hold = voice.verb(plural(unknownCount, "holds", "hold"), "hold");
  const safe = `${spare === 0 ? "none" : `only ${inWords(spare)}`} ${voice.is(Math.max(spare, 1))} safe`;
  return `count the safe cells: the ${counted(unknownCount, "cell")} still in doubt ${hold} ${mines}, so ${safe}`;
}

function countSentence(voice: Voice, { clues, full, broken, safe, mines }: CountStep, cell: number): string {
  const { need, room, minesLeft, unknownCount } = voice.notes;
  const stock = full ? mineStock(voice) : safeStock(voice);
  if (minesLeft < 0 || minesLeft > unknownCount) return stock;
  const rest = (other: string) =>
    full
      ? `every ${other}covered cell ${voice.is(1)} safe${voice.at(safe, safe.includes(cell) ? cell : safe[0])}`
      : `every ${other}cell in doubt ${voice.areMines(1)}${voice.at(mines)}`;
  if (clues.length === 0)
    return `${stock}. So ${rest(full && voice.notes.position.mines > 0 ? "other " : "")}`;

  const held = clues.reduce((sum, clue) => sum + (full ? need[clue] : room[clue] - need[clue]), 0);
  const amount = counted(held, full ? "mine" : "safe cell");
  const more = full && clues.some((clue) => hasSomeMines(voice.notes, clue)) ? "still " : "";
  const claim =
    clues.length === 1
      ? `${voice.verb(`${more}needs`, `${more}need`)} ${amount}`
      : `${voice.verb(`${more}need`, `${more}need`)} ${amount} between them, with no cell in common`;
  const claimed = `${stock}. ${capitalise(voice.numbers(clues))} ${claim}`;
  return broken ? claimed : `${claimed}. That leaves none for anywhere else, so ${rest("other ")}`;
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
      return `${voice.numbers(step.clues)}${step.total ? " and the mine total" : ""} would all have to be met, and a search too long to list here finds no way to do it`;
  }
}

/** Many steps of the kind "this 1 touches only one covered cell", told as one. */
export function crowdSentence(voice: Voice, clues: readonly number[], mines: readonly number[]): string {
  const easy = `each touch only as many covered cells as they show, which gives ${counted(mines.length, "mine")}`;
  return `start with the easy mines: ${voice.numbers(clues)} ${easy}`;
}

export function patternSentence({ name, pair, reduced }: Pattern): string {
  const claim = `this is ${name === pair ? "" : "part of "}the ${name} pattern.`;
  return capitalise(reduced ? `subtract the known mines from the numbers, and ${claim}` : claim);
}
