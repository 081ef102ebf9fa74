// Where cells are in a picture, in which a blank row or column parts the layers.

/** @type {(size: Size) => number} */
const cellCount = size => size.layers * size.rows * size.cols;

/** @type {(one: Size, other: Size) => boolean} */
const sameSize = (one, other) => one.layers === other.layers && one.rows === other.rows && one.cols === other.cols;

/** @type {(size: Layout) => number} */
const heightOf = ({ layers, rows, across = 1 }) => Math.ceil(layers / across) * (rows + 1) - 1;

/** @type {(size: Layout) => number} */
const widthOf = ({ cols, across = 1 }) => across * (cols + 1) - 1;

/** The height with a row for the titles of the lowest layers. @type {(size: Layout) => number} */
const titledHeightOf = size => heightOf(size) + (size.layers > 1 ? 1 : 0);

/** @type {(size: Layout, cell: number) => Point} */
function placeOf({ rows, cols, across = 1 }, cell) {
  const layer = Math.floor(cell / (rows * cols));
  return {
    row: Math.floor(layer / across) * (rows + 1) + Math.floor(cell / cols) % rows,
    col: (layer % across) * (cols + 1) + cell % cols,
  };
}

/**
 * Returns NONE outside the picture, and between layers.
 * @type {(size: Layout, place: Point) => number}
 */
function cellAt(size, place) {
  const { layers, rows, cols, across = 1 } = size;
  if (place.row < 0 || place.col < 0 || place.col >= widthOf(size)) return NONE;
  const layer = Math.floor(place.row / (rows + 1)) * across + Math.floor(place.col / (cols + 1));
  const row = place.row % (rows + 1);
  const col = place.col % (cols + 1);
  if (layer >= layers || row === rows || col === cols) return NONE;
  return (layer * rows + row) * cols + col;
}

/**
 * Returns the place nearest to a point, within the smallest box around some cells.
 * @type {(size: Layout, cells: number[], point: Point) => Point}
 */
function nearestAround(size, cells, point) {
  const low = { row: Infinity, col: Infinity };
  const high = { row: 0, col: 0 };
  for (const cell of cells) {
    const { row, col } = placeOf(size, cell);
    low.row = Math.min(low.row, row);
    low.col = Math.min(low.col, col);
    high.row = Math.max(high.row, row);
    high.col = Math.max(high.col, col);
  }
  return { row: clamp(point.row, low.row, high.row), col: clamp(point.col, low.col, high.col) };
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
