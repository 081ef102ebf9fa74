// What a form says about a board. These are twins of the functions in package form,
// for as much of a form as the built-in puzzles use: no formulas, words or second grids.

/** @type {(lines: Line[]) => Field[]} */
const fieldsOf = lines => lines.flatMap(line => line.fields ?? []);

/** @type {(line: Line) => Field[]} */
const pointFieldsOf = line => fieldsOf([line]).filter(field => field.kind === 'point');

/** The lists whose length is this field. @type {(form: Form, count: string) => Line[]} */
const countedBy = (form, count) => form.lines.filter(line => line.count === count);

/** @type {(form: Form, name: string) => Field} */
const fieldNamed = (form, name) => /** @type {Field} */ (fieldsOf(form.lines).find(field => field.name === name));

/** @type {(board: Board, field: Field) => Whole[]} */
const numbersOf = (board, field) => board.numbers?.[field.name] ?? [];

/** @type {(board: Board, field: Field) => Point[]} */
const pointsOf = (board, field) => board.points?.[field.name] ?? [];

/** @type {(form: Form) => boolean} */
const isSquare = form => form.rows.name !== '' && form.rows.name === form.cols.name;

/** @type {(board: Board, line: Line) => number} */
function entryCount(board, line) {
  if (!line.count) return 1;
  const [first] = fieldsOf([line]);
  return numbersOf(board, first).length + pointsOf(board, first).length;
}

/** If the field is in a list, entry says which. @type {(form: Form, board: Board, field: Field, entry: number) => Whole} */
function fieldValue(form, board, field, entry) {
  if (field.name === form.rows.name) return board.rows;
  if (field.name === form.cols.name) return board.cols;
  if (field.name === form.layers.name) return board.layers;
  if (field.kind === 'count') return entryCount(board, countedBy(form, field.name)[0]);
  const values = numbersOf(board, field);
  return values[entry] ?? values[0]; // a single number serves every entry
}

/** @type {(form: Form, board: Board, term: Term, entry?: number) => number} */
function termValue(form, board, term, entry = 0) {
  return term.name ? Number(fieldValue(form, board, fieldNamed(form, term.name), entry)) : term.number;
}

/** The range that a field has over all of a judge's inputs. @type {(form: Form, field: Field) => Bounds} */
function outerBounds(form, { low, high }) {
  return {
    low: low.name ? outerBounds(form, fieldNamed(form, low.name)).low : low.number,
    high: high.name ? outerBounds(form, fieldNamed(form, high.name)).high : high.number,
  };
}

/** @type {(form: Form, board: Board, count: string) => number} */
const fewestEntries = (form, board, count) => termValue(form, board, fieldNamed(form, count).low);

/** @type {(bounds: Bounds, number: number) => boolean} */
const within = ({ low, high }, number) => low <= number && number <= high;

/** @type {(bounds: Bounds) => number} */
const plainest = ({ low, high }) => clamp(0, low, high);

/** The value that the points of a line stand on, or null. @type {(line: Line) => number | null} */
const groundOf = line => (line.on ? plainest(line.on[0]) : null);

/** @type {(form: Form) => number} */
const blankValue = form => (form.grid ? plainest(form.grid.spans[0]) : 0);

/** The values that a board has exactly once. @type {(form: Form) => number[]} */
function uniqueValues(form) {
  /** @param {Term} term */
  const isOne = term => !term.name && term.number === 1;
  return (form.grid?.spans ?? []).filter(span => span.low === span.high && isOne(span.least) && isOne(span.most)).map(span => span.low);
}

/** The values that a board has a fixed number of times, more than once. Such cells are one thing. @type {(form: Form) => number[]} */
function groupValues(form) {
  /** @param {Span} span */
  const isFixed = ({ least, most }) => !least.name && !most.name && least.number === most.number;
  return (form.grid?.spans ?? []).filter(span => span.low === span.high && isFixed(span) && span.least.number > 1).map(span => span.low);
}

/** @type {(board: Board, value: number) => number[]} */
const cellsWith = (board, value) => (board.cells ?? []).flatMap((other, cell) => (other === value ? [cell] : []));

/** @type {(form: Form, field: Field) => Code[] | undefined} */
const codesOf = (form, field) => form.hints.codes?.[field.name];

/** What the form demands of a cell, or null. @type {(form: Form, size: Size, cell: number) => number | null} */
function fixedValue({ grid }, size, cell) {
  if (!grid) return null;
  if (grid.first !== null && cell === 0) return grid.first;
  if (grid.last !== null && cell === cellCount(size) - 1) return grid.last;
  const row = Math.floor(cell / size.cols) % size.rows;
  const col = cell % size.cols;
  const onBorder = row === 0 || col === 0 || row === size.rows - 1 || col === size.cols - 1;
  return onBorder ? grid.border : null;
}
