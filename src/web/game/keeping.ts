// Saves the game as it goes, and follows another tab that plays the same one.
import { effect, untracked } from "@preact/signals";
import { SECOND_MS } from "../../play/words.ts";
import { warnOfStorage } from "../store/local.ts";
import {
  loadGame,
  noteTabGame,
  onGameSavedElsewhere,
  type SavedGame,
  saveGame,
} from "../store/saved-games.ts";
import { current, type OpenGame, openGame } from "./current.ts";
import { noteDailySeen } from "./daily.ts";
import { file, fileLeftovers, timeToBeat } from "./filing.ts";

/** Saving a very long game is slow, so saves are spaced to take this small a share of the time. */
const SAVING_SHARE = 1 / 40;

/** The game that was last read from another tab, and so needs no saving as it stands. */
let followed: OpenGame | undefined;

function stateOf({ session }: OpenGame): string {
  const { moves, timeMs, helped } = session.record;
  return [moves.length, timeMs, helped].join();
}

function store({ id, session }: OpenGame): SavedGame {
  const { record, game } = session;
  const saved = { id, record, savedAt: Date.now(), isOver: game.state !== "playing" };
  if (record.minefield || record.moves.length > 0) saveGame(saved);
  if (game.canUndo) noteDailySeen(record);
  return saved;
}

/** Returns a function that stops, with a last save. */
function keep(game: OpenGame): () => void {
  const { session } = game;
  const life = new AbortController();
  let savedState = game === followed || session.game.state !== "playing" ? stateOf(game) : "";
  let waitMs = 0;
  let isDue = false;

  function save(): void {
    isDue = false;
    const state = stateOf(game);
    if (state === savedState || life.signal.aborted) return;
    savedState = state;
    const began = performance.now();
    const saved = store(game);
    waitMs = (performance.now() - began) / SAVING_SHARE;
    timeToBeat.value = undefined;
    if (saved.isOver) file(saved).catch(warnOfStorage);
  }

  /** After the frame that shows the move, but at once if the game has stopped or the tab is hidden. */
  function saveSoon(): void {
    if (document.hidden || session.phase === "paused" || session.game.state !== "playing") save();
    else if (!isDue) requestAnimationFrame(() => setTimeout(save, waitMs));
    isDue ||= session.phase === "playing";
  }

  timeToBeat.value = undefined;
  noteTabGame(game.id);
  save();
  const unsubscribe = session.subscribe(saveSoon);
  const ticking = setInterval(saveSoon, SECOND_MS);
  addEventListener("pagehide", save, { signal: life.signal });
  return () => {
    // What the other tab wrote is newer than anything here.
    if (followed?.id !== game.id || followed === game) save();
    life.abort();
    unsubscribe();
    clearInterval(ticking);
  };
}

function followOtherTab(id: string, wasRemoved: boolean): void {
  const game = current.peek();
  if (id !== game.id) return;
  const saved = loadGame(id);
  if (saved) {
    followed = openGame(saved.record, id);
    current.value = followed;
  } else if (wasRemoved && game.session.game.state === "playing") {
    store(game);
  }
}

export function keepGames(): void {
  effect(() => {
    const game = current.value;
    return untracked(() => keep(game));
  });
  onGameSavedElsewhere(followOtherTab);
  fileLeftovers().catch(warnOfStorage);
}
