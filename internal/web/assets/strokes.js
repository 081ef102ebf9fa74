// What the tools do to a board.

/**
 * Returns the board after a change, unless the change says why not.
 * @type {(form: Form, board: Board, change: (sketch: Sketch) => Words | undefined | void) => Outcome}
 */
function edited(form, board, change) {
  const sketch = new Sketch(form, board);
  return change(sketch) || sketch.board;
}

/**
 * Begins the work of a pointer that goes down on a cell. The stroke is then given
 * that cell, and each run of cells that the pointer crosses.
 * @type {(form: Form, board: Board, tool: Tool, start: number) => (cells: number[]) => Outcome}
 */
function beginStroke(form, board, tool, start) {
  /**
   * What is dragged starts from the first board each time, so it leaves no trace on its way.
   * @type {(put: (sketch: Sketch, cell: number) => Words | undefined) => (cells: number[]) => Outcome}
   */
  const dragging = put => cells => edited(form, board, sketch => put(sketch, cells[cells.length - 1]));

  if ('line' in tool) {
    const { line } = tool;
    return dragging((sketch, cell) => sketch.place({ line, field: pointFieldsOf(line)[0], entry: 0, cell }));
  }
  const under = board.cells?.[start] ?? NaN;
  const unique = [tool.value, under].find(value => uniqueValues(form).includes(value));
  if (unique !== undefined) return dragging((sketch, cell) => sketch.paint(cell, unique));
  const group = [tool.value, under].find(value => groupValues(form).includes(value) && board.cells?.includes(value));
  if (group !== undefined) {
    const members = cellsWith(board, group);
    const grip = under === group ? start : members[0];
    return dragging((sketch, cell) => sketch.placeGroup(group, members.map(member => carried(board, member, grip, cell))));
  }

  const topmost = rectanglesOf(form, board).map(rectangle => covers(rectangle, placeOf(board, start))).lastIndexOf(true);
  const rectangles = form.lines.find(line => listsRectangles(form, line));
  if (tool.erases && rectangles && topmost !== NONE) return () => edited(form, board, sketch => sketch.removeEntry(rectangles.count, topmost));

  const pins = pinsOf(form, board).filter(pin => pin.cell === start);
  const listed = pins.filter(pin => pin.line.count);
  if (tool.erases && listed.length > 0) {
    // One click removes one entry: that whose first point is here, or else the latest.
    const { line, entry } = listed.find(pin => pin.field === pointFieldsOf(pin.line)[0]) ?? listed[listed.length - 1];
    return () => edited(form, board, sketch => sketch.removeEntry(line.count, entry));
  }
  const held = pins.find(pin => pin.line.on !== null && groundOf(pin.line) !== tool.value);
  if (held) return dragging((sketch, cell) => sketch.place({ ...held, cell }));
  return brushStroke(form, board, tool.value);
}

/** Returns where a cell goes when another is dragged from one cell to a second. @type {(size: Size, cell: number, from: number, to: number) => Point} */
function carried(size, cell, from, to) {
  const [place, start, end] = [cell, from, to].map(index => placeOf(size, index));
  return { row: place.row + end.row - start.row, col: place.col + end.col - start.col };
}

/** A brush passes over the cells that it may not change. @type {(form: Form, board: Board, value: number) => (cells: number[]) => Outcome} */
function brushStroke(form, board, value) {
  let latest = board;
  return cells => {
    const sketch = new Sketch(form, latest);
    const refusals = cells.map(cell => sketch.paint(cell, value));
    if (refusals[0] && refusals.every(Boolean)) return refusals[0];
    latest = sketch.board;
    return latest;
  };
}

/**
 * Sets the points of a single line, or adds them to a list.
 * @type {(form: Form, board: Board, line: Line, cells: number[]) => Outcome}
 */
function withPoints(form, board, line, cells) {
  if (listsRectangles(form, line)) {
    const rectangle = rectangleBetween(placeOf(board, cells[0]), placeOf(board, cells[1]));
    return edited(form, board, sketch => setRectangle(sketch, entryCount(board, line), rectangle));
  }
  const fields = pointFieldsOf(line);
  return edited(form, board, sketch => {
    const isKeyed = fields[0].key !== null;
    const twin = isKeyed ? sketch.pins.find(pin => pin.field === fields[0] && pin.cell === cells[0]) : undefined;
    if (line.count && !twin) return sketch.addEntry(line.count, new Map(fields.map((field, i) => [field, cells[i]])));
    if (line.count && twin && fields.length === 1) return sketch.removeEntry(line.count, twin.entry);
    return fields.map((field, i) => sketch.place({ line, field, entry: twin?.entry ?? 0, cell: cells[i] })).find(Boolean);
  });
}
