// The drawings and colours of package art, as pixels.

const BOX = 32; // the side of a drawing

/** @param {HTMLCanvasElement} canvas */
const penOf = canvas => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** @type {(weight: number, pixels: number) => string} */
const fontOf = (weight, pixels) => `${weight} ${Math.round(pixels)}px system-ui, sans-serif`;

/** @type {WeakMap<Drawing, Map<number, HTMLCanvasElement>>} */
const sprites = new WeakMap();

/** @type {(drawing: Drawing, pixels: number) => HTMLCanvasElement} */
function sprite(drawing, pixels) {
  const sizes = sprites.get(drawing) ?? new Map();
  sprites.set(drawing, sizes);
  if (sizes.has(pixels)) return sizes.get(pixels);

  const canvas = el('canvas', { width: String(pixels), height: String(pixels) });
  const pen = penOf(canvas);
  pen.scale(pixels / BOX, pixels / BOX);
  for (const outline of drawing.outlines ?? []) {
    pen.fillStyle = outline.fill;
    pen.fill(new Path2D(outline.path));
  }
  sizes.set(pixels, canvas);
  return canvas;
}

/** @type {(drawing: Drawing, size: number) => HTMLElement} with a size in CSS pixels */
function icon(drawing, size) {
  const pixels = Math.ceil(size * devicePixelRatio);
  const canvas = el('canvas', { class: 'icon', width: String(pixels), height: String(pixels), 'aria-hidden': 'true' });
  canvas.style.width = `${size}px`;
  if (drawing.ground) canvas.classList.add('swatch', drawing.ground);
  penOf(canvas).drawImage(sprite(drawing, pixels), 0, 0);
  return canvas;
}

/** @type {(kind: string, text?: string) => HTMLElement} a small square, which player.css colours */
const swatch = (kind, text = '') => el('span', { class: `icon swatch ${kind}`, 'aria-hidden': 'true' }, text);

/** @type {(symbol: Thing) => HTMLElement} */
const iconOf = symbol => (symbol.drawing ? icon(symbol.drawing, 24) : swatch('land', symbol.glyph));

/**
 * Returns the colours of a scale, from least to most: those of art.Theme.Shade.
 * @returns {string[]}
 */
function shades() {
  const steps = 15;
  /** @type {(step: number, at: number) => string} */
  const channel = (step, at) => {
    const least = parseInt(theme.least.slice(at, at + 2), 16);
    const most = parseInt(theme.most.slice(at, at + 2), 16);
    return Math.floor((least * (steps - step) + most * step) / steps).toString(16).padStart(2, '0');
  };
  return Array.from({ length: steps + 1 }, (_, step) => `#${channel(step, 1)}${channel(step, 3)}${channel(step, 5)}`);
}
