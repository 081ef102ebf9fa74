// The controls for a board's size, and for each number and letter that is not in a list.

/** @type {WeakMap<Board, Board>} what a board was resized from, so that growing it again brings back what was cut */
const uncut = new WeakMap();

/** @type {(offer: Offer, desk: Desk) => Control} */
function fieldsPanel(offer, desk) {
  const { form, labels } = offer;
  const singles = fieldsOf(countedBy(form, '')).filter(field => field.kind === 'number' || field.kind === 'letter');
  const controls = [
    ...sizeControls(offer, desk),
    ...singles.map(field => labelled(labels[field.name], fieldControl(offer, field, 0, desk))),
  ];
  const element = el('div', { class: 'row fields' }, ...controls.map(control => control.element));
  element.hidden = controls.length === 0;
  return { element, show: board => controls.forEach(control => control.show(board)) };
}

/** @type {(label: Words, control: Control) => Control} */
const labelled = (label, { element, show }) => ({ element: el('label', {}, label, element), show });

/** @type {(offer: Offer, desk: Desk) => Control[]} */
function sizeControls(offer, desk) {
  const { form } = offer;
  /** @type {{ sides: (keyof Size)[], label: Words }[]} */
  const flat = isSquare(form)
    ? [{ sides: ['rows', 'cols'], label: words('Side', '한 변') }]
    : [{ sides: ['rows'], label: words('Rows', '행') }, { sides: ['cols'], label: words('Columns', '열') }];
  /** @type {typeof flat} */
  const all = [{ sides: ['layers'], label: words('Layers', '층') }, ...flat];
  return all.filter(({ sides }) => form[sides[0]].name).map(({ sides, label }) => labelled(label, sizeControl(offer, sides, label, desk)));
}

/** @type {(offer: Offer, sides: (keyof Size)[], label: Words, desk: Desk) => Control} */
function sizeControl({ form, maxSide }, sides, label, desk) {
  const [side] = sides;
  const bounds = { low: 1, high: side === 'layers' ? fieldNamed(form, form.layers.name).high.number : maxSide };
  const input = new NumberInput(side, label, (value, gesture) => {
    if (!within(bounds, Number(value))) return outOfBounds(bounds);
    return desk.edit(board => {
      const size = { layers: board.layers, rows: board.rows, cols: board.cols };
      for (const changed of sides) size[changed] = Number(value);
      const whole = uncut.get(board) ?? board;
      const result = resized(form, whole, size);
      uncut.set(result, whole);
      return result;
    }, gesture);
  }, desk.refuse);
  return { element: input.element, show: board => input.show(board[side], bounds) };
}
