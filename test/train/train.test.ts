import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Random } from "../../src/core/index.ts";
import { simulate } from "../../src/play/index.ts";
import { Net } from "../../src/solver/guess/net.ts";
import { GLANCE, OUTLOOK } from "../../src/solver/guess/weights.ts";
import { createBot } from "../../src/solver/index.ts";
import { Learner } from "../../train/learner.ts";
import { Table } from "../../train/table.ts";
import { folderWith, ROOT } from "../command.ts";

it("moves every weight the way that raises the output", () => {
  const random = new Random("learner");
  const draw = () => random.below(2001) / 1000 - 1;
  const first = { sizes: [2, 8, 4, 1], weights: Array.from({ length: 65 }, draw) };
  const point = Float32Array.of(0.3, -0.7);
  const outputOf = (weights) => new Learner({ ...first, weights }).run(point, 0, 0);
  const slopes = first.weights.map((weight, i) =>
    Math.sign(outputOf(first.weights.with(i, weight + 1e-6)) - outputOf(first.weights)),
  );
  const learner = new Learner(first);
  learner.train([point], { epochs: 256, rate: 0.01 }, random, () => {
    learner.run(point, 0, 0);
    learner.nudge(0, 1);
  });
  expect(learner.weights.weights.map((weight, i) => Math.sign(weight - first.weights[i]))).toEqual(slopes);
});

it("takes the luck out of games without moving their mean", () => {
  const level = { cols: 9, rows: 9, mines: 18 };
  const games = 10_000;
  const random = new Random("table");
  const table = new Table(level, new Net(GLANCE), new Net(OUTLOOK));
  let sum = 0;
  for (let game = 0; game < games; game++) {
    table.deal("safe", random);
    sum += table.playOut(0);
  }
  const { winRate } = simulate({ bot: createBot("fast"), level, games, seed: "table" });
  expect(Math.abs(sum / games - winRate)).toBeLessThan(0.02);
});

it("writes new weights in the shapes of the old", async () => {
  const file = join(folderWith(), "weights.ts");
  const args = ["--import", "tsx", "train/run.ts", "300", "test", file];
  expect(spawnSync(process.execPath, args, { cwd: ROOT }).status).toBe(0);
  const trained = await import(file);
  for (const [name, old] of Object.entries({ GLANCE, OUTLOOK })) {
    expect(trained[name].sizes).toEqual(old.sizes);
    expect(trained[name].weights.filter(Number.isFinite)).toHaveLength(old.weights.length);
    expect(trained[name].weights).not.toEqual(old.weights);
  }
});
