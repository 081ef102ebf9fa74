// The twin of form.Write. With it the text is right even when the server is gone.

/** @type {(form: Form, boards: Board[]) => string} */
function writeInput(form, boards) {
  if (form.arguments) return writeCall(form, boards[0]);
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

/** @type {(form: Form, board: Board) => string} a function's arguments, each a JSON value on a line */
function writeCall(form, board) {
  return (form.arguments ?? []).flatMap(name => form.lines.filter(line => line.argument === name))
    .map(line => `${line.isGrid && form.grid ? gridArgument(form.grid, board, line) : fieldsArgument(form, board, line)}\n`).join('');
}

/** @type {(items: string[]) => string} */
const bracketed = items => `[${items.join(',')}]`;

/** @type {(grid: Grid, board: Board, line: Line) => string} */
function gridArgument(grid, board, line) {
  const spell = (/** @type {string} */ cell) => (grid.letters || line.quoted ? JSON.stringify(cell) : cell);
  const rows = writeGrid(grid, board).map(row => (grid.spaced ? bracketed(row.split(' ').map(spell)) : JSON.stringify(row)));
  if (!line.layers.name && line.layers.number === 1) return bracketed(rows);
  return bracketed(Array.from({ length: board.layers }, (_, layer) => bracketed(rows.slice(layer * board.rows, (layer + 1) * board.rows))));
}

/** @type {(form: Form, board: Board, line: Line) => string} */
function fieldsArgument(form, board, line) {
  const fields = fieldsOf([line]);
  const entries = Array.from({ length: entryCount(board, line) }, (_, entry) => fields.map(field => spellField(form, board, field, entry)));
  if (line.packed) return JSON.stringify(entries.join(''));
  const values = entries.map(spelt => {
    if (line.quoted) return JSON.stringify(spelt.join(' '));
    const words = spelt.flatMap((text, i) => (holdsText(fields[i]) ? [JSON.stringify(text)] : text.split(' ')));
    return words.length === 1 ? words[0] : bracketed(words);
  });
  return line.isList ? bracketed(values) : values[0];
}

/** @type {(field: Field) => boolean} a choice among digits is a number */
const holdsText = field => field.kind === 'letter' && /\D/.test(field.letters);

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
  return spellValue(field, fieldValue(form, board, field, entry));
}

/** @type {(field: Field, value: Whole) => string} */
const spellValue = (field, value) => (field.kind === 'letter' ? String.fromCharCode(Number(value)) : String(value));
