import { expect, onTestFinished, test, vi } from "vitest";
import { SimpleCanvas } from "../../src/index.ts";

const blank = () => new SimpleCanvas("Test", 200, 100);
/** The shapes over the background. */
const shapes = (canvas) => canvas.toSVG().split("\n").slice(3, -2);

test("shapes are drawn in order, in the colour and font of their moment", () => {
  const canvas = blank();
  canvas.drawFilledRectangle(10, 20, 30, 40, "blue");
  canvas.drawLine(0, 1, 2, 3);
  canvas.setForegroundColour("red");
  canvas.setFont("bold 20px serif");
  canvas.setFont({ italic: true });
  canvas.drawString(8, 5, 6);
  canvas.setForegroundColour("green");
  expect(shapes(canvas)).toEqual([
    '<rect x="10" y="20" width="30" height="40" fill="blue"/>',
    expect.stringContaining('<line x1="0.5" y1="1.5" x2="2.5" y2="3.5" stroke="black"'),
    '<text x="5" y="6" fill="red" font-family="serif" font-size="20" font-weight="bold" font-style="italic">8</text>',
  ]);
  expect([canvas.getForegroundColour(), canvas.getFont().size, canvas.element]).toEqual([
    "green",
    20,
    undefined,
  ]);
});

test("with auto-repaint off, even a new frame shows only at repaint", () => {
  const canvas = blank();
  canvas.drawString("old", 0, 10);
  canvas.setAutoRepaint(false);
  canvas.drawFilledRectangle(0, 0, 200, 100, "white");
  canvas.drawString("new", 0, 10);
  expect(shapes(canvas)).toEqual([expect.stringContaining("old")]);
  canvas.repaint();
  expect(shapes(canvas)).toEqual([expect.stringContaining("new")]);
});

test("a see-through rectangle keeps what is under it", () => {
  const canvas = blank();
  canvas.drawString("under", 0, 10);
  canvas.drawFilledRectangle(0, 0, 200, 100, "#ffffff80");
  expect(shapes(canvas)).toHaveLength(2);
});

test("text stays text", () => {
  const canvas = new SimpleCanvas("<b>", 10, 10);
  canvas.drawString("<b> & co", 0, 0, '"><b>');
  expect(canvas.toSVG()).not.toContain("<b>");
});

test("wait ends after its time", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const done = vi.fn();
  blank().wait(500).then(done);
  await vi.advanceTimersByTimeAsync(499);
  expect(done).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(done).toHaveBeenCalled();
});

test.each([
  [() => new SimpleCanvas("Test", 0, 10), /whole numbers of pixels/],
  [() => blank().drawLine(0, 0, Number.NaN, 0), /x2 must be a finite number/],
  [() => blank().drawString(5, 5, "text"), /y must be a finite number/],
  [() => blank().setForegroundColour(255), /CSS colour/],
  [() => blank().setFont(20), /bold 20px serif/],
  [() => blank().setFont("serif"), /bold 20px serif/],
  [() => blank().setFont({ size: -1 }), /positive number/],
  [() => blank().wait(-1), /milliseconds/],
])("%s is refused", (call, message) => expect(call).toThrow(message));
