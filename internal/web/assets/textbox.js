// The input as text, and what is wrong with it.

/**
 * Introduces the fault of a drawing. It has no column, which would be taken for one of the board.
 * @type {(line: number) => Words} the first line stands for the board as a whole
 */
const brokenRuleAt = line => (line > 1
  ? words(`Line ${line} of the input breaks a rule: `, `입력의 ${line}번째 줄이 조건에 어긋납니다: `)
  : words('This breaks a rule: ', '조건에 어긋납니다: '));

class TextBox {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** The input that the box stands for. The box itself changes line ends. */
    this.shown = '';
    /** @type {object} a run of typing is one step for Undo, and a paste is one of its own */
    this.gesture = {};

    const area = named(el('textarea', { id: 'input', rows: '7', spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' }),
      words('Paste a judge input here', '채점 입력을 여기에 붙여 넣으세요'));
    this.area = area;
    area.onfocus = () => { this.gesture = {}; };
    area.onbeforeinput = () => {
      if (area.selectionStart !== area.selectionEnd) this.gesture = {};
    };
    area.oninput = event => {
      const isPaste = event instanceof InputEvent && /Paste|Drop/.test(event.inputType);
      this.shown = area.value;
      session.type(area.value, isPaste ? undefined : this.gesture);
    };
    this.error = el('div', { id: 'error', class: 'alert stack tight', role: 'alert', hidden: '' });
    this.element = el('div', { class: 'stack tight' },
      el('div', { class: 'row heading' }, el('h3', {}, words('Input: paste or type', '입력: 붙여 넣거나 직접 쓰세요')), copyButton(() => session.draft.input)),
      area);
  }

  show() {
    const { input } = this.session.draft;
    if (input !== this.shown) this.area.value = input;
    this.shown = input;
  }

  /** @param {Refusal} [refusal] */
  showRefusal(refusal) {
    this.error.hidden = !refusal;
    this.area.ariaInvalid = String(Boolean(refusal?.line));
    if (!refusal) return;
    const { session } = this;
    const { error, line = 0, column = 1 } = refusal;
    const place = line > 0 && (session.draft.unread ? words(`Line ${line}, column ${column}: `, `줄 ${line}, 글자 ${column}: `) : brokenRuleAt(line));
    this.error.replaceChildren(el('p', {}, place, error));
    if (line > 0 && session.draft.unread) this.error.append(this.excerpt(line, column));
    if (refusal.unanswered) {
      this.error.append(button('retry', words('Try again', '다시 시도'), () => session.refresh()));
    } else if (session.draft.unread && session.board) {
      this.error.append(button('revert', words('Back to the board that is shown', '보이는 격자로 되돌리기'),
        () => session.draw(session.draft.boards, session.draft.case)));
    }
  }

  /** @type {(line: number, column: number) => HTMLElement} both from 1 */
  excerpt(line, column) {
    const letters = [...this.area.value.split('\n', line)[line - 1] ?? ''];
    return el('pre', {},
      letters.slice(Math.max(column - 25, 0), column - 1).join(''),
      el('mark', {}, letters[column - 1] ?? ' '),
      letters.slice(column, column + 15).join(''));
  }
}
