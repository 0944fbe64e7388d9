import "./ui/base.css";
import "./ui/controls.css";
import "./ui/dock.css";
import "./ui/notices.css";
import { type JSX, render } from "preact";
import { speakMoves } from "./game/commentary.ts";
import { GamePage } from "./game/game-page.tsx";
import { keepGames } from "./game/keeping.ts";
import { pauseWhenAway } from "./game/pausing.ts";
import { listenToShortcuts } from "./game/shortcuts.ts";
import { listenForBoards } from "./open/arrivals.ts";
import { NoticeList } from "./ui/notice-list.tsx";
import { screenStack } from "./ui/screen-stack.ts";
import { makerLane } from "./worker/lane.ts";

function App(): JSX.Element {
  return (
    <>
      <GamePage />
      <NoticeList />
      {screenStack.value}
    </>
  );
}

keepGames();
pauseWhenAway();
speakMoves();
listenToShortcuts();
listenForBoards().then(() => {
  render(<App />, document.getElementById("app") as HTMLElement);
  // Behind the first paint, so that the worker is ready for the first dig without holding the board up.
  requestAnimationFrame(() => setTimeout(() => makerLane.start()));
});
