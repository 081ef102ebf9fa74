// Edits to a board as a whole: another size, and a clean start.

/** @type {(form: Form) => string[]} */
const countsOf = form => fieldsOf(form.lines).filter(field => field.kind === 'count').map(field => field.name);

/**
 * Keeps the top left. What a board must have is moved in from the part cut off.
 * @type {(form: Form, old: Board, size: Size) => Board}
 */
function resized(form, old, size) {
  if (sameSize(old, size)) return old;
  const sketch = new Sketch(form, { ...old, ...size, cells: old.cells && copiedCells(form, old, size) });
  for (const value of sketch.uniques.filter(unique => !sketch.cells.includes(unique))) {
    const was = placeOf(old, Math.max(old.cells?.indexOf(value) ?? 0, 0));
    const cell = sketch.freeCellNear(was);
    if (cell !== NONE) sketch.paint(cell, value);
  }
  for (const value of sketch.groups) {
    const places = cellsWith(old, value).map(cell => placeOf(old, cell));
    sketch.placeGroup(value, places);
  }
  clipRectangles(sketch);

  /** @param {Pin} pin */
  const isCutOff = ({ line, cell }) => cell === NONE || (line.on !== null && sketch.isFixed(cell) && sketch.cells[cell] !== groundOf(line));
  for (const count of countsOf(form)) {
    const cut = new Set(sketch.pins.filter(pin => pin.line.count === count && isCutOff(pin)).map(pin => pin.entry));
    const spare = entryCount(old, countedBy(form, count)[0]) - fewestEntries(form, sketch.board, count);
    const dropped = new Set([...cut].slice(0, Math.max(spare, 0)));
    sketch.keepEntries(count, entry => !dropped.has(entry));
  }
  for (const { line, field, entry } of sketch.pins.filter(isCutOff)) sketch.placeNear(line, field, entry, pointsOf(sketch.board, field)[entry]);
  return sketch.board;
}

/** Fixed cells, such as a border, move with the edges. @type {(form: Form, old: Board, size: Size) => number[]} */
function copiedCells(form, old, size) {
  const blank = blankValue(form);
  return Array.from({ length: cellCount(size) }, (_, cell) => {
    const layer = Math.floor(cell / (size.rows * size.cols));
    const row = Math.floor(cell / size.cols) % size.rows;
    const col = cell % size.cols;
    const was = (layer * old.rows + row) * old.cols + col;
    const isKept = layer < old.layers && row < old.rows && col < old.cols && fixedValue(form, old, was) === null;
    return fixedValue(form, size, cell) ?? (isKept ? old.cells?.[was] : undefined) ?? blank;
  });
}

/**
 * Returns a board with the size and the single numbers of another, and only what its form demands.
 * @type {(form: Form, like: Board) => Board}
 */
function blankBoard(form, like) {
  const cells = like.cells?.map((_, cell) => fixedValue(form, like, cell) ?? blankValue(form)) ?? null;
  const sketch = new Sketch(form, { ...like, cells, points: null });
  for (const count of countsOf(form)) sketch.keepEntries(count, () => false);
  for (const count of countsOf(form)) {
    for (let n = fewestEntries(form, sketch.board, count); n > 0; n--) sketch.addEntry(count);
  }
  for (const line of form.lines.filter(other => !other.count)) {
    for (const field of pointFieldsOf(line)) sketch.placeNear(line, field, 0, { row: 0, col: 0 });
  }
  addDemandedCells(sketch);
  return sketch.board;
}

/** The first goes in the middle, and the others well away from it. @param {Sketch} sketch */
function addDemandedCells(sketch) {
  const { form, board } = sketch;
  let wanted = sketch.middle;
  for (const span of form.grid?.spans ?? []) {
    const present = sketch.cells.filter(value => within(span, value)).length;
    for (let n = termValue(form, board, span.least) - present; n > 0; n--) {
      const cell = sketch.freeCellNear(wanted);
      if (cell !== NONE) sketch.paint(cell, plainest(span));
      wanted = { row: 0, col: 0 };
    }
  }
}
