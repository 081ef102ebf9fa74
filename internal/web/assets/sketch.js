// A copy of a board that is being edited. It keeps to what the form says where it
// can; whether the result is legal is for the server to say.

/** @typedef {{ line: Line, field: Field, entry: number, cell: number }} Pin a point of the input, and the cell that it is on or NONE */

/** @type {(form: Form, board: Board) => Pin[]} */
function pinsOf(form, board) {
  return form.lines.flatMap(line => pointFieldsOf(line).flatMap(field =>
    pointsOf(board, field).map((point, entry) => ({ line, field, entry, cell: cellAt(board, point) }))));
}

const NO_ROOM = words('The board has no room for that. Make it larger, or remove something first.',
  '격자에 놓을 자리가 없습니다. 격자를 키우거나 다른 것을 먼저 지우세요.');

class Sketch {
  /**
   * @param {Form} form
   * @param {Board} board
   */
  constructor(form, board) {
    this.form = form;
    this.uniques = uniqueValues(form);
    this.groups = groupValues(form);
    this.board = { ...board, cells: board.cells?.slice() ?? null, numbers: { ...board.numbers }, points: { ...board.points } };
  }

  /** It is empty if the input spells no cells. */
  get cells() { return this.board.cells ?? []; }

  get pins() { return pinsOf(this.form, this.board); }

  /** @param {number} cell */
  isFixed(cell) { return fixedValue(this.form, this.board, cell) !== null; }

  /** @param {number} cell */
  holdsUnique(cell) { return this.uniques.includes(this.cells[cell]); }

  /** Whether the cell has something that a board cannot do without. @param {number} cell */
  holdsNeeded(cell) { return this.holdsUnique(cell) || this.groups.includes(this.cells[cell]); }

  /** @type {(field: Field, entry: number, value: Whole) => void} */
  setNumber(field, entry, value) {
    const values = [...numbersOf(this.board, field)];
    values[entry] = value;
    this.board.numbers[field.name] = values;
  }

  /** @type {(field: Field, entry: number, point: Point) => void} */
  setPoint(field, entry, point) {
    const points = [...pointsOf(this.board, field)];
    points[entry] = point;
    this.board.points[field.name] = points;
  }

  /** @type {(cell: number, value: number) => Words | undefined} why a cell cannot get a value */
  whyNot(cell, value) {
    if (this.cells[cell] === value) return undefined;
    if (this.isFixed(cell)) return words('This cell is set by the puzzle, and cannot be changed.', '이 칸은 문제에서 정해져 있어 바꿀 수 없습니다.');
    if (this.holdsNeeded(cell)) {
      return words('What is on this cell cannot be erased. Drag it to another cell first.', '이 칸에 있는 것은 지울 수 없습니다. 먼저 끌어서 다른 칸으로 옮기세요.');
    }
    if (this.pins.some(pin => pin.cell === cell && pin.line.on !== null && groundOf(pin.line) !== value)) {
      return words('Something stands on this cell. Move or remove it first.', '이 칸에 놓인 것을 먼저 옮기거나 지우세요.');
    }
    return undefined;
  }

  /** @type {(cell: number, value: number) => Words | undefined} why not, if it does nothing */
  paint(cell, value) {
    if (!this.form.grid) return undefined;
    const old = this.uniques.includes(value) ? this.cells.indexOf(value) : NONE;
    const swaps = old !== NONE && this.holdsUnique(cell) && !this.isFixed(cell);
    const refusal = swaps ? undefined : this.whyNot(cell, value);
    if (refusal) return refusal;
    if (old !== NONE) this.cells[old] = swaps ? this.cells[cell] : blankValue(this.form);
    this.cells[cell] = value;
    return undefined;
  }

  /**
   * Puts all cells of a value at these places, moved together as far as it takes to be on the board.
   * @type {(value: number, places: Point[]) => Words | undefined} why not, if it does nothing
   */
  placeGroup(value, places) {
    /** @type {(lines: number[], count: number) => number} */
    const inwards = (lines, count) => clamp(0, -Math.min(...lines), count - 1 - Math.max(...lines));
    const down = inwards(places.map(place => place.row), heightOf(this.board));
    const across = inwards(places.map(place => place.col), this.board.cols);
    const cells = places.map(({ row, col }) => cellAt(this.board, { row: row + down, col: col + across }));
    if (cells.includes(NONE)) return NO_ROOM;
    const refusal = cells.map(cell => this.whyNot(cell, value)).find(Boolean);
    if (refusal) return refusal;
    for (const cell of cellsWith(this.board, value)) this.cells[cell] = blankValue(this.form);
    for (const cell of cells) this.cells[cell] = value;
    return undefined;
  }

  /**
   * Puts a point on a cell, which becomes what the point has to stand on.
   * @type {(pin: Pin) => Words | undefined}
   */
  place({ line, field, entry, cell }) {
    const ground = groundOf(line);
    const refusal = ground === null ? undefined : this.paint(cell, ground);
    if (!refusal) this.setPoint(field, entry, placeOf(this.board, cell));
    return refusal;
  }

  /**
   * Returns the nearest cell that nothing has a claim to, blank if one is. If there is none it returns NONE.
   * @param {Point} wanted
   * @param {Pin[]} pins the points whose cells are taken
   */
  freeCellNear(wanted, pins = this.pins) {
    const starters = (this.form.hints.starters ?? []).map(starter => cellAt(this.board, starter.at));
    const pinned = new Set([...pins.map(pin => pin.cell), ...starters]);
    const cells = shownCells(this.form, this.board);
    const blank = blankValue(this.form);
    const size = cellCount(this.board);
    let best = { cell: NONE, cost: Infinity };
    for (let cell = 0; cell < size; cell++) {
      const cost = stepsBetween(wanted, placeOf(this.board, cell)) + ((cells[cell] ?? blank) === blank ? 0 : 2 * size);
      if (cost < best.cost && !pinned.has(cell) && !this.isFixed(cell) && !this.holdsNeeded(cell)) best = { cell, cost };
    }
    return best.cell;
  }

  /** Returns the points whose cells a point may not share. @type {(field: Field, entry: number) => Pin[]} */
  rivalsOf(field, entry) {
    return this.pins.filter(pin => (pin.field === field ? field.key !== null : pin.entry === entry && field.apart?.includes(pin.field.name)));
  }

  /**
   * Puts a point on a cell of its own, or else on one that it may share. A rectangle becomes one cell.
   * @type {(line: Line, field: Field, entry: number, wanted: Point) => Words | undefined} why it is on neither, but at the top left
   */
  placeNear(line, field, entry, wanted) {
    if (field.name === this.form.hints.rectangles?.last) {
      this.setPoint(field, entry, rectanglesOf(this.form, this.board)[entry].first);
      return undefined;
    }
    let cell = this.freeCellNear(wanted);
    if (cell === NONE) cell = this.freeCellNear(wanted, this.rivalsOf(field, entry));
    if (cell !== NONE) return this.place({ line, field, entry, cell });
    this.setPoint(field, entry, { row: 0, col: 0 });
    return NO_ROOM;
  }

  get middle() { return { row: Math.floor(this.board.rows / 2), col: Math.floor(this.board.cols / 2) }; }

  /** The number that a new entry starts with. @type {(field: Field, entry: number) => number} */
  freshNumber(field, entry) {
    if (field.kind === 'letter') return field.letters.charCodeAt(0);
    const { form, board } = this;
    const low = termValue(form, board, field.low, entry);
    const high = termValue(form, board, field.high, entry);
    if (!field.key) return plainest({ low, high });
    const earlier = numbersOf(board, field).map(Number);
    if (field.rising && entry > 0) return earlier[entry - 1] + 1;
    const taken = new Set(earlier);
    let number = low;
    while (taken.has(number)) number++;
    return number;
  }

  /**
   * Adds an entry to the lists that a field counts. On a board without room it does so too, but says why that is wrong.
   * @type {(count: string, chosen?: Map<Field, number>) => Words | undefined} with the cells of some of its points
   */
  addEntry(count, chosen = new Map()) {
    const lines = countedBy(this.form, count);
    const entry = entryCount(this.board, lines[0]);
    const refusals = [];
    for (const line of lines) {
      for (const field of fieldsOf([line])) {
        const cell = chosen.get(field);
        if (cell !== undefined) refusals.push(this.place({ line, field, entry, cell }));
        else if (field.kind === 'point') refusals.push(this.placeNear(line, field, entry, this.middle));
        else this.setNumber(field, entry, this.freshNumber(field, entry));
      }
    }
    return refusals.find(Boolean);
  }

  /** @type {(count: string, keeps: (entry: number) => boolean) => void} */
  keepEntries(count, keeps) {
    const { board } = this;
    for (const field of fieldsOf(countedBy(this.form, count))) {
      if (field.kind === 'point') board.points[field.name] = pointsOf(board, field).filter((_, entry) => keeps(entry));
      else board.numbers[field.name] = numbersOf(board, field).filter((_, entry) => keeps(entry));
    }
  }

  /** @type {(count: string, entry: number) => Words | undefined} why not, if it does nothing */
  removeEntry(count, entry) {
    const { form, board } = this;
    const fewest = fewestEntries(form, board, count);
    if (entryCount(board, countedBy(form, count)[0]) <= fewest) {
      return words(`The list needs at least ${fewest}. Add another before you remove this one.`,
        `목록에는 항목이 ${fewest}개 이상 있어야 합니다. 먼저 새 항목을 추가한 뒤에 지우세요.`);
    }
    this.keepEntries(count, other => other !== entry);
    return undefined;
  }
}
