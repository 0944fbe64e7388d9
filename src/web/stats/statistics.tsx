import { Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { withCommas } from "../../core/words.ts";
import { timeText } from "../../play/words.ts";
import { formatPercent } from "../../solver/hint/percent.ts";
import { chooseFile } from "../open/arrivals.ts";
import { type History, readHistory } from "../store/history.ts";
import { readText, SET_ASIDE, storedKeys } from "../store/local.ts";
import { kindOf, type Summary } from "../store/summary.ts";
import { exportHistory, imports } from "../store/transfer.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { complain } from "../ui/notices.ts";
import { Screen } from "../ui/screen.tsx";
import { Chart } from "./chart.tsx";
import { byKind, figuresOf } from "./figures.ts";
import { GameList } from "./game-list.tsx";
import "./statistics.css";

const NONE = "–";

function Report({ games }: { games: readonly Summary[] }): JSX.Element {
  const { played, ranked, wins, streak, bestStreak } = useMemo(() => figuresOf(games), [games]);
  const fastest = wins.toSorted((a, b) => a.timeMs - b.timeMs);
  const figures = {
    "Best time": wins.length > 0 ? timeText(fastest[0].timeMs) : NONE,
    "Win rate": ranked > 0 ? formatPercent(wins.length / ranked) : NONE,
    Played: withCommas(played),
    Streak: streak,
    "Best streak": bestStreak,
  };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="soft">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {ranked < played && (
        <p class="soft">
          Times, win rate and streaks leave out games with help or undo, and retried or loaded boards.
        </p>
      )}
      {wins.length > 1 && <Chart wins={wins} />}
      <div class="game-lists">
        <GameList title="Best times" games={fastest} />
        <GameList title="Latest games" games={games.toReversed()} />
      </div>
    </>
  );
}

function Kinds({ games }: { games: readonly Summary[] }): JSX.Element {
  const kinds = useMemo(() => byKind(games), [games]);
  const [chosen, choose] = useState(() => kindOf(games[games.length - 1]));
  return (
    <>
      <label class="field kind">
        <span class="unseen">Kind of board</span>
        <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
          {[...kinds.keys()].sort().map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
      </label>
      <Report key={chosen} games={kinds.get(chosen) ?? []} />
    </>
  );
}

function Damaged({ inHistory }: { inHistory: readonly unknown[] }): JSX.Element | null {
  const damaged = [...storedKeys(SET_ASIDE).map((key) => ({ key, text: readText(key) })), ...inHistory];
  if (damaged.length === 0) return null;
  return (
    <Button look="outlined" onClick={() => download("minesweeper-damaged.json", [JSON.stringify(damaged)])}>
      Download damaged data
    </Button>
  );
}

function saveHistory(): void {
  exportHistory().then((parts) => download("minesweeper-history.jsonl", parts), complain);
}

export function Statistics(): JSX.Element | null {
  const [history, setHistory] = useState<History | "blocked">();
  useLayoutEffect(() => void readHistory().then(setHistory, () => setHistory("blocked")), [imports.value]);
  if (!history) return null;
  const { games, damaged } = history === "blocked" ? { games: [], damaged: [] } : history;
  const apology =
    history === "blocked"
      ? "This browser's storage is blocked, so no games are kept."
      : "Finish a game, and your times, win rate and streaks will appear here.";
  return (
    <Screen title="Statistics" size={games.length > 0 ? "wide" : "sheet"}>
      {games.length > 0 ? <Kinds games={games} /> : <p>{apology}</p>}
      <div class="row">
        <Button look="outlined" icon={Download} disabled={games.length === 0} onClick={saveHistory}>
          Export history
        </Button>
        <Button look="outlined" icon={Upload} onClick={chooseFile}>
          Import
        </Button>
        <Damaged inHistory={damaged} />
      </div>
    </Screen>
  );
}
