import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import envPaths from "env-paths";
import { parseSave } from "../../formats/read-save.ts";
import { writeSave } from "../../formats/save.ts";
import type { GameRecord } from "../../play/record.ts";

/** A record with no moves, which holds the size and options that the player chose last. */
const SETTINGS = "settings.json";
/** A loaded board with no move yet. There is one such file, so that boards merely looked at do not pile up. */
const UNTOUCHED = "game-untouched.json";
const GAME = /^game-.*\.json$/;

export function usualFolder(): string {
  return envPaths("minesweeper-lab", { suffix: "" }).data;
}

/**
 * Unfinished games, a file each. Every run writes to a name of its own, so that neither a second terminal
 * nor a board given on the command line ever overwrites a game in progress.
 */
export class Saves {
  readonly folder: string;
  /** The files that could not be read, by the names they were moved to. */
  readonly setAside: string[] = [];

  private readonly ownName = `game-${crypto.randomUUID()}.json`;
  /** The file that holds an earlier state of this run's game. */
  private held: string | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  readSettings(): GameRecord | undefined {
    return this.read(SETTINGS);
  }

  writeSettings(settings: GameRecord): void {
    this.write(SETTINGS, settings);
  }

  /** Of the games that `fits` accepts, the one left most recently, which becomes this run's. */
  resume(fits: (record: GameRecord) => boolean): GameRecord | undefined {
    for (const name of this.newestFirst()) {
      const record = this.read(name);
      if (!record || !fits(record)) continue;
      this.held = name;
      return record;
    }
    return undefined;
  }

  /** Replaces this run's game, or with no record drops it. Throws if the folder cannot be written. */
  keep(record: GameRecord | undefined): void {
    const name = record?.moves.length ? this.ownName : UNTOUCHED;
    if (record) this.write(name, record);
    if (this.held && (!record || this.held !== name)) rmSync(join(this.folder, this.held), { force: true });
    this.held = record && name;
  }

  private newestFirst(): string[] {
    try {
      const names = readdirSync(this.folder).filter((name) => GAME.test(name));
      const times = new Map(names.map((name) => [name, statSync(join(this.folder, name)).mtimeMs]));
      return names.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
    } catch {
      return [];
    }
  }

  private read(name: string): GameRecord | undefined {
    const path = join(this.folder, name);
    if (!existsSync(path)) return undefined;
    try {
      return parseSave(readFileSync(path, "utf8"));
    } catch {
      this.putAside(path);
      return undefined;
    }
  }

  private putAside(path: string): void {
    const aside = `${path}.${Date.now()}.unreadable`;
    try {
      renameSync(path, aside);
      this.setAside.push(aside);
    } catch {
      // In a folder that cannot be changed, the file is as safe where it is.
      this.setAside.push(path);
    }
  }

  private write(name: string, record: GameRecord): void {
    // With no time allowed for retries, a refusal cannot freeze the game.
    writeFileSync(join(this.folder, name), writeSave(record), { timeout: 0 });
  }
}
