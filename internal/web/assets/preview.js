// A board as the editor draws it, before any step of a run.

/** The twin of form.FourWays, which is also the order of settings.facings. @type {Point[]} */
const FOUR_WAYS = [{ row: -1, col: 0 }, { row: 0, col: -1 }, { row: 0, col: 1 }, { row: 1, col: 0 }];

/** Returns the trace.Facing of a step, which is 0 for none. @type {(step?: Point) => number} */
const facingAlong = step => FOUR_WAYS.findIndex(way => way.row === step?.row && way.col === step.col) + 1;

/** Returns where the other fields of a point's line say that it looks. @type {(form: Form, board: Board, pin: Pin) => number} */
function facingOf(form, board, { line, entry }) {
  const codes = fieldsOf([line]).map(field => codesOf(form, field)?.find(code => code.value === numbersOf(board, field)[entry]));
  return codes.map(code => facingAlong(code?.facing)).find(Boolean) ?? 0;
}

/** @type {(offer: Offer, board: Board) => Figure[]} the last lies on top */
function figuresOn(offer, board) {
  const { form, look } = offer;
  const starters = (form.hints.starters ?? []).map(({ kind, at, facing }) => ({
    symbol: /** @type {Thing} */ (look.kinds?.find(symbol => symbol.id === kind)),
    cell: cellAt(board, at),
    facing: facingAlong(facing),
  }));
  const points = pinsOf(form, board).map(pin => ({
    symbol: kindOf(offer, pin.field),
    cell: pin.cell,
    badge: pin.line.count ? pin.entry + 1 : 0,
    facing: facingOf(form, board, pin),
  }));
  // The earlier a field is in the input, the more on top it lies.
  return [...starters, ...points.reverse()].filter(figure => figure.cell !== NONE);
}

/** @type {(offer: Offer, board: Board) => Picture} */
function boardPicture(offer, board) {
  const symbols = offer.look.symbols ?? [];
  const cells = shownCells(offer.form, board);
  const drawn = new Set(symbols.map(symbol => symbol.value));
  const scale = { low: Infinity, high: -Infinity };
  for (const value of new Set(cells)) {
    if (drawn.has(value)) continue;
    scale.low = Math.min(scale.low, value);
    scale.high = Math.max(scale.high, value);
  }
  return {
    layers: board.layers,
    rows: board.rows,
    cols: board.cols,
    base: 1, // as in the run beside it, whatever the input counts from
    symbols,
    scale,
    value: cell => cells[cell] ?? 0,
    figures: figuresOn(offer, board),
    marks: [],
  };
}

/** Says how the input's numbers differ from those on the axes, if they do. @type {(form: Form) => Words | undefined} */
function numberingNote(form) {
  if (form.hints.numbering.en) return form.hints.numbering;
  if (form.lines.flatMap(pointFieldsOf).every(field => field.base === 1)) return undefined;
  return words('The pictures count rows and columns from 1, and the input from 0: there the top left cell is 0 0.',
    '그림에서는 행과 열을 1부터 세고, 입력에서는 0부터 셉니다. 왼쪽 위 칸이 입력에서는 0 0입니다.');
}
