// One table of a program's own, drawn as a board.

// Of a larger table, the part around the cell that matters is drawn.
const MOST_TABLE_SIDE = 32;
const MOST_TABLE_LAYERS = 12;

/** @type {Record<string, [number, number]>} */
const CELL_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Spells a cell as the program would. @type {(table: OwnTable, cell: Index) => string} */
const cellName = (table, cell) => `${table.name}[${cell.slice(0, table.depth).join(table.isKeyed ? ', ' : '][')}]`;

/** @type {(a: Index, b?: Index) => boolean} */
const sameCell = (a, b) => b !== undefined && a.every((number, axis) => number === b[axis]);

/** A number that is huge stands for "not reached", and would use up the scale. @param {string} value */
const isOnScale = value => /^-?\d{1,6}$/.test(value);

/** Keeps a cell narrow. Its title has all of the value. @param {string} value */
function shortValue(value) {
  if (/^-?\d{8,}$/.test(value)) return Number(value).toExponential(0).replace('+', '');
  const letters = [...JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll('\\\\', '\\')];
  return letters.length > 12 ? `${letters.slice(0, 11).join('')}…` : letters.join('');
}

/** Returns the value that most cells of a table begin with, which is left plain. @param {OwnStep[]} steps */
function commonestAtFirst([first]) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const initialCells = first && !first.index ? first.changes : []; // a step with an index is a write
  for (const [, value] of initialCells) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

class TableView {
  /**
   * @param {OwnTable} table
   * @param {OwnStep[]} steps its own
   * @param {(cell: Index) => void} [onpick] called when a cell is clicked, or reached by the keys
   */
  constructor(table, steps, onpick) {
    this.table = table;
    this.onpick = onpick;
    /** @type {Map<string, string>} */
    this.values = new Map();
    /** @type {Index | undefined} */
    this.picked = undefined;
    /** @type {Index} */
    this.centre = table.low;
    /** @type {[Index, string][]} cells, with a class for each */
    this.marks = [];
    const axes = [0, 1, 2].filter(axis => axis !== table.layerAxis);
    this.rowAxis = axes[0];
    this.colAxis = axes[1];
    this.plain = commonestAtFirst(steps);
    const numbers = steps.flatMap(step => step.changes).map(([, value]) => value).filter(isOnScale).map(Number);
    this.least = numbers.reduce((a, b) => Math.min(a, b), Infinity);
    this.most = numbers.reduce((a, b) => Math.max(a, b), -Infinity);

    this.layers = el('div', { class: 'layers', tabindex: '0', role: 'group', 'aria-label': table.name });
    this.layers.onclick = event => this.click(event);
    this.layers.onkeydown = event => this.press(event);
    this.element = el('figure', { class: 'own-table', 'data-name': table.name }, el('figcaption', {}, el('code', {}, table.name)), this.layers);
  }

  /** @param {OwnStep} step */
  apply(step) {
    for (const [cell, value] of step.changes) this.values.set(cell.join(), value);
  }

  /** @type {(axis: number, most: number) => number[]} the indexes that are drawn */
  along(axis, most) {
    const { low, high } = this.table;
    const first = Math.max(low[axis], Math.min(this.centre[axis] - most / 2, high[axis] - most));
    return Array.from({ length: Math.min(most, high[axis] - first) }, (_, i) => first + i);
  }

  draw() {
    const { table, layers } = this;
    const shown = this.along(table.layerAxis, MOST_TABLE_LAYERS);
    layers.replaceChildren(...shown.map(layer => this.layer(layer)));
    const isPart = table.low.some((low, axis) => table.high[axis] - low > (axis === table.layerAxis ? MOST_TABLE_LAYERS : MOST_TABLE_SIDE));
    if (isPart) layers.append(el('p', { class: 'faint' }, words('Only part of this array is shown.', '배열의 일부만 표시합니다.')));
    const inView = layers.querySelector(layers.matches(':focus') ? '.picked' : '.written, .departs');
    if (inView) scrollInside(layers, inView);
  }

  /** @param {number} layer */
  layer(layer) {
    const { table, rowAxis, colAxis } = this;
    const cols = this.along(colAxis, MOST_TABLE_SIDE);
    /** @type {(row: number, col: number) => HTMLElement} */
    const cellAt = (row, col) => {
      /** @type {Index} */
      const cell = [layer, layer, layer];
      cell[rowAxis] = row;
      cell[colAxis] = col;
      return this.cell(cell);
    };
    const name = [0, 1, 2].map(axis => (axis === table.layerAxis ? `[${layer}]` : '[]')).join('');
    return el('table', {},
      table.depth === 3 && el('caption', {}, name),
      el('tr', {}, el('th'), ...cols.map(col => el('th', { scope: 'col' }, String(col)))),
      ...this.along(rowAxis, MOST_TABLE_SIDE).map(row => el('tr', {}, el('th', { scope: 'row' }, String(row)), ...cols.map(col => cellAt(row, col)))));
  }

  /** @param {Index} cell */
  cell(cell) {
    const value = this.values.get(cell.join()) ?? '';
    const element = el('td', { 'data-cell': cell.join(), title: `${cellName(this.table, cell)} = ${value}` }, shortValue(value));
    if (value !== '' && value !== this.plain) element.classList.add('filled');
    if (value !== this.plain && isOnScale(value)) {
      const share = (Number(value) - this.least) / Math.max(this.most - this.least, 1);
      element.style.background = `color-mix(in srgb, var(--most) ${Math.round(20 + 65 * share)}%, var(--least))`;
    }
    for (const [marked, name] of this.marks) {
      if (sameCell(cell, marked)) element.classList.add(name);
    }
    element.classList.toggle('picked', sameCell(cell, this.picked));
    return element;
  }

  /** @param {MouseEvent} event */
  click(event) {
    const cell = /** @type {Element} */ (event.target).closest('td')?.dataset.cell;
    if (cell) this.onpick?.(/** @type {Index} */ (cell.split(',').map(Number)));
  }

  /** Enter picks a cell, the arrows then go from cell to cell, and on from a layer's last row to the next layer. @param {KeyboardEvent} event */
  press(event) {
    const { table: { low, high, layerAxis }, picked, rowAxis, colAxis } = this;
    const move = picked && CELL_KEYS[event.key];
    if (!this.onpick || !(move || event.key === 'Enter')) return;
    event.preventDefault();
    /** @type {Index} */
    const cell = [...(picked ?? this.centre)];
    if (move) {
      cell[rowAxis] += move[0];
      cell[colAxis] += move[1];
      const leavesLayer = cell[rowAxis] < low[rowAxis] || cell[rowAxis] >= high[rowAxis];
      const next = cell[layerAxis] + move[0];
      if (leavesLayer && next >= low[layerAxis] && next < high[layerAxis]) {
        cell[layerAxis] = next;
        cell[rowAxis] = move[0] > 0 ? low[rowAxis] : high[rowAxis] - 1;
      }
    }
    this.onpick(/** @type {Index} */ (cell.map((number, axis) => clamp(number, low[axis], high[axis] - 1))));
  }
}

/**
 * Brings a part of a box into view, and leaves the page where it is.
 * @type {(box: HTMLElement, part: Element) => void}
 */
function scrollInside(box, part) {
  const outer = box.getBoundingClientRect();
  const inner = part.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
  const margin = 50; // for the numbers of lines or rows
  const left = outer.left + margin;
  if (inner.left < left) box.scrollLeft -= left - inner.left;
  else if (inner.right > outer.right) box.scrollLeft += Math.min(inner.right - outer.right + 8, inner.left - left);
}
