import {
  Bot,
  CalendarDays,
  ChartLine,
  CircleHelp,
  FolderOpen,
  Grid3x3,
  type LucideIcon,
  PencilRuler,
  RotateCcw,
  Settings2,
  Share2,
} from "lucide-preact";
import type { JSX } from "preact";
import { session } from "../game/current.ts";
import { playDaily } from "../game/daily.ts";
import { retry } from "../game/starting.ts";
import { startBot } from "../help/bot.ts";
import { chooseFile } from "../open/arrivals.ts";
import { openEditor, openGuide, openNewGame, openSettings, openShare, openStatistics } from "../screens.tsx";
import { Button } from "../ui/button.tsx";
import { Screen } from "../ui/screen.tsx";
import { closeScreen } from "../ui/screen-stack.ts";
import "./menus.css";

export function Menu(): JSX.Element {
  const { record } = session.value;
  const item = (icon: LucideIcon, name: string, run: () => void, disabled = false) => {
    const choose = () => {
      closeScreen();
      run();
    };
    return (
      <Button icon={icon} disabled={disabled} onClick={choose}>
        {name}
      </Button>
    );
  };
  return (
    <Screen title="Minesweeper Lab">
      <div class="menu">
        {item(Grid3x3, "New game", openNewGame)}
        {item(CalendarDays, "Daily board", playDaily)}
        {item(RotateCcw, "Retry this board", retry, !record.minefield)}
        {item(Share2, "Share this board", () => openShare(record), !record.minefield)}
      </div>
      <div class="menu">
        {item(Bot, "Watch the bot play", startBot)}
        {item(PencilRuler, "Position editor", openEditor)}
        {item(FolderOpen, "Open a board or replay", chooseFile)}
      </div>
      <div class="menu">
        {item(ChartLine, "Statistics", openStatistics)}
        {item(Settings2, "Settings", openSettings)}
        {item(CircleHelp, "How to play", openGuide)}
      </div>
    </Screen>
  );
}
