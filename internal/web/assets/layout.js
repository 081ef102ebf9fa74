// Where cells are in a picture, in which a blank row parts the layers.

/** @type {(size: Size) => number} */
const cellCount = size => size.layers * size.rows * size.cols;

/** @type {(one: Size, other: Size) => boolean} */
const sameSize = (one, other) => one.layers === other.layers && one.rows === other.rows && one.cols === other.cols;

/** @type {(size: Size) => number} */
const heightOf = size => size.layers * (size.rows + 1) - 1;

/** @type {(size: Size, cell: number) => Point} */
function placeOf({ rows, cols }, cell) {
  return { row: Math.floor(cell / cols) + Math.floor(cell / (rows * cols)), col: cell % cols };
}

/**
 * Returns NONE outside the picture, and between layers.
 * @type {(size: Size, place: Point) => number}
 */
function cellAt(size, { row, col }) {
  const inside = row >= 0 && row < heightOf(size) && col >= 0 && col < size.cols;
  if (!inside || row % (size.rows + 1) === size.rows) return NONE;
  const layer = Math.floor(row / (size.rows + 1));
  return (row - layer) * size.cols + col;
}

/** @type {(one: Point, other: Point) => number} */
const stepsBetween = (one, other) => Math.abs(one.row - other.row) + Math.abs(one.col - other.col);

/**
 * Returns the places after from, up to to. Each shares a side with the one before.
 * @type {(from: Point, to: Point) => Point[]}
 */
function placesBetween(from, to) {
  const steps = stepsBetween(from, to);
  return Array.from({ length: steps }, (_, i) => {
    const down = Math.round(Math.abs(to.row - from.row) * (i + 1) / steps);
    const across = i + 1 - down;
    return { row: from.row + Math.sign(to.row - from.row) * down, col: from.col + Math.sign(to.col - from.col) * across };
  });
}
