// A table of the entries that one field counts.

const ROWS_AT_ONCE = 100;

class ListPanel {
  /**
   * @param {Offer} offer
   * @param {string} count
   * @param {Desk} desk
   */
  constructor(offer, count, desk) {
    this.offer = offer;
    this.count = count;
    this.desk = desk;
    this.lines = countedBy(offer.form, count);
    /** @type {Control[]} a row stays while it has an entry, and so keeps the focus */
    this.rows = [];
    this.mostRows = ROWS_AT_ONCE;
    /** @type {Board | undefined} */
    this.board = undefined;

    this.total = el('span');
    this.body = el('tbody');
    this.more = button(`more-${count}`, words('Show more', '더 보기'), () => this.showUpTo(this.mostRows + ROWS_AT_ONCE));
    const headings = fieldsOf(this.lines).map(field => el('th', { scope: 'col' }, this.headingOf(field)));
    this.table = el('div', { class: 'entries' }, el('table', {}, el('thead', {}, el('tr', {}, el('td'), ...headings, el('td'))), this.body), this.more);
    const add = button(`add-${count}`, glyph(PLUS), () => this.add());
    add.append(spoken(el('span'), words('Add', '추가')));
    this.element = el('div', { class: 'list stack tight', id: `list-${count}` },
      el('div', { class: 'row heading' }, el('h3', {}, offer.labels[count], ': ', this.total), add),
      this.table);
  }

  /** @param {Field} field */
  headingOf(field) {
    const label = this.offer.labels[field.name];
    if (field.kind !== 'point' || this.offer.form.hints.numbering.en) return label;
    const order = field.colFirst ? words('col, row', '열, 행') : words('row, col', '행, 열');
    const base = field.base === 1 ? words('') : words(`; from ${field.base}`, `; ${field.base}부터`);
    return inBoth(lang => `${label[lang]} (${order[lang]}${base[lang]})`);
  }

  add() {
    this.desk.edit(board => edited(this.offer.form, board, sketch => sketch.addEntry(this.count)));
    this.table.scrollTop = this.table.scrollHeight;
  }

  /** @param {number} rows */
  showUpTo(rows) {
    this.mostRows = rows;
    if (this.board) this.show(this.board);
  }

  /** @type {(entry: number) => Control} */
  newRow(entry) {
    const { offer, count, desk } = this;
    const controls = fieldsOf(this.lines).map(field => fieldControl(offer, field, entry, desk));
    const remove = glyphButton(`remove-${count}`, CROSS, words(`Remove number ${entry + 1}`, `${entry + 1}번 지우기`),
      () => desk.edit(board => edited(offer.form, board, sketch => sketch.removeEntry(count, entry))));
    return {
      element: el('tr', {}, el('th', { scope: 'row' }, String(entry + 1)), ...controls.map(control => el('td', {}, control.element)), el('td', {}, remove)),
      show: board => controls.forEach(control => control.show(board)),
    };
  }

  /** @param {Board} board */
  show(board) {
    this.board = board;
    const entries = entryCount(board, this.lines[0]);
    const shown = Math.min(entries, this.mostRows);
    for (const row of this.rows.splice(shown)) row.element.remove();
    while (this.rows.length < shown) {
      const row = this.newRow(this.rows.length);
      this.rows.push(row);
      this.body.append(row.element);
    }
    for (const row of this.rows) row.show(board);
    this.total.textContent = String(entries);
    this.table.hidden = entries === 0;
    this.more.hidden = shown === entries;
  }
}
