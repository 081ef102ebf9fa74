// Plays one or two runs in step.

const GLYPHS = {
  first: 'M5 5h2.5v14H5zM20 5v14L9 12z',
  back: 'M15.5 4l2 2-6 6 6 6-2 2-8-8z',
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  next: 'M8.5 4l-2 2 6 6-6 6 2 2 8-8z',
  last: 'M16.5 5H19v14h-2.5zM4 5v14l11-7z',
};
const STEP_MS = 900;

/** One run of a scene: its caption, board and sentences. */
class RunView {
  /**
   * @param {Side} run
   * @param {Viewport} viewport
   */
  constructor(run, viewport) {
    this.frame = new Frame(run);
    this.viewport = viewport;
    this.clock = el('span', { class: 'faint' });
    this.says = el('div', { class: 'says' });
  }

  /**
   * @param {Words} answerLabel
   * @param {boolean} compared whether there is another run, from which this one's words must be told apart
   */
  describe(answerLabel, compared) {
    const { frame, clock, says } = this;
    const { run, step } = frame;
    spoken(clock, inBoth(lang => `${run.clockName[lang]}: ${step.clock}`));
    says.replaceChildren(...frame.sentences().map(sentence => spoken(el('p'), sentence)));
    if (compared) says.prepend(el('div', { class: 'whose' }, run.label));
    if (step.contrast && !frame.isBehind) says.append(spoken(el('p', { class: 'contrast' }), step.contrast));
    if (frame.index < run.steps.length - 1) return;
    const output = run.answer.includes('\n') ? `\n${run.answer}` : run.answer;
    says.append(el('p', { class: 'answer' }, answerLabel, output || words('(nothing)', '(없음)')));
  }

  /** @param {number} side of a cell. The first zoom goes to what the step is about. */
  zoomTo(side) {
    const { frame, viewport } = this;
    const focus = viewport.zoomed ? [] : frame.focus();
    viewport.zoomTo(side, focus.length > 0 ? nearestAround(frame.run, focus, viewport.middle()) : undefined);
  }
}

/** An input of only numbers is traced as one empty cell. @param {Side} run */
function hasBoard(run) {
  const isEmpty = run.symbols?.some(symbol => symbol.value === run.cells[0] && symbol.drawing?.ground);
  return run.cells.length > 1 || !isEmpty || Boolean(run.pieces?.length) || run.steps.some(step => step.paint);
}

/**
 * Playing goes from step to step until the end, and from the end it starts again.
 * @param {Player | OwnPlayer} player
 * @param {boolean} playing
 * @param {number} stepMs at a speed of 1
 */
function playOrPause(player, playing, stepMs) {
  clearTimeout(player.timer);
  player.timer = 0;
  player.toggle.replaceChildren(glyph(playing ? GLYPHS.pause : GLYPHS.play));
  if (!playing) return;
  const advance = () => {
    player.go(player.index === player.last ? 0 : player.index + 1);
    if (player.index === player.last) player.setPlaying(false);
    else player.timer = setTimeout(advance, stepMs / player.speed);
  };
  advance();
}

class Player {
  constructor() {
    /** @type {Scene} */
    this.scene = { title: words(''), sides: [], parting: NONE };
    /** @type {RunView[]} */
    this.views = [];
    this.index = 0;
    this.progress = 1;
    this.timer = 0;
    this.animation = 0;
    this.canGlide = false;
    this.wantsNumbers = true;

    // They outlive a scene, so that an edit keeps the zoom.
    this.viewports = [this.newViewport(), this.newViewport()];
    this.viewports[0].onpaint = () => this.showZoom();
    this.zoom = new ZoomButtons(factor => this.zoomTo(this.viewports[0].side * factor));

    /** @type {(id: keyof typeof GLYPHS, name: Words, act: () => void) => HTMLButtonElement} */
    const control = (id, name, act) => glyphButton(id, GLYPHS[id], name, act);
    this.toggle = control('play', words('Play or pause (Space)', '재생/일시 정지 (Space)'), () => this.setPlaying(!this.timer));
    this.toggle.className = 'primary';
    this.parting = button('parting', words('Go to the first difference', '갈라지는 곳으로'), () => this.jump(this.scene.parting));
    this.parting.className = 'parting';
    this.slider = named(el('input', { type: 'range', min: '0', name: 'step' }), words('Step', '단계'));
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    this.numbers = el('input', { type: 'checkbox', name: 'numbers' });
    this.numbers.onchange = () => this.setNumbers(this.numbers.checked);
    this.numbersLabel = el('label', {}, this.numbers, words('Numbers', '숫자'));
    this.speeds = named(el('select', { name: 'speed' }), words('Speed (+ and -)', '속도 (+, -)'));
    fillMenu(this.speeds, [0.5, 1, 2, 4, 16, 64].map(speed => ({ id: String(speed), label: words(`${speed}×`) })), '1');
    this.panHint = el('span', { class: 'faint pan-hint', hidden: '' }, words('Shift + arrows scroll', 'Shift + 방향키로 스크롤'));
    this.count = el('span', { class: 'count' });
    this.boards = el('div', { class: 'sides' });
    this.sentences = el('div', { class: 'sides words', 'aria-live': 'polite' });
    this.legend = el('div', { class: 'row legend faint' });

    this.element = el('div', { class: 'player stack' },
      this.boards,
      el('div', { class: 'row' }, this.slider, this.count),
      el('div', { class: 'row centred controls' },
        el('div', { class: 'row' },
          control('first', words('Start (Home)', '처음으로 (Home)'), () => this.jump(0)),
          control('back', words('Step back (←)', '이전 단계 (←)'), () => this.jump(this.index - 1)),
          this.toggle,
          control('next', words('Step forward (→)', '다음 단계 (→)'), () => this.jump(this.index + 1)),
          control('last', words('End (End)', '끝으로 (End)'), () => this.jump(this.last))),
        this.speeds,
        this.zoom.element,
        this.numbersLabel,
        this.parting,
        this.panHint),
      this.sentences,
      this.legend);
    giveKeys(this);
  }

  get last() { return Math.max(...this.scene.sides.map(side => side.steps.length)) - 1; }

  get speed() { return Number(this.speeds.value); }

  newViewport() {
    const viewport = new Viewport(() => Math.max(innerHeight * 0.58, 260));
    viewport.surface.role = 'img';
    viewport.surface.onclick = event => {
      if (viewport.readable) return;
      const place = viewport.placeUnder(event);
      for (const view of this.views) view.viewport.zoomTo(ZOOMED_CELL, place);
    };
    return viewport;
  }

  /** @type {(scene: Scene, index: number) => void} */
  load(scene, index) {
    const { sides } = scene;
    const compared = sides.length > 1;
    this.scene = scene;
    this.views = sides.map((side, i) => new RunView(side, this.viewports[i]));
    // A linked body would come apart from a piece that glides.
    this.canGlide = sides[0].cells.length <= 2500 && !sides[0].steps.some(step => step.links);
    this.numbersLabel.hidden = !sides.some(side => side.spreadName.en || side.steps.some(step => step.wave));

    this.boards.classList.toggle('wide', widthOf(sides[0]) > 12);
    this.boards.classList.toggle('layered', compared && sides[0].layers > 1);
    this.boards.replaceChildren(...this.views.flatMap(({ viewport, clock }, i) => {
      named(viewport.surface, compared ? sides[i].label : scene.title);
      viewport.element.hidden = !hasBoard(sides[0]);
      return [el('div', { class: i === 0 ? 'caption' : 'caption other' }, compared && sides[i].label, clock), viewport.element];
    }));
    this.viewports[1].zoomLike(this.viewports[0]);
    this.sentences.replaceChildren(...this.views.map(view => view.says));
    this.legend.replaceChildren(...legendOf(sides));
    this.parting.hidden = scene.parting === NONE;
    this.slider.max = String(this.last);
    this.index = Infinity;
    this.jump(index);
  }

  /** @param {number} index */
  jump(index) {
    this.setPlaying(false);
    this.go(index);
  }

  /** @param {number} wanted */
  go(wanted) {
    const index = clamp(wanted, 0, this.last);
    const glides = this.canGlide && index === this.index + 1 && this.speed <= 4 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.index = index;
    const { parting } = this.scene;
    this.views.forEach((view, i) => {
      view.frame.seek(index);
      view.describe(i === 0 ? words('Answer: ', '답: ') : words('It prints: ', '이 풀이의 출력: '), this.views.length > 1);
      view.says.classList.toggle('parted', i > 0 && parting !== NONE && index >= parting);
    });
    this.slider.value = String(index);
    this.count.textContent = `${index} / ${this.last}`;
    this.animate(glides ? this.longestWalk() : 0);
    for (const { viewport, frame } of this.views) viewport.follow(frame.focus());
  }

  longestWalk() {
    return this.views.flatMap(view => view.frame.pieces).reduce((most, piece) => Math.max(most, piece.walked), 0);
  }

  /** @param {number} cells how far the pieces glide */
  animate(cells) {
    cancelAnimationFrame(this.animation);
    const began = performance.now();
    const duration = Math.min(120 + 90 * cells, 0.7 * STEP_MS) / this.speed;
    const tick = () => {
      this.progress = cells > 0 ? Math.min((performance.now() - began) / duration, 1) : 1;
      this.paint();
      if (this.progress < 1) this.animation = requestAnimationFrame(tick);
    };
    tick();
  }

  paint() {
    for (const { frame, viewport } of this.views) {
      const progress = frame.index === this.index ? this.progress : 1;
      viewport.show(frame.picture(progress, this.wantsNumbers));
    }
  }

  /** @param {number} side of a cell */
  zoomTo(side) {
    for (const view of this.views) view.zoomTo(side);
  }

  /** @param {Point} toward each -1, 0 or 1 */
  pan(toward) {
    for (const view of this.views) view.viewport.pan(toward);
  }

  /** The box is ticked only while numbers can be seen. */
  showZoom() {
    const [viewport] = this.viewports;
    this.zoom.follow(viewport);
    this.panHint.hidden = !viewport.zoomed;
    this.numbers.checked = this.wantsNumbers && viewport.readable;
    this.boards.classList.toggle('small', !viewport.readable);
  }

  /** @param {boolean} wanted */
  setNumbers(wanted) {
    this.wantsNumbers = wanted;
    if (wanted && !this.viewports[0].readable) this.zoomTo(ZOOMED_CELL);
    this.paint();
  }

  /** @param {number} by places in the menu */
  changeSpeed(by) {
    this.speeds.selectedIndex = clamp(this.speeds.selectedIndex + by, 0, this.speeds.length - 1);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    playOrPause(this, playing, STEP_MS);
  }
}
