import type { JSX } from "preact";

const TURNED: Readonly<Record<string, string>> = {
  "left-hand": "upper",
  "right-hand": "lower",
  upper: "left-hand",
  lower: "right-hand",
  row: "column",
  column: "row",
};
const DIRECTION = new RegExp(`\\b(${Object.keys(TURNED).join("|")})\\b`);

/** Words about a board, whose directions follow it when it is turned. The stylesheet shows the right ones. */
export function AsSeen({ text }: { text: string }): JSX.Element {
  const both = (word: string) => (
    <>
      <span class="when-level">{word}</span>
      <span class="when-turned">{TURNED[word]}</span>
    </>
  );
  return <>{text.split(DIRECTION).map((part, at) => (at % 2 === 0 ? part : both(part)))}</>;
}
