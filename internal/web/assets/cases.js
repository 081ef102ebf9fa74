// Chooses, adds and removes the cases of an input.

class CasesPanel {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.menu = menu('case', words('Case', '케이스'), value => session.view({ case: Number(value) }));
    this.add = glyphButton('add-case', PLUS, words('Add a case', '케이스 추가'), () => this.addCase());
    this.add.append(spoken(el('span'), words('Add', '추가')));
    this.remove = glyphButton('remove-case', CROSS, words('Remove this case', '이 케이스 지우기'), () => this.removeCase());
    this.remove.append(spoken(el('span'), words('Remove', '삭제')));
    this.element = el('div', { class: 'row' }, this.menu, this.add, this.remove);
  }

  addCase() {
    const { offer, draft, board } = this.session;
    if (board) this.session.drawCase(blankBoard(offer.form, board), draft.boards.length);
  }

  removeCase() {
    const { draft } = this.session;
    const others = draft.boards.filter((_, i) => i !== draft.case);
    this.session.draw(others, Math.min(draft.case, others.length - 1));
  }

  show() {
    const { offer, draft } = this.session;
    const { cases } = offer.form;
    const total = draft.boards.length;
    this.element.hidden = !cases || total === 0;
    if (!cases) return;
    // Filling the menu would close it, so that is done only when it has to be.
    if (this.menu.length !== total) fillMenu(this.menu, numbered(total, n => words(`Case ${n} of ${total}`, `케이스 ${n}/${total}`)));
    this.menu.value = String(draft.case);
    this.add.disabled = total >= cases.most;
    this.remove.disabled = total <= 1;
  }
}
