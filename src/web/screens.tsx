// The ways into the screens. Each loads its code on first use, which keeps the game itself small.
import type { Position } from "../core/position.ts";
import type { GameRecord } from "../play/record.ts";
import { pushScreen } from "./ui/screen-stack.ts";

export function openMenu(): void {
  pushScreen(import("./menus/menu.tsx").then(({ Menu }) => <Menu />));
}

export function openNewGame(): void {
  pushScreen(import("./menus/new-game.tsx").then(({ NewGame }) => <NewGame />));
}

export function openSettings(): void {
  pushScreen(import("./menus/settings.tsx").then(({ Settings }) => <Settings />));
}

export function openGuide(): void {
  pushScreen(import("./menus/guide.tsx").then(({ Guide }) => <Guide />));
}

export function openShare(record: GameRecord): void {
  pushScreen(import("./menus/share.tsx").then(({ Share }) => <Share record={record} />));
}

export function openStatistics(): void {
  pushScreen(import("./stats/statistics.tsx").then(({ Statistics }) => <Statistics />));
}

export function openEditor(position?: Position): void {
  pushScreen(import("./editor/editor.tsx").then(({ Editor }) => <Editor opened={position} />));
}

export function openReview(record: GameRecord): void {
  pushScreen(
    import("./review/review-screen.tsx").then(({ ReviewScreen }) => (
      <ReviewScreen key={record} record={record} />
    )),
  );
}
