const attribute = (shape, name) => Number(new RegExp(` ${name}="([^"]*)"`).exec(shape)[1]);

/** What the shapes of one cell show, in the notation of `shown`; a blank open cell is a space. */
function glyph(shapes) {
  const text = /<text[^>]*>([^<]*)/.exec(shapes);
  if (text) return text[1];
  if (shapes.includes("<circle")) return /class="exploded"/.test(shapes) ? "!" : "*";
  if (shapes.includes("<polygon")) return shapes.split("<line").length > 2 ? "x" : "F";
  return shapes.split("<rect").length > 3 ? "." : " ";
}

/** Reads a board back from an SVG picture by where its shapes lie, as rows parted by slashes. */
export function readPicture(svg) {
  const cells = svg
    .split("\n")
    .filter((line) => line.startsWith('<g id="cell-'))
    .map((line) => ({ x: attribute(line, "x"), y: attribute(line, "y"), glyph: glyph(line) }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  return cells.map((cell, i) => (i > 0 && cell.y !== cells[i - 1].y ? "/" : "") + cell.glyph).join("");
}
