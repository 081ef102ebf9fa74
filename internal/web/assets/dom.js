// Elements, languages and themes. Text only ever enters the page as text nodes.

/**
 * Parses JSON, and keeps as its digits any number of a list that would be rounded.
 * @param {string} json
 * @returns {any}
 */
function parseExactly(json) {
  /** @type {(key: string, value: unknown, context?: { source?: string }) => unknown} */
  const keepDigits = (key, value, context) => {
    const isRounded = typeof value === 'number' && !Number.isSafeInteger(value) && /^\d+$/.test(key);
    return isRounded ? context?.source ?? value : value;
  };
  return JSON.parse(json, /[[,]-?\d{16}/.test(json) ? keepDigits : undefined); // a reviver is slow
}

/**
 * @param {string} kind
 * @returns {any[]} the embedded data of that kind
 */
function embedded(kind) {
  return [...document.querySelectorAll(`script.${kind}`)].map(script => parseExactly(script.textContent ?? ''));
}

/** The distance of a cell that has none, the cell of a piece that is off the board, and the like. */
const NONE = -1;

/** @type {Settings} */
const settings = embedded('settings')[0];
let language = settings.lang;
let theme = settings.light;

/** @type {WeakMap<Element, () => void>} how an element follows the language */
const translators = new WeakMap();
/** @type {WeakMap<Element, () => void>} how a canvas follows the theme and the window */
const painters = new WeakMap();

/** @type {(en: string, ko?: string) => Words} */
const words = (en, ko = en) => ({ en, ko });

/** @type {(spell: (lang: Lang) => string) => Words} */
const inBoth = spell => words(spell('en'), spell('ko'));

/** @type {(number: number, low: number, high: number) => number} */
const clamp = (number, low, high) => Math.max(low, Math.min(number, high));

/**
 * @template {Element} E
 * @param {E} element
 * @param {() => void} translate
 */
function translated(element, translate) {
  translators.set(element, translate);
  translate();
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string | Words | false | null | undefined)[]} children
 */
function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) {
    if (typeof child === 'string' || child instanceof Node) element.append(child);
    else if (child) element.append(spoken(el('span'), child));
  }
  return element;
}

/** @type {<E extends Element>(element: E, text: Words) => E} */
const spoken = (element, text) => translated(element, () => { element.textContent = text[language]; });

/** Names a control that has no text. @type {<E extends HTMLElement>(element: E, name: Words) => E} */
const named = (element, name) => translated(element, () => {
  element.title = name[language];
  element.ariaLabel = name[language];
});

/** @type {(id: string, content: Node | Words, act: () => void) => HTMLButtonElement} */
function button(id, content, act) {
  const element = el('button', { type: 'button', name: id }, content);
  element.onclick = act;
  return element;
}

/** @type {(id: string, outline: string, name: Words, act: () => void) => HTMLButtonElement} */
const glyphButton = (id, outline, name, act) => named(button(id, glyph(outline), act), name);

/** Shows a message, or hides its element if there is none. @type {(element: HTMLElement, text?: Words) => void} */
function say(element, text) {
  element.hidden = !text;
  spoken(element, text ?? words(''));
}

/** @type {(id: string, name: Words, choose: (value: string) => void) => HTMLSelectElement} */
function menu(id, name, choose) {
  const element = named(el('select', { name: id }), name);
  element.onchange = () => choose(element.value);
  return element;
}

/** @type {(select: HTMLSelectElement, choices: Choice[], chosen?: string) => void} */
function fillMenu(select, choices, chosen = choices[0]?.id) {
  select.replaceChildren(...choices.map(choice => spoken(el('option', { value: choice.id }), choice.label)));
  select.value = chosen;
}

/** @type {(count: number, label: (n: number) => Words) => Choice[]} */
const numbered = (count, label) => Array.from({ length: count }, (_, i) => ({ id: String(i), label: label(i + 1) }));

/** @param {string} outline in a box of 24 */
function glyph(outline) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', outline);
  return svg;
}

const PLUS = 'M11 5h2v6h6v2h-6v6h-2v-6H5v-2h6z';
const CROSS = 'M6.4 5L12 10.6 17.6 5 19 6.4 13.4 12 19 17.6 17.6 19 12 13.4 6.4 19 5 17.6 10.6 12 5 6.4z';

/** @param {() => string} text */
function copyButton(text) {
  const label = words('Copy input', '입력 복사');
  const element = button('copy', label, async () => {
    const copied = await navigator.clipboard?.writeText(text()).then(() => true, () => false);
    element.replaceChildren(spoken(el('span'), copied ? words('Copied', '복사했습니다') : words('Select it and copy', '직접 선택해 복사하세요')));
    setTimeout(() => element.replaceChildren(spoken(el('span'), label)), 1500);
  });
  return element;
}

/** @param {Lang} lang */
function setLanguage(lang) {
  language = lang;
  document.documentElement.lang = lang;
  document.title = `${settings.title[lang]} · gridwave`;
  for (const element of document.querySelectorAll('main *, header *')) translators.get(element)?.();
}

/** @param {boolean} dark */
function setTheme(dark) {
  theme = dark ? settings.dark : settings.light;
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  for (const [name, colour] of Object.entries(theme)) document.documentElement.style.setProperty(`--${name}`, colour);
  repaintAll();
}

function repaintAll() {
  for (const canvas of document.querySelectorAll('canvas')) painters.get(canvas)?.();
}
