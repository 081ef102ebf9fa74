// The twin of form.Write. With it the text is right even when the server is gone.

/** @type {(form: Form, boards: Board[]) => string} */
function writeInput(form, boards) {
  const lines = boards.flatMap(board => form.lines.flatMap(line => writeLine(form, board, line)));
  if (form.cases?.end) lines.push(form.cases.end);
  else if (form.cases) lines.unshift(String(boards.length));
  return `${lines.join('\n')}\n`;
}

/** @type {(form: Form, board: Board, line: Line) => string[]} the lines of the input that a line of the form takes */
function writeLine(form, board, line) {
  if (line.isGrid && form.grid) return writeGrid(form.grid, board);
  const entries = Array.from({ length: entryCount(board, line) },
    (_, entry) => fieldsOf([line]).map(field => spellField(form, board, field, entry)).join(' '));
  return line.across.name ? [entries.join(' ')] : entries;
}

/** @type {(grid: Grid, board: Board) => string[]} */
function writeGrid(grid, { layers, rows, cols, cells }) {
  return Array.from({ length: layers * rows },
    (_, row) => (cells ?? []).slice(row * cols, (row + 1) * cols).map(value => spellCell(grid, value)).join(grid.spaced ? ' ' : ''));
}

/** @type {(grid: Grid, value: number) => string} */
const spellCell = (grid, value) => (grid.letters ? String.fromCharCode(value) : String(value));

/** @type {(field: Field) => (keyof Point)[]} a point's two words, in the input's order */
const axesOf = field => (field.colFirst ? ['col', 'row'] : ['row', 'col']);

/** @type {(form: Form, board: Board, field: Field, entry: number) => string} */
function spellField(form, board, field, entry) {
  if (field.kind === 'point') return axesOf(field).map(axis => pointsOf(board, field)[entry][axis] + field.base).join(' ');
  const value = fieldValue(form, board, field, entry);
  return field.kind === 'letter' ? String.fromCharCode(Number(value)) : String(value);
}
