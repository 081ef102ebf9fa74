// Plays a program's own run: its source, its tables, and the right run beside them.

const ROUND_GLYPHS = {
  backRound: 'M11.5 4l2 2-6 6 6 6-2 2-8-8zM19.5 4l2 2-6 6 6 6-2 2-8-8z',
  nextRound: 'M4.5 4l-2 2 6 6-6 6 2 2 8-8zM12.5 4l-2 2 6 6-6 6 2 2 8-8z',
};
const OWN_STEP_MS = 500;
const MOST_LISTED_WRITES = 40;

class OwnPlayer {
  /**
   * @param {OwnRun} run
   * @param {(step: number) => void} [onstep]
   */
  constructor(run, onstep) {
    this.run = run;
    this.onstep = onstep;
    this.index = NONE;
    this.timer = 0;
    this.speed = 1;
    this.tables = run.tables.map((table, i) => new TableView(table, run.steps.filter(step => step.table === i), cell => this.pick(i, cell)));
    this.lines = run.lines.map(line => el('li', {}, line.slice(0, line.length - line.trimStart().length), el('span', {}, line.trimStart())));
    this.source = named(el('ol', { class: 'source', tabindex: '0' }, ...this.lines), words('Source', '소스 코드'));
    this.says = el('p', { class: 'own-says', 'aria-live': 'polite' });
    this.history = el('div', { class: 'history stack tight', 'aria-live': 'polite' });
    this.count = el('span', { class: 'count' });
    this.slider = named(el('input', { type: 'range', min: '0', max: String(this.last), name: 'own-step' }), words('Step', '단계'));
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    this.toggle = glyphButton('own-play', GLYPHS.play, words('Play or pause (Space)', '재생/일시 정지 (Space)'), () => this.setPlaying(!this.timer));
    this.toggle.className = 'primary';

    // The controls come first, so that they stay where they are as the tables grow.
    this.element = el('div', { class: 'own' },
      el('div', { class: 'own-controls stack tight' }, this.buttons(), el('div', { class: 'row' }, this.slider, this.count), this.says),
      el('div', { class: 'stack tight' }, el('div', { class: 'own-tables' }, ...this.tables.map(view => view.element)), this.legend(), this.history),
      this.source);
    this.element.onkeydown = event => {
      if (event.key === 'Escape') this.pick(NONE);
    };
    giveKeys(this);
    this.pick(NONE);
  }

  get last() { return this.run.steps.length - 1; }

  buttons() {
    const { departure, focus } = this.run;
    const toFocus = departure && button('departure', words('Go to the first difference', '처음 어긋나는 곳으로'), () => this.jump(focus));
    if (toFocus) toFocus.className = 'parting';
    return el('div', { class: 'row centred' },
      glyphButton('own-first', GLYPHS.first, words('Start (Home)', '처음으로 (Home)'), () => this.jump(0)),
      glyphButton('back-round', ROUND_GLYPHS.backRound, words('Back a round ([)', '이전 라운드 ([)'), () => this.jumpRound(-1)),
      glyphButton('own-back', GLYPHS.back, words('Back a write (←)', '이전 단계 (←)'), () => this.jump(this.index - 1)),
      this.toggle,
      glyphButton('own-next', GLYPHS.next, words('Forward a write (→)', '다음 단계 (→)'), () => this.jump(this.index + 1)),
      glyphButton('next-round', ROUND_GLYPHS.nextRound, words('Forward a round (])', '다음 라운드 (])'), () => this.jumpRound(1)),
      glyphButton('own-last', GLYPHS.last, words('End (End)', '끝으로 (End)'), () => this.jump(this.last)),
      toFocus);
  }

  legend() {
    const { departure, steps } = this.run;
    /** @type {(name: string, meaning: Words) => HTMLElement} */
    const entry = (name, meaning) => el('span', {}, el('span', { class: `own-key ${name}` }), meaning);
    return el('div', { class: 'row legend own-legend faint' },
      entry('written', words('just written', '방금 쓴 칸')),
      departure && entry('departs', words('differs from the right run', '올바른 풀이와 어긋나는 칸')),
      steps.some(step => step.stray) && entry('stray', words('written outside the board, or by a negative index', '격자 밖에 쓰거나 음수 인덱스로 쓴 칸')),
      entry('picked', words('chosen', '고른 칸')));
  }

  /** @param {number} index */
  jump(index) {
    this.setPlaying(false);
    this.go(index);
  }

  /** Goes to the end of the next round, or of the one before. @param {number} by */
  jumpRound(by) {
    const { rounds } = this.run;
    const next = rounds.find(end => end > this.index) ?? this.last;
    const previous = rounds.filter(end => end < this.index).pop() ?? 0;
    this.jump(by > 0 ? next : previous);
  }

  /** @param {number} wanted */
  go(wanted) {
    const { steps, rounds } = this.run;
    const index = clamp(wanted, 0, this.last);
    if (index < this.index) {
      for (const view of this.tables) view.values.clear();
      this.index = NONE;
    }
    while (this.index < index) {
      const step = steps[++this.index];
      this.tables[step.table].apply(step);
    }
    this.slider.value = String(index);
    const round = rounds.findIndex(end => end >= index) + 1;
    spoken(this.count, words(`step ${index + 1} / ${steps.length}, round ${round} / ${rounds.length}`, `${index + 1} / ${steps.length}단계, ${round} / ${rounds.length}라운드`));
    this.says.replaceChildren(el('span', {}, ...this.wordsOf(steps[index])));
    this.lightLine();
    this.drawTables();
    this.onstep?.(index);
  }

  /** @type {(step: OwnStep) => (HTMLElement | Words | string)[]} */
  wordsOf({ line, table, index, stray, changes }) {
    const { tables, foundWords, strayWords } = this.run;
    const where = words(`Line ${line}: `, `${line}번째 줄: `);
    if (!index) return [where, el('code', {}, tables[table].name), ' ', foundWords];
    const value = changes.length === 0 ? '' : ` = ${changes[0][1] || '∅'}`;
    const write = [where, el('code', {}, cellName(tables[table], index) + value)];
    return stray ? [...write, ' ', el('strong', { class: 'stray-words' }, strayWords[stray])] : write;
  }

  lightLine() {
    this.source.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const line = this.lines[this.run.steps[this.index].line - 1];
    line?.setAttribute('aria-current', 'step');
    if (line?.lastElementChild) scrollInside(this.source, line.lastElementChild);
  }

  drawTables() {
    const { steps, departure, focus } = this.run;
    const step = steps[this.index];
    for (const view of this.tables) view.marks = [];
    const current = this.tables[step.table];
    if (step.index) {
      current.centre = step.changes[0]?.[0] ?? step.index;
      current.marks.push([current.centre, step.stray ? 'stray' : 'written']);
    }
    if (departure && this.index >= focus) this.tables[departure.table].marks.push([departure.cell, 'departs']);
    for (const view of this.tables) {
      view.element.classList.toggle('current', view === current);
      view.element.classList.toggle('unborn', view.values.size === 0 && view !== current);
      view.draw();
    }
  }

  /**
   * Lists the writes to a cell, and marks their lines.
   * @param {number} table or NONE, to pick none
   * @param {Index} [cell]
   */
  pick(table, cell) {
    this.tables.forEach((view, i) => {
      view.picked = i === table ? cell : undefined;
      view.centre = view.picked ?? view.centre;
      view.draw();
    });
    const touches = (/** @type {OwnStep} */ step) => step.table === table && step.index && sameCell(step.changes[0]?.[0] ?? step.index, cell);
    const writes = [...this.run.steps.entries()].filter(([, step]) => touches(step));
    const lines = new Set(writes.map(([, step]) => step.line));
    this.lines.forEach((line, i) => line.classList.toggle('wrote', lines.has(i + 1)));
    if (!cell) {
      this.history.replaceChildren(el('p', { class: 'faint' }, words('Click a cell to see the lines that wrote it.', '칸을 누르면 그 칸에 값을 쓴 줄이 나옵니다.')));
      return;
    }
    const name = cellName(this.run.tables[table], cell);
    const more = writes.length - MOST_LISTED_WRITES;
    this.history.replaceChildren(
      el('h3', {}, writes.length > 0 ? words(`Lines that write to ${name}`, `${name} 칸에 값을 쓴 줄`) : words(`No line writes to ${name} individually.`, `${name} 칸에 따로 값을 쓴 줄은 없습니다.`)),
      el('div', { class: 'row' }, ...writes.slice(0, MOST_LISTED_WRITES).map(([index, step]) => button('write', el('span', {}, ...this.wordsOf(step)), () => this.jump(index)))),
      more > 0 ? el('p', { class: 'faint' }, words(`and ${more} more`, `그 밖에 ${more}번`)) : '');
  }

  /** @param {number} by doublings */
  changeSpeed(by) {
    this.speed = clamp(this.speed * 2 ** by, 0.5, 32);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    playOrPause(this, playing, OWN_STEP_MS);
  }
}

/** @param {OwnRun} reference */
function referenceTables({ tables, steps }) {
  return el('div', { class: 'own-tables' }, ...tables.map((table, i) => {
    const view = new TableView(table, [steps[i]]);
    view.apply(steps[i]);
    view.draw();
    return view.element;
  }));
}

/**
 * @param {OwnRun} run
 * @param {Scene} [scene] of the right run, if there are rules
 */
function ownRunView(run, scene) {
  const right = scene && new Player();
  const own = new OwnPlayer(run, step => run.pace && right?.jump(run.pace[step]));
  // Each can measure its room only once it is on the page.
  queueMicrotask(() => {
    if (scene) right?.load({ ...scene, sides: scene.sides.slice(0, 1), parting: NONE }, Infinity);
    own.jump(run.focus);
  });
  /** @type {(title: Words, content: HTMLElement) => HTMLElement} */
  const beside = (title, content) => el('div', { class: 'right-run stack tight' }, el('h3', {}, title), content);
  return el('div', { class: 'own-run stack' },
    el('h2', {}, run.title),
    run.departure && el('div', { class: 'cause departure stack tight' }, el('p', {}, el('strong', {}, run.departure.says)), el('p', {}, run.departure.evidence)),
    run.ending.en !== '' && el('p', { class: 'ending' }, run.ending),
    el('div', { class: 'own-and-right' },
      own.element,
      right && beside(words('The right run, counted from 1', '올바른 풀이(행과 열을 1부터 셉니다)'), right.element),
      run.reference && beside(words("The reference solution's arrays when it ends", '정답 코드가 끝났을 때의 배열'), referenceTables(run.reference))));
}

/** @param {Traced} traced */
function tracePage({ input, got, fault, notes, ownRun }) {
  return [el('section', { class: 'card stack' },
    ownRun && ownRunView(ownRun),
    fault.en !== '' && el('p', { class: 'fault' }, fault),
    el('div', { class: 'outputs' }, textBlock(words('Input', '입력'), input, 'input'), textBlock(words('Output', '출력'), got, 'got')),
    ...(notes ?? []).map(note => el('p', { class: 'faint' }, note)))];
}
