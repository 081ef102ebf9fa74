// Controls for one value of a board.

/**
 * @typedef {object} Desk what the editor lends its controls
 * @property {(change: (board: Board) => Outcome, gesture?: object) => void} edit edits of one gesture are undone together
 * @property {(refusal: Words) => void} refuse
 */

/** @typedef {{ element: HTMLElement, show: (board: Board) => void }} Control */

/** @type {(digits: string) => Whole} */
function wholeOf(digits) {
  const whole = BigInt(digits);
  return Number.isSafeInteger(Number(whole)) ? Number(whole) : String(whole);
}

/** Takes a whole number as it is typed. While someone types in it, nothing else writes to it. */
class NumberInput {
  /**
   * @param {string} name
   * @param {Words} label
   * @param {(value: Whole, gesture: object) => Words | undefined | void} take may say why not
   * @param {Desk['refuse']} refuse
   */
  constructor(name, label, take, refuse) {
    this.take = take;
    this.refuse = refuse;
    this.label = label;
    /** The value that the board has. */
    this.value = '';
    /** @type {object | undefined} the typing that is going on */
    this.gesture = undefined;
    /** The value that the board had when that typing began. */
    this.before = '';
    this.element = named(el('input', { type: 'number', name }), label);
    this.element.oninput = () => this.read();
    this.element.onchange = () => {
      if (this.element.value !== this.value) this.read();
      if (this.element.ariaInvalid === 'true' && !this.isWhole) this.complain(words('write a whole number.', '정수를 쓰세요.'));
    };
    this.element.onblur = () => {
      this.gesture = undefined;
      this.show(this.value);
    };
  }

  get isWhole() { return /^-?\d+$/.test(this.element.value); }

  read() {
    if (document.activeElement === this.element && !this.gesture) {
      this.gesture = {};
      this.before = this.value;
    }
    this.element.ariaInvalid = String(!this.isWhole);
    if (!this.isWhole) return; // it may be on its way to a number
    const refusal = this.take(wholeOf(this.element.value), this.gesture ?? {});
    if (refusal) this.complain(refusal);
  }

  /** Also takes back the digits that were taken on the way, such as the 15 of 150. @param {Words} why */
  complain(why) {
    if (this.gesture && this.value !== this.before) this.take(wholeOf(this.before), this.gesture);
    this.element.ariaInvalid = 'true';
    this.refuse(inBoth(lang => `${this.label[lang]}: ${why[lang]}`));
  }

  /** @type {(value: Whole, bounds?: Bounds) => void} with the bounds of the arrows and the width */
  show(value, bounds) {
    const { element } = this;
    this.value = String(value);
    if (bounds) {
      element.min = String(bounds.low);
      element.max = String(bounds.high);
      element.style.setProperty('--digits', String(Math.max(element.min.length, element.max.length)));
    }
    if (this.gesture) return;
    element.ariaInvalid = 'false';
    if (element.value !== this.value) element.value = this.value; // writing would drop a selection
  }
}

/** @type {(bounds: Bounds) => Words} */
const outOfBounds = ({ low, high }) => words(`write a number from ${low} to ${high}.`, `${low} 이상 ${high} 이하의 수를 쓰세요.`);

/**
 * Returns the control of a number, a letter or a point, in one entry of its line.
 * @type {(offer: Offer, field: Field, entry: number, desk: Desk) => Control}
 */
function fieldControl(offer, field, entry, desk) {
  if (field.kind === 'point') return pointControl(offer, field, entry, desk);
  const { form, labels } = offer;
  /** @type {(value: Whole, gesture?: object) => void} */
  const set = (value, gesture) => desk.edit(board => edited(form, board, sketch => sketch.setNumber(field, entry, value)), gesture);
  const choices = choicesOf(form, field);
  if (choices) {
    const element = menu(field.name, labels[field.name], id => set(field.kind === 'letter' ? id.charCodeAt(0) : Number(id)));
    fillMenu(element, choices);
    return { element, show: board => { element.value = spellField(form, board, field, entry); } };
  }
  const input = new NumberInput(field.name, labels[field.name], set, desk.refuse);
  return { element: input.element, show: board => input.show(numbersOf(board, field)[entry], outerBounds(form, field)) };
}

/** Returns a field's values as the input spells them, if it has only a few. @type {(form: Form, field: Field) => Choice[] | undefined} */
function choicesOf(form, field) {
  const codes = codesOf(form, field);
  if (codes) {
    return codes.map(({ value, name }) => {
      const id = spellValue(field, value);
      return { id, label: inBoth(lang => `${id} (${name[lang]})`) };
    });
  }
  return field.kind === 'letter' ? [...field.letters].map(letter => ({ id: letter, label: words(letter) })) : undefined;
}

/** @type {(offer: Offer, field: Field, entry: number, desk: Desk) => Control} */
function pointControl({ form, labels, maxSide }, field, entry, desk) {
  const axisNames = { row: words('row', '행'), col: words('column', '열') };
  const reach = { low: field.base, high: field.base + maxSide - 1 };
  const axes = axesOf(field);
  const inputs = axes.map(axis => {
    const label = inBoth(lang => `${labels[field.name][lang]}, ${axisNames[axis][lang]}`);
    return new NumberInput(`${field.name}-${axis}`, label, (value, gesture) => {
      if (!within(reach, Number(value))) return outOfBounds(reach);
      return desk.edit(board => edited(form, board, sketch =>
        sketch.setPoint(field, entry, { ...pointsOf(board, field)[entry], [axis]: Number(value) - field.base })), gesture);
    }, desk.refuse);
  });
  return {
    element: el('span', { class: 'pair' }, ...inputs.map(input => input.element)),
    show: board => axes.forEach((axis, i) => {
      const lines = axis === 'row' ? board.rows : board.cols;
      inputs[i].show(pointsOf(board, field)[entry][axis] + field.base, { low: field.base, high: field.base + lines - 1 });
    }),
  };
}
