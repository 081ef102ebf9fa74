// Draws the visible part of a Picture on a canvas. A cell looks as it does in render/look.go.

const DRAWN_CELL = 7; // device pixels, below which a cell is only a colour
const READABLE_CELL = 20; // CSS pixels, below which a cell has no text
const NOTE_LINES = 4;
const FEW_FIGURES = 12; // so many may be drawn larger than tiny cells without hiding the board

class BoardPainter {
  /**
   * All lengths are in device pixels.
   * @param {HTMLCanvasElement} canvas
   * @param {Picture} picture
   * @param {{ pixels: number, margin: number, left: number, top: number }} view a cell's side, the room for the axes, and the scroll
   */
  constructor(canvas, picture, { pixels, margin, left, top }) {
    this.pen = penOf(canvas);
    this.picture = picture;
    this.pixels = pixels;
    this.margin = margin;
    this.origin = { x: margin - left, y: margin - top };
    this.first = { row: Math.floor(top / pixels), col: Math.floor(left / pixels) };
    this.end = {
      row: Math.min(Math.ceil((canvas.height - this.origin.y) / pixels), heightOf(picture)),
      col: Math.min(Math.ceil((canvas.width - this.origin.x) / pixels), widthOf(picture)),
    };
    this.readable = pixels >= READABLE_CELL * devicePixelRatio;
    this.symbols = new Map(picture.symbols.map(symbol => [symbol.value, symbol]));
    this.blank = picture.symbols[0]?.drawing?.ground === 'sea' ? theme.sea : theme.land;
    this.shades = shades();

    /** @type {Map<number, Figure>} the figure that is seen on each cell */
    this.onTop = new Map();
    for (const figure of picture.figures) {
      if (!figure.glide && !this.onTop.get(figure.cell)?.symbol.trails) this.onTop.set(figure.cell, figure);
    }
    this.figures = [...this.onTop.values(), ...picture.figures.filter(figure => figure.glide)];
  }

  draw() {
    if (this.end.row <= this.first.row || this.end.col <= this.first.col) return;
    this.pen.textAlign = 'center';
    if (this.pixels < DRAWN_CELL) this.drawTiny();
    else this.drawDetailed();
    this.drawTitles();
    this.drawAxes();
    if (this.pixels < DRAWN_CELL) this.drawEnlarged();
  }

  drawDetailed() {
    this.eachCell((cell, x, y) => this.drawGround(cell, x, y));
    this.drawRoutes();
    this.eachCell((cell, x, y) => {
      if (this.tintOf(cell)) this.drawLinks(cell, x, y);
      this.drawThing(cell, x, y);
    });
    for (const figure of [...this.figures, ...this.picture.marks]) {
      const { x, y } = this.corner(figure.cell, figure.glide);
      this.drawFigure(figure, x, y, this.pixels);
    }
    this.eachCell((cell, x, y) => { // a mark's frame would hide these
      if (!this.tintOf(cell)) this.drawLinks(cell, x, y);
      this.drawArrows(cell, x, y);
    });
    if (!this.readable) return;
    this.eachCell((cell, x, y) => this.drawLabels(cell, x, y));
    for (const figure of this.figures) {
      const { x, y } = this.corner(figure.cell, figure.glide);
      if (figure.badge) this.drawBadge(x, y, figure.badge, theme.ink, theme.paper);
    }
  }

  drawTiny() {
    const { pen, pixels, first, end } = this;
    const image = new ImageData(end.col - first.col, end.row - first.row);
    const bytes = new DataView(image.data.buffer);
    /** @type {Record<string, number>} */
    const parsed = {};
    this.eachCell((cell, x, y, index) => {
      const colour = this.tintOf(cell) || this.groundOf(cell);
      parsed[colour] ??= parseInt(`${colour.slice(1)}ff`, 16);
      bytes.setUint32(4 * index, parsed[colour]);
    });
    const small = el('canvas', { width: String(image.width), height: String(image.height) });
    penOf(small).putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = pixels < 2; // or thin lines would come and go
    pen.drawImage(small, this.origin.x + first.col * pixels, this.origin.y + first.row * pixels,
      Math.max(image.width * pixels, 1), Math.max(image.height * pixels, 1));
    this.drawRoutes();
  }

  /** On a tiny cell a figure would be lost. */
  drawEnlarged() {
    const { pixels, margin } = this;
    const { width, height } = this.pen.canvas;
    const span = Math.ceil(22 * devicePixelRatio);
    /** @type {(figures: Figure[]) => Figure[]} */
    const salient = figures => (figures.length <= FEW_FIGURES ? figures : figures.filter(figure => figure.symbol.trails));
    for (const figure of [...salient(this.figures), ...salient(this.picture.marks)]) {
      const { x, y } = this.corner(figure.cell, figure.glide);
      if (x + pixels < margin || y + pixels < margin || x > width || y > height) continue;
      const overhang = (span - pixels) / 2;
      const left = Math.min(x - overhang, width - span);
      const top = Math.min(y - overhang, height - span);
      if (figure.symbol.trails) this.drawDisc(left + span / 2, top + span / 2, span / 2, theme.paper);
      this.drawFigure(figure, left, top, span);
    }
  }

  /** @param {(cell: number, x: number, y: number, index: number) => void} visit index counts the visible places */
  eachCell(visit) {
    const { first, end, origin, pixels } = this;
    for (let row = first.row; row < end.row; row++) {
      for (let col = first.col; col < end.col; col++) {
        const cell = cellAt(this.picture, { row, col });
        if (cell === NONE) continue;
        visit(cell, origin.x + col * pixels, origin.y + row * pixels, (row - first.row) * (end.col - first.col) + col - first.col);
      }
    }
  }

  /** @type {(cell: number, glide?: Figure['glide']) => { x: number, y: number }} */
  corner(cell, glide) {
    const from = placeOf(this.picture, cell);
    const to = glide ? placeOf(this.picture, glide.to) : from;
    const part = glide?.part ?? 0;
    return {
      x: this.origin.x + (from.col + (to.col - from.col) * part) * this.pixels,
      y: this.origin.y + (from.row + (to.row - from.row) * part) * this.pixels,
    };
  }

  /** @param {number} cell */
  thingAt(cell) {
    const { picture } = this;
    return picture.notes?.get(cell) ? picture.noted : this.symbols.get(picture.value(cell));
  }

  /** @param {number} cell */
  tintOf(cell) { return this.onTop.get(cell)?.symbol.drawing?.tint || this.thingAt(cell)?.drawing?.tint; }

  /** @param {number} cell */
  groundOf(cell) {
    const searched = this.picture.ground?.(cell);
    if (searched) return theme[searched];
    if (this.thingAt(cell)) return this.blank;
    const { low, high } = this.picture.scale;
    const above = clamp(this.picture.value(cell), low, high) - low;
    return this.shades[Math.floor((this.shades.length - 1) * above / Math.max(high - low, 1))];
  }

  /** @type {(cell: number, x: number, y: number) => void} */
  drawGround(cell, x, y) {
    const { pen, pixels } = this;
    const drawing = this.thingAt(cell)?.drawing;
    if (drawing?.solid) {
      pen.drawImage(sprite(drawing, pixels), x, y);
      return;
    }
    const line = Math.max(Math.round(pixels / 48), 1);
    pen.fillStyle = theme.line;
    pen.fillRect(x - line, y - line, pixels + line, pixels + line);
    pen.fillStyle = this.groundOf(cell);
    pen.fillRect(x, y, pixels - line, pixels - line);
  }

  drawRoutes() {
    const { pen, pixels, picture } = this;
    /** @type {(corner: { x: number, y: number }) => [number, number]} */
    const middle = ({ x, y }) => [x + pixels / 2, y + pixels / 2];
    pen.beginPath();
    for (const { route = [], cell, glide } of picture.figures) {
      route.forEach((step, i) => {
        const joined = i > 0 && stepsBetween(placeOf(picture, route[i - 1]), placeOf(picture, step)) === 1;
        if (joined) pen.lineTo(...middle(this.corner(step)));
        else pen.moveTo(...middle(this.corner(step)));
      });
      if (glide && route.length > 0) pen.lineTo(...middle(this.corner(cell, glide)));
    }
    pen.strokeStyle = theme.route;
    pen.lineWidth = Math.max(pixels / 8, 2);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    pen.stroke();
  }

  /**
   * Links make one body of drawings. Between other cells they are gates, since a dash would pass for a minus sign.
   * @type {(cell: number, x: number, y: number) => void}
   */
  drawLinks(cell, x, y) {
    const { links, cols } = this.picture;
    if (!links || !(links[cell] || links[cell - 1] || links[cell - cols])) return;
    const { pen, pixels } = this;
    const tint = this.tintOf(cell);
    const width = Math.round(pixels * (tint ? 18 : 12) / BOX);
    const length = Math.ceil(pixels * (tint ? 16 : 2.8) / BOX);
    const across = Math.floor((pixels - width) / 2);
    const far = pixels - length;
    pen.fillStyle = tint || theme.route;
    if (links[cell - cols] & LINK_DOWN) pen.fillRect(x + across, y, width, length);
    if (links[cell - 1] & LINK_RIGHT) pen.fillRect(x, y + across, length, width);
    if (links[cell] & LINK_RIGHT) pen.fillRect(x + far, y + across, length, width);
    if (links[cell] & LINK_DOWN) pen.fillRect(x + across, y + far, width, length);
  }

  /** @type {(cell: number, x: number, y: number) => void} */
  drawThing(cell, x, y) {
    const drawing = this.thingAt(cell)?.drawing;
    if (drawing?.outlines && !drawing.solid) this.pen.drawImage(sprite(drawing, this.pixels), x, y);
  }

  /** @type {(cell: number, x: number, y: number) => void} */
  drawArrows(cell, x, y) {
    const sides = (this.picture.links?.[cell] ?? 0) >> ARROW_SHIFT;
    if (sides === 0) return;
    settings.arrows.forEach((arrow, side) => {
      if (sides & (1 << side)) this.pen.drawImage(sprite(arrow, this.pixels), x, y);
    });
  }

  /** @type {(figure: Figure, x: number, y: number, span: number) => void} */
  drawFigure({ symbol, facing, faces }, x, y, span) {
    this.drawSymbol(symbol, x, y, span);
    if (facing) this.drawSymbol(settings.facings[facing - 1], x, y, span);
    if (faces && this.readable) this.drawCube(faces, x, y, span);
  }

  /** @type {(faces: string[], x: number, y: number, span: number) => void} */
  drawCube(faces, x, y, span) {
    const { pen } = this;
    const unit = span / BOX;
    pen.drawImage(sprite(settings.cube, span), x, y);
    settings.cubeSpots.forEach((spot, face) => {
      pen.font = fontOf(700, spot.size * unit);
      pen.fillStyle = spot.fill;
      pen.fillText(faces[face], x + spot.x * unit, y + (spot.y + 0.35 * spot.size) * unit);
    });
  }

  /** @type {(symbol: Thing, x: number, y: number, span: number) => void} */
  drawSymbol(symbol, x, y, span) {
    if (symbol.drawing) this.pen.drawImage(sprite(symbol.drawing, span), x, y);
    else this.drawText(symbol.glyph, x, y, span);
  }

  /** @type {(text: string, x: number, y: number, span: number) => void} */
  drawText(text, x, y, span) {
    const size = Math.min(14, 36 / text.length) * span / BOX + 1;
    this.pen.font = fontOf(600, size);
    this.pen.fillStyle = theme.ink;
    this.pen.fillText(text, x + span / 2, y + span / 2 + 0.35 * size, span * 0.9);
  }

  /** @type {(cell: number, x: number, y: number) => void} */
  drawLabels(cell, x, y) {
    if (this.onTop.has(cell)) return;
    const { pixels, picture } = this;
    const thing = this.thingAt(cell);
    const number = picture.number?.(cell) ?? NONE;
    const note = picture.notes?.get(cell);
    if (note) this.drawNote(note, x, y);
    if (!thing?.drawing) {
      const inset = number === NONE ? 0 : pixels / 4; // it makes room for the number in the corner
      this.drawText(thing?.glyph ?? String(picture.value(cell)), x + inset / 2, y + inset * 1.2, pixels - inset);
    }
    if (thing?.badge) this.drawBadge(x, y, thing.badge, theme.paper, theme.ink);
    if (number !== NONE) this.drawCornerNumber(String(number), cell, x, y);
  }

  /** @type {(text: string, cell: number, x: number, y: number) => void} */
  drawCornerNumber(text, cell, x, y) {
    const { pen, pixels } = this;
    const drawing = this.thingAt(cell)?.drawing;
    const size = pixels * 0.25 + 3;
    /** @type {[string, number, number, number]} */
    const writing = [text, x + pixels * 0.08, y + pixels * 0.08 + 0.8 * size, pixels * 0.85];
    pen.font = fontOf(600, size);
    pen.textAlign = 'left';
    if (drawing?.outlines && !drawing.solid) { // a rim sets it off from the drawing
      pen.strokeStyle = this.groundOf(cell);
      pen.lineWidth = size / 4;
      pen.strokeText(...writing);
    }
    pen.fillStyle = drawing?.solid ? settings.light.paper : theme.ink;
    pen.fillText(...writing);
    pen.textAlign = 'center';
  }

  /** Each word has a line. @type {(note: string, x: number, y: number) => void} */
  drawNote(note, x, y) {
    const { pen, pixels } = this;
    const all = note.split(' ');
    const lines = all.length > NOTE_LINES ? [...all.slice(0, NOTE_LINES - 1), '…'] : all;
    const size = Math.min(14, 27 / lines.length, ...lines.map(line => 40 / line.length)) * pixels / BOX;
    pen.font = fontOf(600, size);
    pen.fillStyle = theme.ink;
    pen.strokeStyle = this.blank;
    pen.lineWidth = size / 5;
    lines.forEach((line, i) => {
      const baseline = y + pixels / 2 + (i - (lines.length - 1) / 2 + 0.35) * size;
      pen.strokeText(line, x + pixels / 2, baseline);
      pen.fillText(line, x + pixels / 2, baseline);
    });
  }

  /** Each is in the blank row under its layer, if that is tall enough. */
  drawTitles() {
    const { pen, pixels, picture } = this;
    const size = Math.min(0.8 * pixels, 13 * devicePixelRatio);
    if (picture.layers === 1 || size < 7 * devicePixelRatio) return;
    pen.font = fontOf(500, size);
    pen.fillStyle = theme.ink;
    pen.textAlign = 'left';
    for (let layer = 0; layer < picture.layers; layer++) {
      const title = picture.titles?.[layer] ?? words(`layer ${layer + 1}`, `${layer + 1}층`);
      const { x, y } = this.corner(layer * picture.rows * picture.cols);
      const room = Math.min((picture.cols + 0.8) * pixels, this.origin.x + widthOf(picture) * pixels - x);
      pen.fillText(title[language], x, y + picture.rows * pixels + size, room);
    }
    pen.textAlign = 'center';
  }

  /** @type {(x: number, y: number, radius: number, colour: string) => void} */
  drawDisc(x, y, radius, colour) {
    const { pen } = this;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }

  /** @type {(x: number, y: number, badge: number, disc: string, ink: string) => void} */
  drawBadge(x, y, badge, disc, ink) {
    const { pen, pixels } = this;
    const radius = Math.max(pixels * 6 / BOX, 5.5 * devicePixelRatio);
    const centre = pixels * 0.96 - radius;
    this.drawDisc(x + centre, y + centre, radius, disc);
    pen.font = fontOf(700, radius * 1.55);
    pen.fillStyle = ink;
    pen.fillText(String(badge), x + centre, y + centre + radius * 0.55, 1.7 * radius);
  }

  /** The axes stay at the edges while the cells scroll under them. */
  drawAxes() {
    const { pen, pixels, picture, margin, origin, first, end } = this;
    pen.clearRect(0, 0, pen.canvas.width, margin - 1);
    pen.clearRect(0, 0, margin - 1, pen.canvas.height);
    pen.font = fontOf(400, 10 * devicePixelRatio);
    pen.fillStyle = theme.faint;
    pen.textBaseline = 'middle';
    const room = (6 * String(Math.max(picture.rows, picture.cols)).length + 5) * devicePixelRatio;
    const every = [1, 5, 10, 20, 50, 100].find(count => count * pixels >= room * Math.min(count, 1.5)) ?? 200;
    for (let col = first.col; col < end.col; col++) {
      const inLayer = col % (picture.cols + 1);
      const label = inLayer + picture.base;
      const x = origin.x + (col + 0.5) * pixels;
      if (inLayer < picture.cols && label % every === 0 && x > margin && x < pen.canvas.width) {
        pen.fillText(String(label), Math.min(x, pen.canvas.width - room / 2 + 2), margin - 8 * devicePixelRatio);
      }
    }
    for (let row = first.row; row < end.row; row++) {
      const inLayer = row % (picture.rows + 1);
      const label = inLayer + picture.base;
      const y = origin.y + (row + 0.5) * pixels;
      if (inLayer < picture.rows && label % every === 0 && y > margin && y < pen.canvas.height) {
        pen.fillText(String(label), margin / 2 - 1, Math.min(y, pen.canvas.height - 5 * devicePixelRatio));
      }
    }
  }
}
