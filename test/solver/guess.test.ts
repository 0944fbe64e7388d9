import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COVERED, FLAG, Game, LEVELS, Random, randomMinefield } from "../../src/core/index.ts";
import { playBot, simulate } from "../../src/play/index.ts";
import { STRONG } from "../../src/solver/guess/effort.ts";
import { Fifties } from "../../src/solver/guess/fifties.ts";
import { Guesser } from "../../src/solver/guess/guesser.ts";
import { bestGuess, createBot, mineProbabilities } from "../../src/solver/index.ts";
import { solverFor } from "../../src/solver/probabilities.ts";
import { position } from "../boards.ts";
import { layoutsOf, scattered, winChances } from "./brute.ts";

/** The positions at which a bot has to guess, in seeded games. */
function* stuckPositions(level, games) {
  const random = new Random("stuck");
  const bot = createBot("fast");
  for (let i = 0; i < games; i++) {
    const seen = [];
    playBot(new Game(randomMinefield(level, { random, start: [0, 0] })), (shown) => {
      if (mineProbabilities(shown).safe.length === 0) seen.push({ ...shown, tiles: shown.tiles.slice() });
      return shown.tiles[0] === COVERED ? [0, 0] : bot(shown);
    });
    yield* seen.slice(1);
  }
}

const smallEndgames = [
  { cols: 6, rows: 5, mines: 8 },
  { cols: 8, rows: 2, mines: 4 },
  { cols: 4, rows: 4, mines: 6 },
]
  .flatMap((level) => [...stuckPositions(level, 400)])
  .filter((stuck) => stuck.tiles.filter((tile) => tile === COVERED).length <= 16)
  .filter((stuck) => layoutsOf(stuck).length <= 60);

describe("bestGuess", () => {
  it("finds the exact chance to win an endgame, and a dig that has it", () => {
    expect(smallEndgames.length).toBeGreaterThan(200);
    for (const stuck of smallEndgames) {
      const chances = winChances(stuck);
      const { cell, winChance } = bestGuess(stuck, { search: true });
      expect(winChance).toBeCloseTo(Math.max(...chances.values()), 12);
      expect(chances.get(cell[1] * stuck.cols + cell[0])).toBeCloseTo(winChance, 12);
    }
  });

  it("loses little by searching an endgame roughly", () => {
    const losses = smallEndgames.map((stuck) => {
      const solver = solverFor(stuck);
      solver.waitingFrom = 0;
      solver.findSafe();
      const spot = new Guesser(solver).findSure({ ...STRONG, layouts: 0 });
      const chances = winChances(stuck);
      return Math.max(...chances.values()) - chances.get(solver.known.lattice.cell(spot));
    });
    expect(losses.reduce((sum, loss) => sum + loss) / losses.length).toBeLessThan(0.002);
  });

  it("calls a guess unavoidable only where taking it at once loses nothing", () => {
    let found = 0;
    for (const stuck of smallEndgames) {
      const solver = solverFor(stuck);
      solver.waitingFrom = 0;
      solver.findSafe();
      const fifties = new Fifties(solver.known, solver.counter);
      const spots = solver.counter.frontier
        .slice(0, solver.counter.frontierCount)
        .filter((spot) => fifties.includes(spot));
      if (spots.length === 0) continue;
      found++;
      const chances = winChances(stuck);
      const best = Math.max(...spots.map((spot) => chances.get(solver.known.lattice.cell(spot))));
      expect(best).toBeCloseTo(Math.max(...chances.values()), 12);
    }
    expect(found).toBeGreaterThan(50);
  });

  it("takes a 50/50 before a safer cell, and names the safer one", () => {
    const guess = bestGuess(position(`.12${".".repeat(17)}/.12${".".repeat(17)}`, 6));
    expect(guess).toMatchObject({ cell: [0, 0], unavoidable: true, risk: 0.5 });
    expect(guess.safestRisk).toBeLessThan(0.2);
  });

  it("states the true risks, and a safe cell where there is one", () => {
    const boards = fc.tuple(
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 1, max: 9 }),
      fc.nat(6),
      fc.nat(),
    );
    const check = ([cols, rows, open, seed]) => {
      const asked = scattered(cols, rows, 0.25, open / 20, seed).position;
      const { probabilities } = mineProbabilities(asked);
      const least = Math.min(...probabilities.flat().map((chance) => chance ?? 1));
      const guess = bestGuess(asked);
      if (least === 1) return void expect(guess).toBeNull();
      expect(guess.risk).toBeCloseTo(probabilities[guess.cell[1]][guess.cell[0]], 9);
      expect(probabilities[guess.safest[1]][guess.safest[0]]).toBeCloseTo(least, 8);
      expect(guess.safestRisk).toBeCloseTo(least, 8);
      expect(guess.risk === 0).toBe(least === 0);
    };
    fc.assert(fc.property(boards, check), { numRuns: 300 });
  });

  it("opens in a corner", () => {
    const { cell } = bestGuess(new Game(LEVELS.expert).position);
    expect([cell[0] % 29, cell[1] % 15]).toEqual([0, 0]);
  });

  it("answers where the count is past its budget", () => {
    const tiles = scattered(40, 40, 0.5, 0.3, 1).position;
    const odd = { ...tiles, tiles: tiles.tiles.map((tile) => (tile < 3 ? COVERED : tile)) };
    expect(bestGuess(odd).risk).toBeLessThan(0.5);
  });
});

describe.each(["fast", "strong"] as const)("the %s bot", (strategy) => {
  it("guesses from the position alone, whatever it saw before", () => {
    const veteran = createBot(strategy);
    for (const level of [LEVELS.expert, LEVELS.beginner, { ...LEVELS.beginner, mines: 20 }]) {
      for (const stuck of stuckPositions(level, 12))
        expect(veteran(stuck)).toEqual(createBot(strategy)(stuck));
    }
  });

  it("never guesses while a cell is provably safe", () => {
    const bot = createBot(strategy);
    const checked = (shown) => {
      const moves = bot(shown);
      const result = mineProbabilities(shown);
      if (result.safe.length > 0) for (const [x, y] of moves) expect(result.at(x, y)).toBe(0);
      else expect(moves).toHaveLength(1);
      return moves;
    };
    expect(simulate({ bot: checked, games: 30, seed: 1 }).games).toBe(30);
  });

  it("beats always digging the safest cell", () => {
    const rival = (shown) => {
      const { safe, probabilities } = mineProbabilities(shown);
      const chances = probabilities.flat().map((chance) => chance ?? 1);
      const cell = chances.indexOf(Math.min(...chances));
      return safe.length > 0 ? safe : [cell % shown.cols, Math.floor(cell / shown.cols)];
    };
    const level = { cols: 8, rows: 8, mines: 15 };
    const games = (bot) => simulate({ bot, level, games: 1500, seed: 2 }).wins;
    expect(games(createBot(strategy))).toBeGreaterThan(games(rival));
  });

  it("takes no flag as evidence", () => {
    const flagged = position("1./..", 1);
    const moves = createBot(strategy)(flagged);
    flagged.tiles.fill(FLAG, 1);
    expect(createBot(strategy)(flagged)).toEqual(moves);
  });

  it("reports an impossible position, and plays on afterwards", () => {
    const bot = createBot(strategy);
    expect(() => bot(position("3./.0", 1))).toThrow(/row 1, column 1/);
    expect(bot(position("0./..", 0))).toHaveLength(3);
  });

  it("refuses what is not a position, even in the middle of a game", () => {
    const bot = createBot(strategy);
    const minefield = randomMinefield(LEVELS.beginner, { random: new Random(1) });
    for (const wrong of [undefined, minefield]) {
      bot(new Game(minefield).position);
      expect(() => bot(wrong)).toThrow(/must be|cannot hold/);
    }
  });

  it("plays narrow, dense and large boards to the end", () => {
    const bot = createBot(strategy);
    for (const level of [
      { cols: 1, rows: 30, mines: 4 },
      { cols: 30, rows: 2, mines: 9 },
      { cols: 12, rows: 12, mines: 120 },
    ]) {
      expect(simulate({ bot, level, games: 50, seed: 3 }).games).toBe(50);
    }
    const level = { cols: 150, rows: 150, mines: 2200 };
    expect(simulate({ bot, level, firstDig: "opening", games: 6, seed: 3 }).wins).toBeGreaterThan(2);
  });
});
