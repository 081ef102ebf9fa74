// The tools that a form yields: its symbols, a brush for its numbers, and its points.

/** @type {(offer: Offer, field: Field) => Thing} */
const kindOf = (offer, field) => /** @type {Thing} */ (offer.look.kinds?.find(kind => kind.field === field.name));

/** @type {(form: Form) => boolean} */
const hasListsOfPoints = form => form.lines.some(line => line.count && pointFieldsOf(line).length > 0);

/** Whether a value's tool moves its cells, and paints no more of them. @type {(form: Form, value: number) => boolean} */
const isMoved = (form, value) => uniqueValues(form).includes(value) || groupValues(form).includes(value);

class Palette {
  /**
   * @param {Offer} offer
   * @param {Desk['refuse']} refuse
   * @param {() => void} chosen is called when someone picks a tool
   */
  constructor(offer, refuse, chosen) {
    const { form, look } = offer;
    this.offer = offer;
    this.chosen = chosen;
    /** @type {{ tool: Tool, element: HTMLElement }[]} */
    this.choices = [];
    this.element = el('div', { class: 'row palette' });

    const hasOnlySinglePoints = !hasListsOfPoints(form) && form.lines.flatMap(pointFieldsOf).length > 0;
    // Runs have symbols that no input has. Without a grid, only the empty cell is of use, to remove entries.
    const spans = form.grid?.spans ?? (hasOnlySinglePoints ? [] : [{ low: 0, high: 0 }]);
    const symbols = (look.symbols ?? []).filter(symbol => spans.some(span => within(span, symbol.value)));
    /** @type {Thing | undefined} the symbol whose click also removes an entry of a list */
    this.eraser = symbols.find(symbol => symbol.value === blankValue(form));
    for (const symbol of symbols) this.addSymbol(symbol);
    const numeric = spans.filter(span => symbols.filter(symbol => within(span, symbol.value)).length <= span.high - span.low);
    if (numeric.length > 0) this.addBrush(numeric, refuse);
    for (const line of form.lines.filter(other => pointFieldsOf(other).length > 0)) this.addPoints(line);

    // The first click should add something, and neither paint what is there already nor move what must be there.
    const tools = this.choices.map(choice => choice.tool);
    this.tool = tools.find(tool => 'line' in tool || !(tool.erases || isMoved(form, tool.value))) ?? tools[0];
    this.showChoice();
  }

  /** @type {(id: string, tool: Tool, picture: HTMLElement, name: Words) => HTMLElement} */
  add(id, tool, picture, name) {
    const element = button(`tool-${id}`, picture, () => this.choose(tool));
    element.append(spoken(el('span'), name));
    this.choices.push({ tool, element });
    this.element.append(element);
    return element;
  }

  /** @param {Thing} symbol */
  addSymbol(symbol) {
    const { grid } = this.offer.form;
    const tool = { value: symbol.value, erases: symbol === this.eraser };
    const element = this.add(symbol.id + (symbol.badge ?? ''), tool, iconOf(symbol), symbol.badge ? words('') : symbol.name);
    if (grid && symbol.drawing) element.append(el('code', {}, spellCell(grid, symbol.value)));
    if (symbol.badge) named(element, inBoth(lang => `${symbol.name[lang]} ${symbol.badge}`));
  }

  /** @type {(spans: Bounds[], refuse: Desk['refuse']) => void} */
  addBrush(spans, refuse) {
    const { form, look } = this.offer;
    const name = [form.hints.cellName, look.numberName].find(text => text.en) ?? words('number', '숫자');
    const bounds = { low: Math.min(...spans.map(span => span.low)), high: Math.max(...spans.map(span => span.high)) };
    const blank = blankValue(form);
    const tool = { value: [blank + 1, ...spans.map(span => span.high)].find(value => spans.some(span => within(span, value))) ?? blank };
    const input = new NumberInput('brush', name, value => {
      if (!within(bounds, Number(value))) return outOfBounds(bounds);
      tool.value = Number(value);
      input.show(value);
      return this.choose(tool);
    }, refuse);
    input.show(tool.value, bounds);
    this.element.append(el('span', { class: 'pair' }, this.add('number', tool, swatch('scale'), name), input.element));
  }

  /** @param {Line} line */
  addPoints(line) {
    const { form, look, labels } = this.offer;
    const cover = look.symbols?.find(symbol => symbol.value === form.hints.rectangles?.cover);
    if (cover && listsRectangles(form, line)) {
      this.add('rectangle', { line }, iconOf(cover), words('rectangle', '직사각형'));
      return;
    }
    const [field] = pointFieldsOf(line);
    const kind = kindOf(this.offer, field);
    this.add(kind.id, { line }, iconOf(kind), labels[field.name]);
  }

  /** @param {Tool} tool */
  choose(tool) {
    this.tool = tool;
    this.showChoice();
    this.chosen();
  }

  showChoice() {
    for (const { tool, element } of this.choices) element.ariaPressed = String(tool === this.tool);
  }

  /**
   * Says how the chosen tool is used.
   * @param {number} clicks how many of a line's points have been chosen
   * @returns {Words}
   */
  hint(clicks) {
    const { tool, eraser, offer } = this;
    if ('value' in tool) return brushHint(offer.form, tool);
    if (listsRectangles(offer.form, tool.line)) {
      return clicks > 0
        ? words('Now choose the cell at the opposite corner.', '이제 맞은편 모서리의 칸을 고르세요.')
        : words('Choose the cells at two opposite corners of a new rectangle.', '새 직사각형에서 마주 보는 두 모서리의 칸을 차례로 고르세요.');
    }
    const name = offer.labels[pointFieldsOf(tool.line)[clicks].name];
    if (clicks > 0) return words(`Now choose a cell: ${name.en}.`, `이제 ${name.ko} 위치를 고르세요.`);
    if (!tool.line.count || !eraser) return words(`Choose a cell: ${name.en}.`, `${name.ko} 위치를 고르세요.`);
    return words(`Choose a cell to add: ${name.en}. To remove one, click it with the “${eraser.name.en}” tool, or press its × below.`,
      `추가할 ${name.ko} 위치를 고르세요. 지우려면 ‘${eraser.name.ko}’ 도구로 누르거나 아래 목록에서 ×를 누르세요.`);
  }
}

/** @type {(form: Form, tool: { value: number, erases?: boolean }) => Words} */
function brushHint(form, { value, erases }) {
  if (erases && form.hints.rectangles) return words('Click a rectangle to remove it.', '직사각형을 누르면 지워집니다.');
  if (erases && hasListsOfPoints(form)) return words('Click something numbered to remove it.', '번호가 붙은 것을 누르면 지워집니다.');
  if (isMoved(form, value)) return words('Click a cell to move it there.', '옮길 칸을 누르세요.');
  return matchMedia('(pointer: coarse)').matches
    ? words('Tap a cell to paint it.', '칸을 눌러서 칠하세요.')
    : words('Click or drag to paint.', '칸을 누르거나 끌어서 칠하세요.');
}
