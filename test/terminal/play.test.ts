import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readReplay } from "../../src/formats/index.ts";
import { playRecord } from "../../src/play/index.ts";
import { run } from "../command.ts";
import { HAS_PTY, openShell } from "./pty.ts";

const UP = "\x1b[A";
const RIGHT = "\x1b[C";
const files = { "board.txt": "* . . . .\n. . . . .\n. . . . .\n* . * . .\n" };
const COLS = 5;
/** After a dig at the cursor's first place, row 2, column 3. */
const OPENED = "■1···/■1···/■211·/■■■1·";

async function opened(options = {}) {
  const shell = await openShell({ files, ...options });
  await shell.play("board.txt");
  shell.type(" ");
  await shell.sees(/2 1 1/);
  return shell;
}

describe.runIf(HAS_PTY)("play", () => {
  it("is won by keys, shows the review and saves a replay", async () => {
    const shell = await opened();
    await shell.shows(OPENED);
    shell.type(`ha${UP}f`);
    await shell.sees(/F 2 /);
    shell.type(`s${RIGHT}k\r`);
    await shell.shows("F1···/11···/■211·/■■■1·");
    shell.type("jhj dj ");
    await shell.shows("F1···/11···/1211·/F2F1·");
    await shell.sees(/Won with.*\n(.*\n)*.*3BV/);
    shell.type("e");
    const [name] = await shell.sees(/minesweeper-[\d-]+\.rawvf/);
    expect(playRecord(readReplay(readFileSync(join(shell.cwd, name)))).state).toBe("won");
    shell.type("q");
    expect(await shell.isRestored()).toBe(0);
    expect(shell.text()).not.toMatch(/Saved/);
  });

  it("is lost by mouse, and the loss can be undone", async () => {
    const shell = await openShell({ files });
    await shell.play("board.txt");
    shell.press("left", [0, 0], COLS);
    await shell.shows("·■■■■/■■■■■/■■■■■/■■■■■");
    shell.release("left", [3, 0], COLS);
    await shell.shows(OPENED);
    shell.click("right", [0, 1], COLS);
    await shell.shows("■1···/F1···/■211·/■■■1·");
    shell.click("middle", [1, 0], COLS);
    await shell.shows("*!1···/X1···/■211·/*■*1·");
    await shell.sees(/Lost to/);
    shell.type("u");
    await shell.shows("■1···/F1···/■211·/■■■1·");
  });

  it("chords with both buttons, and takes a click on a listed key", async () => {
    const shell = await opened();
    shell.click("right", [0, 0], COLS);
    shell.press("left", [1, 0], COLS);
    shell.click("right", [1, 0], COLS);
    shell.release("left", [1, 0], COLS);
    await shell.shows("F1···/11···/■211·/■■■1·");
    const line = shell.lines().findIndex((text) => text.includes("U undo"));
    shell.type(`\x1b[<0;${shell.lines()[line].indexOf("undo") + 1};${line + 1}M`);
    await shell.shows("F1···/■1···/■211·/■■■1·");
  });

  it("passes a program's prompts through, leaves it the keyboard, then plays its board", async () => {
    const program = 'printf "How many? "; read answer; echo "You said $answer"; cat board.txt';
    const shell = await openShell({ files: { ...files, "program.sh": program } });
    shell.type("sh program.sh | minesweeper play -\n");
    await shell.sees(/How many\?/);
    shell.type("five\n\n");
    await shell.sees(/Q quit/);
    shell.type("f");
    await shell.shows("■■■■■/■■F■■/■■■■■/■■■■■");
    shell.type("f ");
    await shell.shows(OPENED);
    shell.type("q");
    expect(await shell.isRestored()).toBe(0);
    expect(shell.text()).toMatch(/You said five\n\* \. \. \. \./);
  });

  it("makes a no-guess board that its hints clear", async () => {
    const shell = await openShell();
    await shell.play("--cols 6 --rows 6 --mines 6");
    shell.type(" ");
    await shell.sees(/no-guess · \w+/);
    while (!/E save replay/.test(shell.text())) {
      shell.type("?");
      await shell.sees(/Look here/);
      while (!/\? again/.test(shell.text())) {
        const before = shell.text().split("└")[1];
        shell.type("?");
        await shell.until(() => expect(shell.text().split("└")[1]).not.toBe(before));
        await shell.sees(/Q quit/);
      }
      shell.type(" ");
      await shell.sees(/U undo/);
    }
    await shell.sees(/Won without a guess/);
  });

  it("shows the chances, and follows the game with them", async () => {
    const shell = await openShell({ files: { "pair.txt": "* .\n. .\n. .\n. .\n" } });
    await shell.play("pair.txt");
    shell.type(" p");
    await shell.shows("2020/120/2020/okok");
    shell.type(`jj${" u".repeat(20)} kkk`);
    await shell.shows("5050/11/··/··");
    await shell.sees(/Here: 50.0%/);
  });

  it("asks before giving up a game, and remembers the level and the kind", async () => {
    const shell = await opened();
    shell.type("3");
    await shell.sees(/Press 3 again/);
    shell.type("3g");
    await shell.sees(/Expert · classic/);
    expect(shell.rows().map((row) => row.split(" ").length)).toEqual(Array(16).fill(30));
    shell.type("q");
    await shell.isRestored();
    await shell.play();
    await shell.sees(/Expert · classic/);
  });

  it("hides the board in a pause", async () => {
    const shell = await opened();
    shell.type("\x1b");
    await shell.shows("■■■■■/■■■■■/■■■■■/■■■■■");
    shell.type("f");
    await shell.shows(OPENED);
  });

  it("says so when no no-guess board can be made", async () => {
    const shell = await openShell();
    await shell.play("--cols 2 --rows 2 --mines 1");
    shell.type(" ");
    await shell.sees(/G\s+switches\s+to\s+classic/);
    await shell.shows("■■/■■");
  });

  it("scrolls a large board and follows the window's size", async () => {
    const shell = await openShell();
    await shell.play("--cols 200 --rows 100 --mines 10 --classic");
    shell.type("f\x1b[6~\x1b[6~\x1b[6~\x1b[6~");
    await shell.sees(/─ row 100, column 100 ─/);
    expect(shell.text()).not.toMatch(/■ F|─↓/);
    shell.resize(120, 70);
    await shell.sees(/■ F ■/);
    await shell.until(() => expect(shell.rows().length).toBe(62));
    shell.resize(20, 5);
    await shell.sees(/Make the window/);
  });

  it("redraws only what a move changed, in colour", async () => {
    const shell = await openShell({ env: { NO_COLOR: undefined } });
    await shell.play("--level expert");
    const before = shell.seen.stdout.length;
    shell.type("f");
    await shell.sees(/⚑ 98[\s\S]*⚑/);
    expect(shell.seen.stdout.length - before).toBeLessThan(100);
    expect(shell.seen.stdout).toContain("48;5;");
  });

  it("writes no colour under NO_COLOR", async () => {
    const shell = await opened();
    const styles = shell.seen.stdout
      .split("\x1b[")
      .flatMap((code) => /^([\d;]*)m/.exec(code)?.[1].split(";") ?? []);
    expect(new Set(styles)).toEqual(new Set(["", "0", "1", "2", "7"]));
  });
});

describe.runIf(HAS_PTY)("leaving play", () => {
  const PRELOAD = `require("fs").writeFileSync("pid", String(process.pid));
    process.on("SIGUSR1", () => { throw new Error("planted fault"); });`;
  const watched = () =>
    opened({ files: { ...files, "preload.cjs": PRELOAD }, env: { NODE_OPTIONS: "-r ./preload.cjs" } });
  const signal = (name) => (shell) =>
    process.kill(Number(readFileSync(join(shell.cwd, "pid"), "utf8")), name);

  it.each([
    ["Q", (shell) => shell.type("q"), 0, /Saved/],
    ["Ctrl+C", (shell) => shell.type("\x03"), 0, /Saved/],
    ["SIGTERM", signal("SIGTERM"), 143, /Saved/],
    ["a crash", signal("SIGUSR1"), 2, /error: planted fault/],
  ])("by %s restores the terminal, and the next start resumes", async (_, leave, code, message) => {
    const shell = await watched();
    leave(shell);
    expect(await shell.isRestored()).toBe(code);
    expect(shell.text()).toMatch(message);
    await shell.play();
    await shell.shows(OPENED);
    shell.type("u");
    await shell.shows("■■■■■/■■■■■/■■■■■/■■■■■");
  });

  it.each([
    ["Ctrl+Z", (shell) => shell.type("\x1a")],
    ["SIGTSTP", signal("SIGTSTP")],
  ])("by %s restores the terminal, and fg carries on", async (_, stop) => {
    const shell = await watched();
    for (const board of ["■1···/F1···/■211·/■■■1·", OPENED]) {
      stop(shell);
      await shell.isRestored();
      shell.type("fg\n");
      await shell.sees(/Q quit/);
      shell.type("hhf");
      await shell.shows(board);
    }
  });

  it("by closing the window keeps the game", async () => {
    const shell = await opened();
    shell.hangUp();
    await shell.until(() =>
      expect(readdirSync(join(shell.cwd, "data/minesweeper-lab")).join()).toMatch(/^game-[\w-]+\.json$/),
    );
    const next = await openShell({ cwd: shell.cwd });
    await next.play();
    await next.shows(OPENED);
  });

  it("warns before losing a game that cannot be saved", async () => {
    const shell = await opened({ files: { ...files, data: "a file in the folder's way" } });
    shell.type("q");
    await shell.sees(/Press Q again to quit and lose this game/);
    shell.type("q");
    expect(await shell.isRestored()).toBe(2);
    expect(shell.text()).toMatch(/error: The game could not be saved/);
  });

  it("reports a bad board before taking the terminal", async () => {
    const shell = await openShell({ files: { "empty.txt": "" } });
    shell.type("minesweeper play empty.txt\n");
    await shell.sees(/error: empty.txt: The input is empty/);
    expect(shell.seen.stdout).not.toContain("\x1b[?1049h");
  });
});

it.each([
  ["play", /needs a terminal/],
  ["play x.txt --level expert", /takes no size/],
  ["play --cols 2 --rows 2 --mines 4", /from 0 to 3/],
  ["play --classic --no-guess", /cannot be used with/],
])("refuses %s", (args, message) => {
  expect(run(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});
