// Every finished game, in IndexedDB. Its transactions let tabs add games at the same time.
import { createStore, get, getMany, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { parseSave } from "../../formats/read-save.ts";
import { writeSave } from "../../formats/save.ts";
import type { GameRecord } from "../../play/record.ts";
import { Summary } from "./summary.ts";

export interface Finished {
  readonly summary: Summary;
  readonly record: GameRecord;
}

export interface History {
  /** The earliest first. */
  readonly games: Summary[];
  /** What could not be read. It stays in the store. */
  readonly damaged: unknown[];
}

const store = createStore("minesweeper-lab", "history");
const Page = v.object({ version: v.literal(1), games: v.array(v.unknown()) });
const EMPTY_PAGE: v.InferOutput<typeof Page> = { version: 1, games: [] };

const gameKey = (id: string) => ["game", id];
/** Summaries are kept in pages of many, since a read costs far more than its size. */
const pageKey = (name: string) => ["summaries", name];
const allPages = () => IDBKeyRange.bound(pageKey(""), ["summaries", []]);

function addToPage(objects: IDBObjectStore, name: string, summaries: Summary[]): void {
  const request = objects.get(pageKey(name));
  request.onsuccess = () => {
    const found: unknown = request.result ?? EMPTY_PAGE;
    const page = v.is(Page, found) ? found : EMPTY_PAGE;
    if (page !== found) objects.add(found, pageKey(`damaged ${name} ${Date.now()}`));
    const ids = new Set<unknown>(summaries.map(({ id }) => id));
    const others = page.games.filter((game) => !(ids.has(Object(game).id) && v.is(Summary, game)));
    objects.put({ ...page, games: [...others, ...summaries] }, pageKey(name));
  };
}

/** Adds all of the games or none, which rewrites the page named. Each takes the place of any there with its id. */
export function addGames(page: string, games: readonly Finished[]): Promise<void> {
  return store("readwrite", (objects) => {
    for (const { summary, record } of games) objects.put(writeSave(record), gameKey(summary.id));
    addToPage(
      objects,
      page,
      games.map(({ summary }) => summary),
    );
    return promisifyRequest(objects.transaction);
  });
}

export async function readHistory(): Promise<History> {
  const pages = await store("readonly", (objects) => promisifyRequest<unknown[]>(objects.getAll(allPages())));
  // By id, since a game that was imported while a tab still held it is on two pages.
  const games = new Map<string, Summary>();
  const damaged: unknown[] = [];
  for (const entry of pages.flatMap((page) => (v.is(Page, page) ? page.games : [page]))) {
    if (v.is(Summary, entry)) games.set(entry.id, entry);
    else damaged.push(entry);
  }
  return { games: [...games.values()].sort((a, b) => a.date - b.date), damaged };
}

export async function readGame(id: string): Promise<GameRecord> {
  return parseSave(String(await get(gameKey(id), store)));
}

/** The games' saves as they are stored, unchecked. */
export function readSaves(ids: readonly string[]): Promise<unknown[]> {
  return getMany(ids.map(gameKey), store);
}
