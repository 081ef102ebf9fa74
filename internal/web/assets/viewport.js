// A board that fits its room, or is zoomed in and scrolls. The canvas is never
// larger than what is seen, so a board of any size can be read.

// The sides of a cell, in CSS pixels.
const LARGEST_CELL = 72;
const ZOOMED_CELL = 32;

class Viewport {
  /** @param {() => number} tallest the height that it may take, in CSS pixels */
  constructor(tallest) {
    this.tallest = tallest;
    /** @type {Picture | undefined} */
    this.picture = undefined;

    // In CSS pixels: a cell's side as it is, as it fits, and as the zoom wants it.
    this.side = 0;
    this.fit = 0;
    this.wanted = 0;
    this.margin = 0;
    /** Is called after each drawing. */
    this.onpaint = () => {};

    this.canvas = el('canvas', { 'aria-hidden': 'true' });
    /** Lies over exactly the cells, and takes the pointer. */
    this.surface = el('div', { class: 'surface' });
    this.sheet = el('div', { class: 'sheet' }, this.canvas, this.surface);
    this.scroller = el('div', { class: 'scroller' }, this.sheet);
    this.element = el('div', { class: 'holder' }, this.scroller);
    this.scroller.onscroll = () => this.paint();
    painters.set(this.canvas, () => this.paint());
    translators.set(this.canvas, () => this.paint()); // layers have titles
  }

  get readable() { return this.side >= READABLE_CELL; }

  get zoomed() { return this.wanted > this.fit; }

  /** @type {(picture: Picture, cell?: number) => void} with a cell that has to be in view */
  show(picture, cell = NONE) {
    if (this.picture && !sameSize(picture, this.picture)) this.wanted = 0;
    this.picture = picture;
    if (cell !== NONE && this.zoomed) this.reveal(placeOf(picture, cell));
    this.paint();
  }

  /** @param {Picture} picture */
  layOut(picture) {
    const height = titledHeightOf(picture);
    const tallest = this.tallest();
    this.margin = Math.max(picture.rows, picture.cols) < 100 ? 18 : 28;
    const width = this.element.clientWidth || 300;
    this.fit = Math.min((width - this.margin) / widthOf(picture), (tallest - this.margin) / height, LARGEST_CELL);
    const pixels = Math.max(this.fit, this.wanted) * devicePixelRatio;
    this.side = (pixels < DRAWN_CELL ? pixels : Math.floor(pixels)) / devicePixelRatio;

    this.scroller.classList.toggle('zoomed', this.zoomed);
    this.scroller.style.maxHeight = `${tallest}px`;
    this.sheet.style.width = `${this.margin + widthOf(picture) * this.side}px`;
    this.sheet.style.height = `${this.margin + Math.max(height * this.side, 1)}px`;
    this.surface.style.inset = `${this.margin}px 0 0 ${this.margin}px`;
  }

  paint() {
    const { picture, canvas, scroller } = this;
    if (!picture) return;
    this.layOut(picture);
    /** @param {number} length */
    const inPixels = length => Math.round(length * devicePixelRatio);
    canvas.width = inPixels(scroller.clientWidth);
    canvas.height = inPixels(scroller.clientHeight);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    const pixels = this.side * devicePixelRatio;
    new BoardPainter(canvas, picture, {
      pixels: pixels < DRAWN_CELL ? pixels : Math.round(pixels),
      margin: inPixels(this.margin),
      left: Math.max(inPixels(scroller.scrollLeft), 0),
      top: Math.max(inPixels(scroller.scrollTop), 0),
    }).draw();
    this.onpaint();
  }

  /** @type {(event: MouseEvent) => Point} which may be outside the board */
  placeUnder(event) {
    const box = this.surface.getBoundingClientRect();
    return { row: Math.floor((event.clientY - box.top) / this.side), col: Math.floor((event.clientX - box.left) / this.side) };
  }

  /** @param {MouseEvent} event */
  isOnAxis(event) {
    const box = this.scroller.getBoundingClientRect();
    return this.zoomed && Math.min(event.clientX - box.left, event.clientY - box.top) < this.margin;
  }

  /** @returns {Point} how many rows and columns are in view */
  span() {
    return { row: (this.scroller.clientHeight - this.margin) / this.side, col: (this.scroller.clientWidth - this.margin) / this.side };
  }

  /** @returns {Point} */
  middle() {
    const span = this.span();
    return { row: this.scroller.scrollTop / this.side + span.row / 2 - 0.5, col: this.scroller.scrollLeft / this.side + span.col / 2 - 0.5 };
  }

  /** @param {Point} place */
  centre(place) {
    const span = this.span();
    this.scroller.scrollTo((place.col + 0.5 - span.col / 2) * this.side, (place.row + 0.5 - span.row / 2) * this.side);
  }

  /** @param {Point} place */
  reveal(place) {
    const span = this.span();
    const middle = this.middle();
    const inView = Math.abs(place.row - middle.row) < span.row / 2 - 1 && Math.abs(place.col - middle.col) < span.col / 2 - 1;
    if (!inView) this.centre(place);
  }

  /** Scrolls no farther than it must, so the view stays if the cells are all around it. @param {number[]} cells */
  follow(cells) {
    if (this.picture && this.zoomed && cells.length > 0) this.reveal(nearestAround(this.picture, cells, this.middle()));
  }

  /** @param {Point} toward each -1, 0 or 1 */
  pan(toward) {
    const { scroller } = this;
    scroller.scrollBy(toward.col * scroller.clientWidth / 3, toward.row * scroller.clientHeight / 3);
  }

  /** Takes over another's zoom for the next picture, if that has the same size. @param {Viewport} other */
  zoomLike(other) {
    this.picture = other.picture;
    this.wanted = other.wanted;
  }

  /** @type {(side: number, around?: Point) => void} */
  zoomTo(side, around = this.middle()) {
    if (!this.picture) return;
    this.wanted = side < 1.25 * this.fit && side < this.side ? 0 : Math.min(side, ZOOMED_CELL);
    this.layOut(this.picture);
    this.centre(around);
    this.paint();
  }
}

/** The buttons that zoom. They show only where cells are small. */
class ZoomButtons {
  /** @param {(factor: number) => void} zoom */
  constructor(zoom) {
    const lens = 'M10 3a7 7 0 015.6 11.2l5.1 5.1-1.4 1.4-5.1-5.1A7 7 0 1110 3zm0 2a5 5 0 100 10 5 5 0 000-10z';
    this.out = glyphButton('zoom-out', `${lens}M7 9h6v2H7z`, words('Zoom out', '축소'), () => zoom(1 / 2));
    this.in = glyphButton('zoom-in', `${lens}M9 7h2v2h2v2h-2v2H9v-2H7V9h2z`, words('Zoom in', '확대'), () => zoom(2));
    this.element = el('div', { class: 'row zoom', hidden: '' }, this.out, this.in);
  }

  /** @param {Viewport} viewport */
  follow(viewport) {
    this.element.hidden = viewport.fit >= READABLE_CELL + 4;
    // A button that is really disabled would drop the keyboard's focus.
    this.out.ariaDisabled = String(!viewport.zoomed);
    this.in.ariaDisabled = String(viewport.wanted >= ZOOMED_CELL);
  }
}
