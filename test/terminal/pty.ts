import { execFileSync } from "node:child_process";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, vi } from "vitest";
import { COMMAND, folderWith, startProgram } from "../command.ts";

/** The pseudo-terminal comes from util-linux's `script`. */
export const HAS_PTY = process.platform === "linux";

const PATIENCE = { timeout: 60_000, interval: 10 };
const BUTTONS = { left: 0, middle: 1, right: 2 };

/**
 * A shell in a real pseudo-terminal, with an emulator that shows its screen. It is plain `sh`, which does
 * not tidy up after a program. `minesweeper` is the built command, with its data in the working folder.
 */
export async function openShell({ files = {}, cwd = folderWith(files), env = {} } = {}) {
  const screen = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const { child, seen } = startProgram("script", ["-qfc", "exec sh -i", "/dev/null"], {
    cwd,
    env: {
      TERM: "xterm-256color",
      NO_COLOR: "1",
      CI: undefined,
      FORCE_COLOR: undefined,
      XDG_DATA_HOME: join(cwd, "data"),
      ...env,
    },
  });
  child.stdout.on("data", (text) => screen.write(text));
  const lines = () => {
    const { active } = screen.buffer;
    return Array.from({ length: screen.rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(true),
    );
  };
  const text = () => lines().join("\n");
  const type = (keys) => void child.stdin.write(keys);
  const until = (check) => vi.waitFor(check, PATIENCE);
  /** Waits for a match on the screen. */
  const sees = (pattern) =>
    until(() => {
      expect(text()).toMatch(pattern);
      return text().match(pattern);
    });

  /** The rows between the borders, without the padding around a small board. */
  const rows = () => lines().flatMap((line) => /[│←] *(.*?) *[│→]$/.exec(line)?.[1] ?? []);

  /** A mouse report for a cell of a board that is `cols` wide and all in view. */
  function report(code, [x, y], cols, end) {
    const top = lines().findIndex((line) => line.includes("┌"));
    return `\x1b[<${code};${((screen.cols - 2 * cols) >> 1) + 2 * x + 1};${top + y + 2}${end}`;
  }

  await sees(/\S/);
  type(
    `alias minesweeper='"${process.execPath}" "${COMMAND}"'; PS1="$ "; stty cols 80 rows 24; MODES=$(stty -g); tty\n`,
  );
  const [device] = await sees(/\/dev\/pts\/\d+(?=\n\$)/);

  return {
    cwd,
    screen,
    seen,
    lines,
    text,
    rows,
    type,
    until,
    sees,
    hangUp: () => child.kill("SIGKILL"),
    shows: (board) => until(() => expect(rows().join("/").replaceAll(" ", "")).toBe(board)),
    press: (button, cell, cols) => type(report(BUTTONS[button], cell, cols, "M")),
    release: (button, cell, cols) => type(report(BUTTONS[button], cell, cols, "m")),
    click(button, cell, cols) {
      this.press(button, cell, cols);
      this.release(button, cell, cols);
    },
    async play(args = "") {
      type(`clear; minesweeper play ${args}\n`);
      await sees(/Q quit/);
    },
    resize(cols, height) {
      screen.resize(cols, height);
      execFileSync("stty", ["-F", device, "cols", `${cols}`, "rows", `${height}`]);
    },
    /** Waits for the shell, checks that the terminal is as it was, and gives the exit code. */
    async isRestored() {
      await until(() => expect(screen.buffer.active.type).toBe("normal"));
      await sees(/\$ \n*$/);
      type('echo "code $? $([ "$(stty -g)" = "$MODES" ] && echo same || echo other) modes"\n');
      const [, code, modes] = await sees(/code (\d+) (\w+) modes\n\$ \n*$/);
      expect(modes).toBe("same");
      expect(screen.modes).toMatchObject({
        mouseTrackingMode: "none",
        sendFocusMode: false,
        wraparoundMode: true,
      });
      expect(seen.stdout.lastIndexOf("\x1b[?25h")).toBeGreaterThan(seen.stdout.lastIndexOf("\x1b[?25l"));
      return Number(code);
    },
  };
}
