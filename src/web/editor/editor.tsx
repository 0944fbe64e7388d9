import { Download, Eraser, FolderOpen, Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../../core/position.ts";
import { isOpen } from "../../core/tile.ts";
import { writePosition } from "../../formats/position.ts";
import { sizeText } from "../../play/words.ts";
import { type Lesson, pageOf } from "../../solver/hint/lesson.ts";
import { Board } from "../board/board.tsx";
import { session } from "../game/current.ts";
import { askChances, chancesTip } from "../help/ask-chances.ts";
import { Veil } from "../help/veil.tsx";
import { Walkthrough } from "../help/walkthrough.tsx";
import { chooseFile } from "../open/arrivals.ts";
import { Button } from "../ui/button.tsx";
import { Dock } from "../ui/dock.tsx";
import { download } from "../ui/download.ts";
import { LevelForm } from "../ui/level-form.tsx";
import { complain, messageOf } from "../ui/notices.ts";
import { Screen } from "../ui/screen.tsx";
import type { Chances } from "../worker/jobs.ts";
import { solverLane } from "../worker/lane.ts";
import { Palette, paintingInput } from "./brush.tsx";
import { blank, draft, resize, setDraft } from "./draft.ts";
import { editorInbox } from "./inbox.ts";
import "./editor.css";

type Analysis = Partial<Chances> & { readonly problem?: string };

function useAnalysis(position: Position): Analysis {
  const [analysis, setAnalysis] = useState<Analysis>({});
  useLayoutEffect(() => {
    const show = (chances: Chances) => setAnalysis(position.tiles.some(isOpen) ? chances : {});
    return askChances(position, show, (error) => setAnalysis({ problem: messageOf(error) }));
  }, [position]);
  return analysis.chances && analysis.chances.length !== position.tiles.length ? {} : analysis;
}

function tipFor({ exact }: Analysis): string {
  return exact === undefined
    ? "Choose a tile and paint it on the board, or open a .mine file."
    : chancesTip(exact);
}

/** Analysing a game that is still being played is help. */
function copyGame(): void {
  const game = session.peek();
  game.noteHelp();
  setDraft({ ...game.game.position, tiles: game.game.position.tiles.slice() });
}

function FileActions(): JSX.Element {
  return (
    <>
      <Button icon={FolderOpen} label="Open a position" onClick={chooseFile} />
      <Button
        icon={Download}
        label="Save as .mine"
        onClick={() => download("position.mine", [writePosition(draft.peek())])}
      />
      <Button icon={Eraser} label="Clear" onClick={() => setDraft(blank(draft.peek()))} />
    </>
  );
}

/** "What should I do here?", for a position from anywhere. */
export function Editor({ opened }: { opened?: Position }): JSX.Element {
  useMemo(() => opened && setDraft(opened), [opened]);
  useLayoutEffect(() => {
    editorInbox.receive = setDraft;
    return () => void delete editorInbox.receive;
  }, []);

  const position = draft.value;
  const { cols, rows, tiles } = position;
  const analysis = useAnalysis(position);
  const [asked, setAsked] = useState<Lesson & { position: Position }>();
  const lesson = asked?.position === position ? asked : undefined;
  const page = useMemo(() => lesson && pageOf(lesson), [lesson]);
  const ask = () =>
    solverLane
      .run((jobs) => jobs.advice(position))
      .then((advice) => setAsked({ advice, page: 0, position }), complain);

  return (
    <Screen title="Editor" size="full" actions={<FileActions />}>
      <div class="editor">
        <LevelForm key={sizeText(position)} level={position} action="Set" onSubmit={resize} />
        <Board
          label="Position"
          model={{ cols, rows, tileAt: (cell) => tiles[cell] }}
          input={paintingInput}
          chances={analysis.chances}
          marks={page?.marks}
          spotlight={page?.spotlight}
          upright
        >
          {page && <Veil marks={page.marks} />}
        </Board>
        <Dock>
          {lesson ? (
            <Walkthrough
              lesson={lesson}
              onTurn={(page) => setAsked({ ...lesson, page })}
              onClose={() => setAsked(undefined)}
            />
          ) : (
            <div class="easel">
              <p class={`tip soft ${analysis.problem ? "problem" : ""}`} role="status">
                {analysis.problem ?? tipFor(analysis)}
              </p>
              <Palette />
              {session.value.game.openCount > 0 && (
                <Button look="outlined" onClick={copyGame}>
                  Copy my game
                </Button>
              )}
              <Button look="primary" icon={Lightbulb} disabled={Boolean(analysis.problem)} onClick={ask}>
                What should I do?
              </Button>
            </div>
          )}
        </Dock>
      </div>
    </Screen>
  );
}
