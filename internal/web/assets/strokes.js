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
  const fields = pointFieldsOf(line);
  return edited(form, board, sketch => {
    const isKeyed = fields[0].key !== null;
    const twin = isKeyed ? sketch.pins.find(pin => pin.field === fields[0] && pin.cell === cells[0]) : undefined;
    if (line.count && !twin) return sketch.addEntry(line.count, new Map(fields.map((field, i) => [field, cells[i]])));
    if (line.count && twin && fields.length === 1) return sketch.removeEntry(line.count, twin.entry);
    return fields.map((field, i) => sketch.place({ line, field, entry: twin?.entry ?? 0, cell: cells[i] })).find(Boolean);
  });
}
