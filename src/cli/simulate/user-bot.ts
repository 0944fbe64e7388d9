import { Console } from "node:console";
import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Random, type Seed } from "../../core/random.ts";
import { writePosition } from "../../formats/position.ts";
import type { BotError } from "../../play/bot.ts";
import type { Bot } from "../../solver/bot.ts";
import { badInput, messageOf } from "../shared/exit.ts";

/** A larger position would bury the message. */
const MOST_CELLS_SHOWN = 2500;
const RANDOM_STEPS = 2 ** 30 - 1;
const OWN_CODE = new URL("../..", import.meta.url).href;

/** The innermost place in the user's own code on an error's stack, as " (bot.js:3:7)", or nothing. */
function placeOf(error: unknown): string {
  const frames = String(Object(error).stack).matchAll(/(file:\S+?|(?<=[ (])(?:\/|\w:\\).+?)(:\d+:\d+)\)?$/gm);
  for (const [, file, place] of frames) {
    const url = file.startsWith("file:") ? file : pathToFileURL(file).href;
    if (url.startsWith(OWN_CODE) || url.includes("/node_modules/")) continue;
    return ` (${relative(".", fileURLToPath(url))}${place})`;
  }
  return "";
}

function loadFailure(file: string, error: unknown): string {
  if (Object(error).code === "ERR_UNKNOWN_FILE_EXTENSION" && /\.[cm]?ts$/.test(file)) {
    return "this Node cannot run TypeScript. Compile it and give the .js file, or use Node 22.18 or later.";
  }
  const advice = error instanceof SyntaxError ? `\nFor the line, run: node --check ${file}` : "";
  return `${messageOf(error)}${placeOf(error)}${advice}`;
}

/** Loads a user's bot into this worker. From then on `console` writes to standard error, clear of the result. */
export async function loadBot(file: string): Promise<Bot> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw badInput(`Cannot load the bot ${file}: there is no such file.`);
  }
  globalThis.console = new Console(process.stderr);
  // The pool does not notice a thread that ends itself.
  process.exit = () => {
    throw new Error("A bot may not call process.exit.");
  };
  const loaded = await import(pathToFileURL(resolve(file)).href).catch((error) => {
    throw badInput(`Cannot load the bot ${file}: ${loadFailure(file, error)}`);
  });
  // TypeScript compiles a default export to CommonJS as a property called `default`.
  const bot = loaded.default?.default ?? loaded.default;
  if (typeof bot === "function") return bot;
  throw badInput(`${file} must export its bot as the default: export default function (position) { … }`);
}

/** Makes `Math.random` repeat for a seed, so that a bot that guesses with it plays each game one way. */
export function seedMathRandom(seed: Seed): void {
  let random: Random | undefined;
  Math.random = () => {
    random ??= new Random(seed);
    return random.below(RANDOM_STEPS) / RANDOM_STEPS;
  };
}

/** The message, the place in the bot's code, and the position in the form that `solve` reads. */
export function describeFault({ message, cause, position }: BotError): string {
  const isSmall = position.tiles.length <= MOST_CELLS_SHOWN;
  return `${message}${placeOf(cause)}${isSmall ? `\nIt was shown:\n${writePosition(position).trimEnd()}` : ""}`;
}
