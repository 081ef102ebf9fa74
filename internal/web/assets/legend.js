// The legend of a scene: what its runs use, and have a name for.

/**
 * @param {Side[]} sides
 * @returns {HTMLElement[]}
 */
function legendOf(sides) {
  const [run] = sides;
  const steps = sides.flatMap(side => side.steps);
  const painted = new Set();
  const marks = new Set();
  for (const step of steps) {
    for (const [, value] of step.paint ?? []) painted.add(value);
    for (const [, mark] of step.marks ?? []) marks.add(mark);
  }
  const values = new Set(run.cells);
  for (const value of painted) values.add(value);
  const symbols = (run.symbols ?? []).filter(symbol => values.has(symbol.value));
  const kinds = (run.kinds ?? []).filter((_, i) => sides.some(side => side.pieces?.some(piece => piece.kind === i)));
  const things = [...kinds, ...symbols].filter(thing => !thing.drawing?.ground);

  /** @type {HTMLElement[]} */
  const items = [];
  /** @type {(picture: HTMLElement, name: Words) => void} */
  const add = (picture, name) => {
    if (name.en) items.push(el('span', {}, picture, name));
  };
  /** @type {(picture: HTMLElement, name: Words) => void} */
  const addNumber = (picture, name) => {
    if (name.en) add(picture, words(`number: ${name.en}`, `숫자: ${name.ko}`));
  };

  for (const thing of things) {
    if (thing === things.find(other => other.name.en === thing.name.en)) add(badgedIconOf(thing), meaningOf(thing));
  }
  if (run.noted && steps.some(step => step.notes)) add(iconOf(run.noted), meaningOf(run.noted));
  if (steps.some(step => step.moves?.some(move => move.faces))) {
    add(icon(settings.cube, 24), words('middle: top, around it: sides, corner: bottom', '가운데: 윗면, 둘레: 옆면, 구석: 아랫면'));
  }
  if (values.size > symbols.length) addNumber(swatch('scale'), run.numberName);
  const linked = sides.find(side => side.steps.some(step => step.links));
  if (linked && run.linkName.en) add(linkIcon(linked), run.linkName);
  if (kinds.some(kind => kind.trails)) add(swatch('route'), words('route', '경로'));
  if (steps.some(step => step.wave) && run.waveName.en) {
    addNumber(swatch('reached'), run.waveName);
    if (!run.noFrontier) add(swatch('frontier'), words('frontier', '새로 탐색한 칸'));
  }
  const spreading = symbols.find(symbol => painted.has(symbol.value));
  if (spreading) addNumber(iconOf(spreading), run.spreadName);
  settings.marks.forEach((mark, i) => {
    if (marks.has(i + 1)) add(iconOf(mark), mark.name);
  });
  return items;
}

/** The twin of trace.Symbol.Meaning. @param {Thing} thing */
function meaningOf({ name, badgeName }) {
  return badgeName ? words(`${name.en} (number: ${badgeName.en})`, `${name.ko}(숫자: ${badgeName.ko})`) : name;
}

/** @param {Thing} thing */
function badgedIconOf(thing) {
  return thing.badge ? el('span', { class: 'badged' }, iconOf(thing), el('b', {}, String(thing.badge))) : iconOf(thing);
}

/**
 * Links between drawings take their colours, so the icon has a stripe of each.
 * @param {Side} run
 */
function linkIcon(run) {
  if (run.steps.some(step => step.links?.some(([, links]) => links >> ARROW_SHIFT))) return swatch('arrow');
  const tints = linkedTints(run);
  if (tints.length === 0) return swatch('link');
  const stripes = tints.map((tint, i) => `${tint} ${100 * i / tints.length}% ${100 * (i + 1) / tints.length}%`);
  const element = swatch('band');
  element.style.background = `linear-gradient(90deg, ${stripes.join()})`;
  return element;
}

/** @type {(run: Side) => string[]} the colours of the drawings that are ever linked */
function linkedTints(run) {
  const frame = new Frame(run);
  const values = new Set();
  run.steps.forEach((step, index) => {
    frame.seek(index);
    for (const [cell, links] of step.links ?? []) {
      if (links) values.add(frame.values[cell]);
    }
  });
  return [...new Set((run.symbols ?? []).flatMap(symbol => (values.has(symbol.value) && symbol.drawing?.tint) || []))];
}
