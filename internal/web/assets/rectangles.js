// Lists whose entries are rectangles, each given by its top left and its bottom right cell.

/** @typedef {{ first: Point, last: Point }} Rectangle */

/** @type {(form: Form, line: Line) => boolean} */
const listsRectangles = (form, line) => pointFieldsOf(line).some(field => field.name === form.hints.rectangles?.first);

/** @type {(form: Form, board: Board) => Rectangle[]} */
function rectanglesOf(form, board) {
  const { rectangles } = form.hints;
  if (!rectangles) return [];
  const lasts = board.points?.[rectangles.last] ?? [];
  return (board.points?.[rectangles.first] ?? []).map((first, entry) => ({ first, last: lasts[entry] }));
}

/** Takes any two opposite corners. @type {(one: Point, other: Point) => Rectangle} */
const rectangleBetween = (one, other) => ({
  first: { row: Math.min(one.row, other.row), col: Math.min(one.col, other.col) },
  last: { row: Math.max(one.row, other.row), col: Math.max(one.col, other.col) },
});

/** @type {(rectangle: Rectangle, place: Point) => boolean} */
const covers = ({ first, last }, { row, col }) => first.row <= row && row <= last.row && first.col <= col && col <= last.col;

/** Returns the cells as they are drawn: those of the input, or else what its rectangles cover. @type {(form: Form, board: Board) => number[]} */
function shownCells(form, board) {
  const { rectangles } = form.hints;
  if (!rectangles) return board.cells ?? [];
  const cells = new Array(cellCount(board)).fill(blankValue(form));
  for (const { first, last } of rectanglesOf(form, board)) {
    const left = clamp(first.col, 0, board.cols);
    const right = clamp(last.col + 1, 0, board.cols);
    for (let row = Math.max(first.row, 0); row <= Math.min(last.row, board.rows - 1); row++) {
      cells.fill(rectangles.cover, row * board.cols + left, row * board.cols + right);
    }
  }
  return cells;
}

/** @type {(sketch: Sketch, entry: number, rectangle: Rectangle) => void} */
function setRectangle(sketch, entry, { first, last }) {
  const { form } = sketch;
  const { rectangles } = form.hints;
  if (!rectangles) return;
  sketch.setPoint(fieldNamed(form, rectangles.first), entry, first);
  sketch.setPoint(fieldNamed(form, rectangles.last), entry, last);
}

/** Cuts off what reaches past the board. A rectangle that is wholly outside is left as it is. @param {Sketch} sketch */
function clipRectangles(sketch) {
  const { form, board } = sketch;
  rectanglesOf(form, board).forEach(({ first, last }, entry) => {
    if (cellAt(board, first) === NONE) return;
    setRectangle(sketch, entry, { first, last: { row: Math.min(last.row, board.rows - 1), col: Math.min(last.col, board.cols - 1) } });
  });
}
