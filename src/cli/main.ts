#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { COMMANDS } from "./commands.ts";
import { fail, failOnStreamError } from "./shared/exit.ts";
import { addExamples } from "./shared/options.ts";
import { plain } from "./shared/plain.ts";

async function run(args: string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("minesweeper")
    .description("Play, make, check and solve Minesweeper boards.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(plain).join("\n")) });
  addExamples(program, "web", "generate --level beginner", "help generate");

  // Only the command that was asked for is loaded, which keeps start-up close to Node's own.
  const wanted = args[0] === "help" ? args[1] : args.find((arg) => !arg.startsWith("-"));
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).summary(summary).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync(args, { from: "user" });
}

process.stdout.on("error", failOnStreamError);
process.stderr.on("error", failOnStreamError);
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});
run(process.argv.slice(2)).catch(fail);
