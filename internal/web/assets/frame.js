// A run after some step: the twin of trace.Frame, which only applies changes.

// The links of a cell, as bits. Those up and left are its neighbours'.
const LINK_RIGHT = 1;
const LINK_DOWN = 2;
const ARROW_SHIFT = 2; // above those are the sides by which arrows leave it
const DIFFERS = 4; // the mark of a cell that is not the same in two runs

class Frame {
  /** @param {Side} run */
  constructor(run) {
    this.run = run;
    this.index = NONE;
    /** Whether it was asked for a step after its last. */
    this.isBehind = false;
    this.values = new Int32Array(run.cells.length);
    this.distance = new Int32Array(run.cells.length);
    /** The clock when each cell got its value. */
    this.painted = new Int32Array(run.cells.length);
    this.linked = new Uint8Array(run.cells.length);
    /** @type {Map<number, string>} by cell */
    this.notes = new Map();
    /** @type {Walker[]} */
    this.pieces = [];
    /** @type {Map<number, number>} what the latest step painted over */
    this.before = new Map();
    this.rewind();
    this.seek(0);
  }

  get step() { return this.run.steps[this.index]; }

  /** Once the other run has moved on, what differed from it is no longer marked. */
  get marks() { return (this.step.marks ?? []).filter(([, mark]) => mark !== DIFFERS || !this.isBehind); }

  /** Goes to before the first step. */
  rewind() {
    this.index = NONE;
    this.values.set(this.run.cells);
    this.distance.fill(NONE);
    this.painted.fill(NONE);
    this.linked.fill(0);
    this.notes.clear();
    this.pieces = (this.run.pieces ?? []).map(({ kind, at, badge = 0 }) => (
      { kind: (this.run.kinds ?? [])[kind], at, badge, route: [at], walked: 0, oldBadge: badge }));
  }

  /** @param {number} index past the end means the last step */
  seek(index) {
    const target = Math.min(index, this.run.steps.length - 1);
    this.isBehind = index > target;
    if (target < this.index) this.rewind();
    while (this.index < target) {
      if (this.index !== NONE) this.leave(this.step);
      this.index++;
      this.apply(this.step);
    }
  }

  /**
   * Drops what belongs to one step only. Unless the run is lasting, that includes its search and routes.
   * @param {Step} step
   */
  leave(step) {
    this.before.clear();
    for (const move of step.moves ?? []) {
      const piece = this.pieces[move.piece];
      piece.walked = 0;
      piece.oldBadge = piece.badge;
      piece.oldFaces = piece.faces;
      if (!this.run.lasting) piece.route = [piece.at];
    }
    if (this.run.lasting) return;
    for (const [cell] of step.wave ?? []) this.distance[cell] = NONE;
  }

  /** @param {Step} step */
  apply(step) {
    for (const [cell, value] of step.paint ?? []) {
      if (!this.run.lasting) this.before.set(cell, this.values[cell]);
      this.values[cell] = value;
      this.painted[cell] = step.clock;
    }
    for (const [cell, distance] of step.wave ?? []) this.distance[cell] = distance;
    for (const [cell, links] of step.links ?? []) this.linked[cell] = links;
    for (const { cell, text } of step.notes ?? []) this.notes.set(cell, text);
    for (const move of step.moves ?? []) {
      const piece = this.pieces[move.piece];
      for (const cell of move.path ?? []) {
        piece.route.push(cell);
        piece.at = cell;
        piece.walked++;
      }
      if (move.badge) piece.badge = move.badge;
      if (move.facing) piece.facing = move.facing;
      if (move.faces) piece.faces = move.faces;
    }
  }

  /** @returns {Words[]} */
  sentences() {
    const phrases = this.run.phrases ?? [];
    return (this.step.says ?? []).map(([phrase, ...numbers]) =>
      inBoth(lang => phrases[phrase][lang].replace(/\{(\d+)\}/g, (_, i) => String(numbers[i])).replace(/(?<!\d)1번째/g, '첫 번째')));
  }

  /** @returns {number[]} the cells that the step is about, which a view of only a part should show */
  focus() {
    const { step, marks } = this;
    const differing = marks.find(([, mark]) => mark === DIFFERS);
    if (differing) return [differing[0]];
    const [first] = this.pieces;
    if (first && first.at !== NONE) return [first.at];
    if (marks.length > 0) return [marks[0][0]];
    return [step.paint, step.wave, step.links].flatMap(entries => entries ?? []).map(([cell]) => cell);
  }

  /**
   * @param {number} progress from 0 to 1, along the latest step's paths
   * @param {boolean} numbers whether to show distances and times
   * @returns {Picture}
   */
  picture(progress, numbers) {
    const { run, step } = this;
    const wave = this.index > 0 && !run.noFrontier ? step.wave ?? [] : [];
    const farthest = wave.reduce((most, entry) => Math.max(most, entry[1]), 0);
    const frontier = new Set(wave.filter(entry => entry[1] === farthest).map(entry => entry[0]));
    return {
      layers: run.layers,
      rows: run.rows,
      cols: run.cols,
      across: run.across,
      titles: run.titles,
      base: 1,
      symbols: run.symbols ?? [],
      scale: run.scale,
      value: cell => (progress < 1 ? this.before.get(cell) : undefined) ?? this.values[cell],
      ground: cell => {
        if (this.distance[cell] === NONE) return undefined;
        return frontier.has(cell) ? 'frontier' : 'reached';
      },
      number: cell => {
        if (!numbers) return NONE;
        return run.spreadName.en && this.painted[cell] !== NONE ? this.painted[cell] : this.distance[cell];
      },
      links: this.linked,
      notes: this.notes,
      noted: run.noted,
      figures: this.pieces.flatMap(piece => figureOf(piece, progress) ?? []),
      marks: this.marks.map(([cell, mark]) => ({ symbol: settings.marks[mark - 1], cell })),
    };
  }
}

/**
 * Returns a piece on its way through a step, unless it is off the board.
 * @type {(piece: Walker, progress: number) => Figure | undefined}
 */
function figureOf({ kind, route, walked, badge, oldBadge, facing, faces, oldFaces }, progress) {
  const along = route.length - 1 - (1 - progress) * walked;
  const passed = Math.floor(along);
  if (route[passed] === NONE) return undefined;
  const next = route[Math.ceil(along)];
  return {
    symbol: kind,
    cell: route[passed],
    badge: progress < 1 ? oldBadge : badge,
    facing,
    faces: progress < 1 ? oldFaces : faces,
    glide: next === NONE || along === passed ? undefined : { to: next, part: along - passed },
    route: kind.trails ? route.slice(0, passed + 1).filter(cell => cell !== NONE) : undefined,
  };
}
