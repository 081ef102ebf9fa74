// The page of serve: the controls around a Session. Those for a board all follow from its form.

class Editor {
  /** @param {Offer[]} offers */
  constructor(offers) {
    const session = new Session(offers, { edited: () => this.showEdit(), answered: reply => this.showReply(reply) });
    this.session = session;
    this.keeper = new Keeper(session, name => this.picker.search(name));
    this.cases = new CasesPanel(session);
    this.text = new TextBox(session);
    this.result = new ResultPanel(session, mistake => this.expose(mistake));
    /** @type {Offer | undefined} the puzzle whose controls are shown */
    this.offer = undefined;
    /** @type {Control[]} */
    this.controls = [];
    /** @type {Desk} */
    this.desk = { edit: (change, gesture) => this.editBoard(change, gesture), refuse: why => say(this.notice, why) };

    this.picker = new Picker(offers, name => session.choosePuzzle(name));
    this.undo = glyphButton('undo', 'M9 4v4h5a6 6 0 010 12H8v-2.4h6a3.6 3.6 0 000-7.2H9V14L3 9z',
      words('Undo (Ctrl+Z)', '실행 취소 (Ctrl+Z)'), () => session.undo());
    this.redo = glyphButton('redo', 'M15 4v4h-5a6 6 0 000 12h6v-2.4h-6a3.6 3.6 0 010-7.2h5V14l6-5z',
      words('Redo (Ctrl+Y)', '다시 실행 (Ctrl+Y)'), () => session.redo());
    this.samples = menu('sample', words('Load a sample', '예제 불러오기'), value => this.loadSample(Number(value)));
    this.shapes = menu('shape', words('Generate a board', '격자 생성'), shape => this.generate(shape));
    this.blank = button('blank', words('Blank board', '빈 격자'), () => this.clear());
    this.story = el('p', { class: 'faint' });
    this.bench = el('div', { class: 'stack' });
    this.notice = el('p', { id: 'notice', class: 'alert', role: 'alert', hidden: '' });
    this.invalid = el('p', { id: 'invalid', class: 'warning', role: 'status', hidden: '' });
  }

  /** @param {HTMLElement} main */
  open(main) {
    main.append(
      el('section', { class: 'card column' },
        el('div', { class: 'row' }, this.picker.menu, this.picker.field, this.undo, this.redo),
        this.picker.matches,
        el('details', {}, el('summary', { class: 'faint' }, words('Rules', '규칙')), this.story),
        el('div', { class: 'row starts' }, this.samples, this.shapes, this.blank),
        this.cases.element,
        this.bench,
        this.invalid,
        this.text.element,
        el('div', { class: 'alerts stack tight' }, this.notice, this.text.error),
        this.keeper.warning),
      this.result.element);
    addEventListener('keydown', event => this.press(event));
    this.keeper.restore();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const hasOwnUndo = event.target === this.text.area || event.target === this.picker.field;
    if (!(event.ctrlKey || event.metaKey) || hasOwnUndo || !['KeyZ', 'KeyY'].includes(event.code)) return;
    event.preventDefault();
    if (event.target instanceof HTMLInputElement) event.target.blur(); // a field in use would not follow
    if (event.code === 'KeyY' || event.shiftKey) this.session.redo();
    else this.session.undo();
  }

  /** @type {Desk['edit']} */
  editBoard(change, gesture) {
    const { board, draft } = this.session;
    if (!board) return;
    const outcome = change(board);
    if ('rows' in outcome) this.session.drawCase(outcome, draft.case, gesture);
    else say(this.notice, outcome);
  }

  /** @param {number} index */
  loadSample(index) {
    const { input, boards } = this.session.offer.samples[index];
    this.session.edit({ input, boards, unread: false, case: 0 });
  }

  /** Where an empty board would break a rule, the server finds the plainest that keeps it. */
  async clear() {
    const { session } = this;
    const { offer, board, draft, version } = session;
    let blank = blankBoard(offer.form, board ?? openingDraft(offer).boards[0]);
    if (offer.guarded) {
      this.result.element.ariaBusy = 'true';
      const input = writeInput(offer.form, [blank]);
      await this.askForBoards({ plainest: true, input }, ([plainest]) => { blank = plainest; });
    }
    if (version === session.version) session.drawCase(blank, draft.case);
  }

  /**
   * Asks for boards of the present size. They are dropped if the puzzle changes meanwhile.
   * @type {(wish: object, use: (boards: Board[]) => void) => Promise<Words | undefined>} why there are none
   */
  async askForBoards(wish, use) {
    const { offer, board } = this.session;
    const size = { layers: board?.layers, rows: board?.rows, cols: board?.cols };
    /** @type {Example | Refusal} */
    const reply = await ask('generate', { puzzle: offer.name, seed: Math.floor(Math.random() * 1e9), ...size, ...wish });
    if ('error' in reply) return reply.error;
    if (offer === this.session.offer) use(reply.boards);
    return undefined;
  }

  /** Replaces only the case that is shown. @param {string} shape */
  async generate(shape) {
    const index = this.session.draft.case;
    this.shapes.value = '';
    say(this.notice, await this.askForBoards({ shape }, ([board]) => this.session.drawCase(board, index)));
  }

  /** Where an input has cases, the new ones join the others. @param {string} mistake */
  expose(mistake) {
    const { session } = this;
    return this.askForBoards({ mistake }, boards => {
      const kept = session.offer.form.cases ? session.draft.boards : [];
      session.draw([...kept, ...boards], kept.length);
      session.refresh({ seekCase: true });
    });
  }

  /** @param {Offer} offer */
  showOffer(offer) {
    const { form } = offer;
    const hasArea = form.rows.name !== '' || form.rows.number > 0;
    this.offer = offer;
    spoken(this.story, offer.story);
    fillMenu(this.samples, [{ id: '', label: words('Sample…', '예제…') }, ...numbered(offer.samples.length, n => words(`Sample ${n}`, `예제 ${n}`))]);
    fillMenu(this.shapes, [{ id: '', label: words('Generate…', '생성…') }, ...offer.shapes]);
    this.blank.replaceChildren(spoken(el('span'), hasArea ? words('Blank board', '빈 격자') : words('Clear', '비우기')));
    this.controls = [fieldsPanel(offer, this.desk), ...countsOf(form).map(count => new ListPanel(offer, count, this.desk))];
    if (hasArea) this.controls.unshift(new Easel(offer, this.desk));
    this.bench.replaceChildren(...this.controls.map(control => control.element));
    this.text.showRefusal();
    say(this.invalid);
    this.result.showOffer(offer);
  }

  showDraft() {
    const { offer, draft, board, history: steps } = this.session;
    if (offer !== this.offer) this.showOffer(offer);
    this.undo.disabled = steps.past.length === 0;
    this.redo.disabled = steps.future.length === 0;
    this.picker.menu.value = offer.name;
    this.result.mistakes.value = draft.mistake;
    this.cases.show();
    this.text.show();
    this.bench.hidden = !board;
    if (board) this.controls.forEach(control => control.show(board));
    this.keeper.saveSoon();
  }

  showEdit() {
    this.showDraft();
    this.samples.value = '';
    say(this.notice);
    this.result.element.ariaBusy = 'true';
  }

  /** @param {Reply | Refusal} reply */
  showReply(reply) {
    this.showDraft();
    this.result.element.ariaBusy = 'false';
    if ('error' in reply) {
      this.text.showRefusal(reply);
      say(this.invalid);
      this.result.showNoAnswer();
    } else {
      this.text.showRefusal();
      const why = reply.invalid;
      say(this.invalid, why && words(`This is not a valid test input: ${why.en}.`, `테스트 입력으로는 쓸 수 없습니다. ${why.ko}.`));
      this.result.show(reply);
    }
  }
}
