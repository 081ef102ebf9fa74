// The palette and the board that is painted, by mouse, finger or keyboard.

/** @type {Record<string, Point>} */
const CURSOR_KEYS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

class Easel {
  /**
   * @param {Offer} offer
   * @param {Desk} desk
   */
  constructor(offer, desk) {
    this.offer = offer;
    this.desk = desk;
    /** @type {Board | undefined} */
    this.board = undefined;
    this.cursor = { row: 0, col: 0 };
    /** @type {number[]} the cells chosen so far for a line of several points */
    this.clicks = [];
    /** @type {ReturnType<typeof beginStroke> | undefined} */
    this.stroke = undefined;
    this.byFinger = false;

    this.palette = new Palette(offer, desk.refuse, () => {
      this.clicks = [];
      this.paint();
    });
    this.viewport = new Viewport(() => 400);
    this.zoom = new ZoomButtons(factor => this.viewport.zoomTo(this.viewport.side * factor));
    this.viewport.onpaint = () => this.zoom.follow(this.viewport);
    this.hint = el('p', { class: 'faint', id: 'hint', 'aria-live': 'polite' });
    const numbering = numberingNote(offer.form);
    this.element = el('div', { class: 'stack' }, this.palette.element, this.viewport.element,
      el('div', { class: 'row heading' }, this.hint, this.zoom.element),
      numbering && el('p', { class: 'faint', id: 'numbering' }, numbering));
    this.listen(this.viewport.surface);
  }

  /** @param {HTMLElement} surface */
  listen(surface) {
    surface.id = 'paint';
    surface.tabIndex = 0;
    surface.role = 'application';
    named(surface, words('The board. Use the pointer, or the arrow keys and Space.', '격자. 마우스나 방향키와 Space로 편집합니다.'));
    surface.onpointerdown = event => {
      this.byFinger = event.pointerType === 'touch';
      if (this.byFinger || event.button !== 0 || event.ctrlKey) return;
      surface.setPointerCapture(event.pointerId);
      this.pointAt(event);
    };
    surface.onpointermove = event => this.dragTo(this.viewport.placeUnder(event));
    surface.onpointerup = event => {
      if (surface.hasPointerCapture(event.pointerId) && !this.byFinger) this.release(event);
    };
    surface.onlostpointercapture = () => { this.stroke = undefined; };
    // A finger paints only by a tap, which leaves swipes to scroll.
    surface.onclick = event => {
      if (this.byFinger) this.pointAt(event);
      this.stroke = undefined;
    };
    surface.onkeydown = event => this.press(event);
    surface.onfocus = () => this.paint();
    surface.onblur = () => this.paint();
  }

  /** @param {Board} board */
  show(board) {
    if (board === this.board) return;
    if (this.board && !sameSize(board, this.board)) this.stroke = undefined;
    this.board = board;
    this.clicks = []; // they were cells of another board
    if (!this.stroke) this.moveCursor(this.cursor);
    this.paint();
  }

  /** @param {number} [reveal] a cell to scroll to */
  paint(reveal) {
    const { board, offer } = this;
    const { tool } = this.palette;
    if (!board) return;
    const picture = boardPicture(offer, board);
    if ('line' in tool) picture.figures.push(...this.clicks.map((cell, i) => ({ symbol: kindOf(offer, pointFieldsOf(tool.line)[i]), cell })));
    const cursor = cellAt(board, this.cursor);
    if (cursor !== NONE && this.viewport.surface.matches(':focus-visible')) picture.marks.push({ symbol: settings.marks[0], cell: cursor });
    this.viewport.show(picture, reveal);
    spoken(this.hint, this.palette.hint(this.clicks.length));
  }

  /** It goes to the nearest cell, and over the row between two layers. @param {Point} wanted */
  moveCursor(wanted) {
    if (!this.board) return;
    const place = { row: clamp(wanted.row, 0, heightOf(this.board) - 1), col: clamp(wanted.col, 0, this.board.cols - 1) };
    if (cellAt(this.board, place) === NONE) place.row += place.row < this.cursor.row ? -1 : 1;
    this.cursor = place;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const move = CURSOR_KEYS[event.key];
    if (!this.board || event.altKey || !(move || event.key === ' ' || event.key === 'Enter')) return;
    event.preventDefault();
    this.moveCursor({ row: this.cursor.row + (move?.row ?? 0), col: this.cursor.col + (move?.col ?? 0) });
    if (!move) this.useTool(this.board);
    this.stroke = undefined;
    this.paint(cellAt(this.board, this.cursor));
  }

  /** @param {MouseEvent} event */
  pointAt(event) {
    const place = this.viewport.placeUnder(event);
    if (!this.board || cellAt(this.board, place) === NONE || this.viewport.isOnAxis(event)) return;
    this.cursor = place;
    this.useTool(this.board);
  }

  /** A drag from the first point of a line to another cell counts as the second click. @param {MouseEvent} event */
  release(event) {
    const { board, clicks } = this;
    const { tool } = this.palette;
    if (!board || !('line' in tool) || clicks.length !== 1) return;
    const { row, col } = this.viewport.placeUnder(event);
    const cell = cellAt(board, { row: clamp(row, 0, heightOf(board) - 1), col: clamp(col, 0, board.cols - 1) });
    if (cell !== NONE && cell !== clicks[0]) this.choosePoint(tool.line, cell);
  }

  /** @param {Board} board */
  useTool(board) {
    const { tool } = this.palette;
    const cell = cellAt(board, this.cursor);
    if ('line' in tool && (tool.line.count || pointFieldsOf(tool.line).length > 1)) {
      this.choosePoint(tool.line, cell);
      return;
    }
    const stroke = beginStroke(this.offer.form, board, tool, cell);
    this.desk.edit(() => stroke([cell]), stroke);
    this.stroke = stroke;
  }

  /** @type {(line: Line, cell: number) => void} */
  choosePoint(line, cell) {
    const takesBack = pointFieldsOf(line).some(field => field.apart) && this.clicks.includes(cell);
    const cells = takesBack ? [] : [...this.clicks, cell];
    const isComplete = cells.length === pointFieldsOf(line).length;
    this.clicks = isComplete ? [] : cells;
    if (isComplete) this.desk.edit(board => withPoints(this.offer.form, board, line, cells));
    this.paint();
  }

  /** A quick pointer reports only some of the cells that it crosses. @param {Point} place */
  dragTo(place) {
    const { board, stroke } = this;
    if (!board || !stroke) return;
    const cells = placesBetween(this.cursor, place).map(crossed => cellAt(board, crossed)).filter(cell => cell !== NONE);
    this.cursor = place;
    if (cells.length === 0) return;
    const outcome = stroke(cells);
    if ('rows' in outcome) this.desk.edit(() => outcome, stroke); // a refusal on the way is not worth a message
  }
}
