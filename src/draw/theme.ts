/** The colours and shape of the tiles. */
export interface Theme {
  /** What shows between tiles. */
  readonly ground: string;
  readonly covered: string;
  /** The shaded lower edge that makes a covered tile stand up. */
  readonly edge: string;
  readonly open: string;
  readonly exploded: string;
  readonly flag: string;
  /** Mines, flag poles and question marks. */
  readonly ink: string;
  /** The gleam on a mine. */
  readonly gleam: string;
  /** By count, from 0 to 8. */
  readonly numbers: readonly string[];
  readonly fontFamily: string;
  /** The radius of a tile's corners, as a share of its side. */
  readonly rounding: number;
}

export type ThemeName = "light" | "dark" | "classic";

const ROUND_FONT = "'Rubik Variable', ui-rounded, system-ui, sans-serif";

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  light: {
    ground: "#ffffff",
    covered: "#b4c6f5",
    edge: "#8ea5e6",
    open: "#f2f4fa",
    exploded: "#f2545b",
    flag: "#d81e3f",
    ink: "#1d2547",
    gleam: "#ffffff",
    numbers: [
      "#646c8a",
      "#1f5fe0",
      "#12793f",
      "#d01f3c",
      "#6a35c9",
      "#a34a00",
      "#06747f",
      "#1d2547",
      "#646c8a",
    ],
    fontFamily: ROUND_FONT,
    rounding: 0.17,
  },
  dark: {
    ground: "#151a2e",
    covered: "#46558f",
    edge: "#323e6d",
    open: "#1e243d",
    exploded: "#d92d45",
    flag: "#ff8f8a",
    ink: "#eef1ff",
    gleam: "#46558f",
    numbers: [
      "#9aa3c4",
      "#74b1ff",
      "#5fd694",
      "#ff8088",
      "#bfa0ff",
      "#ffb454",
      "#4fd8e0",
      "#eef1ff",
      "#9aa3c4",
    ],
    fontFamily: ROUND_FONT,
    rounding: 0.17,
  },
  classic: {
    ground: "#808080",
    covered: "#b4b4b4",
    edge: "#969696",
    open: "#eeeeee",
    exploded: "#ff0000",
    flag: "#e00000",
    ink: "#000000",
    gleam: "#ffffff",
    numbers: [
      "#666666",
      "#0000ff",
      "#007b00",
      "#e00000",
      "#00007b",
      "#7b0000",
      "#007b7b",
      "#000000",
      "#666666",
    ],
    fontFamily: "sans-serif",
    rounding: 0,
  },
};
