// The pages of replay and of check --report.

/** @param {Cause} cause */
function causeView(cause) {
  return el('div', { class: 'cause stack tight' },
    el('p', {}, el('strong', {}, cause.title), ' ', el('code', {}, cause.id)),
    el('p', {}, cause.why),
    el('p', {}, el('strong', {}, words('Hint: ', '힌트: ')), cause.hint));
}

const noChange = () => el('p', { class: 'faint' }, words('On this board the mistake changes nothing.', '이 격자에서는 그 실수가 있어도 달라지는 것이 없습니다.'));

/**
 * A player with a choice of the input's cases.
 * @type {(show: Show, fromParting: boolean) => HTMLElement}
 */
function theatre({ scenes, first }, fromParting) {
  const player = new Player();
  /** @param {number} i */
  const load = i => player.load(scenes[i], fromParting ? scenes[i].parting : 0);
  const cases = menu('case', words('Case', '케이스'), value => load(Number(value)));
  fillMenu(cases, scenes.map((scene, i) => ({ id: String(i), label: scene.title })), String(first));
  cases.hidden = scenes.length === 1;
  queueMicrotask(() => load(first)); // it can measure its room only once it is on the page
  return el('div', { class: 'stack' }, cases, player.element);
}

/** @param {Show} show */
function replayPage(show) {
  const harmless = show.cause && show.scenes.every(scene => scene.parting === NONE);
  return [el('section', { class: 'card stack' }, harmless && noChange(), theatre(show, false), show.cause && causeView(show.cause))];
}

/** @type {(caption: Words, text: string, name: string) => HTMLElement} */
const captioned = (caption, text, name) => el('div', { class: 'stack tight' }, el('p', {}, caption), el('pre', { class: name, tabindex: '0' }, text));

const LONGEST_SHOWN_TEXT = 20_000; // characters; nobody reads more, and it would slow the page

/** @type {(title: Words, text: string, name: string) => HTMLElement} */
const textBlock = (title, text, name) => el('div', { class: 'stack tight' }, el('h3', {}, title),
  el('pre', { class: name, tabindex: '0' }, text.length > LONGEST_SHOWN_TEXT ? `${text.slice(0, LONGEST_SHOWN_TEXT)}…` : text || words('(nothing)', '(없음)')));

/**
 * The runs on the counterexample: a mistake's beside the right one, and the program's own.
 * @param {Finding} finding
 */
function runViews({ show, ownRun, hasRules }) {
  const scene = show?.scenes[show.first];
  /** @type {(title: Words, view: HTMLElement) => HTMLElement} */
  const titled = (title, view) => el('div', { class: 'stack tight' }, el('h2', {}, title), view);
  const own = ownRun && ownRunView(ownRun, hasRules ? scene : undefined);
  if (!show || !scene) return [own];
  if (!hasRules) return [hasBoard(scene.sides[0]) && !own && titled(words('The counterexample as a board', '반례의 격자'), stillBoard(scene.sides[0])), own];
  if (scene.sides.length > 1) return [titled(words('On the counterexample: the right run, and the wrong one', '반례에서의 올바른 풀이와 틀린 풀이'), theatre(show, true)), own];
  return [own || titled(words('The right run on the counterexample', '반례에서의 올바른 풀이'), theatre(show, true))];
}

/** An input that has no rules to play. @param {Side} side */
function stillBoard(side) {
  const viewport = new Viewport(() => Math.max(innerHeight * 0.4, 260));
  queueMicrotask(() => {
    const frame = new Frame(side);
    frame.seek(0);
    viewport.show(frame.picture(1, true));
  });
  return el('div', { class: 'still stack tight' }, viewport.element, el('div', { class: 'row legend faint' }, ...legendOf([side])));
}

/**
 * @param {Finding} finding
 * @returns {HTMLElement}
 */
function findingView(finding) {
  /** @type {(title: Words, text: string, name: string) => HTMLElement} */
  const copyable = (title, text, name) => {
    const view = textBlock(title, text, name);
    view.append(copyButton(() => text));
    return view;
  };
  const input = copyable(finding.call?.box ?? words('Input', '입력'), finding.input, 'input');
  const gotTitle = finding.call ? words('The function returned', '함수의 반환값') : words('The program printed', '프로그램의 출력');
  /** @type {(input: HTMLElement, outputs: {expected: string, got: string}) => HTMLElement} */
  const compared = (input, { expected, got }) => el('div', { class: 'outputs' }, input,
    textBlock(words('Expected', '정답'), expected, 'expected'), textBlock(gotTitle, got, 'got'));
  /** @param {Words} text */
  const paragraph = text => text.en !== '' && el('p', {}, text);
  return el('div', { class: 'stack' },
    paragraph(finding.summary),
    finding.given && compared(textBlock(finding.given.title, finding.given.input || '…', 'given'), finding.given),
    finding.call && copyable(words('Call', '호출'), finding.call.text, 'call'),
    finding.input !== '' && compared(input, finding),
    paragraph(finding.fault),
    paragraph(finding.place),
    finding.quote !== '' && el('pre', { class: 'quote', tabindex: '0' }, finding.quote),
    ...(finding.needs ?? []).map(paragraph),
    finding.causes ? el('h3', {}, finding.lead) : paragraph(finding.lead),
    ...(finding.causes ?? []).map(causeView),
    finding.stderr !== '' && textBlock(words('Error output', '에러 출력'), finding.stderr, 'stderr'),
    ...(finding.logic ? [] : runViews(finding)),
    finding.neighbour && captioned(finding.neighbour.says, finding.neighbour.marked, 'neighbour'),
    finding.form !== '' && textBlock(words('The input format that was used to make the inputs', '입력을 만드는 데 쓴 형식'), finding.form, 'form'),
    ...(finding.notes ?? []).map(note => el('p', { class: 'faint' }, note)),
    finding.logic && el('div', { class: 'stack logic' }, el('div', { class: 'row' }, verdictOf(finding.logic), el('h2', {}, finding.logicLead)), findingView(finding.logic)),
    finding.next && captioned(finding.next.why, finding.next.command, 'next'));
}

/** @param {Finding} finding */
const verdictOf = finding => el('span', { class: `verdict ${finding.verdict}` }, finding.verdict || '?');

/** @type {(findings: Finding[], summary: Summary) => HTMLElement[]} */
function reportPage(findings, summary) {
  if (!summary.many) {
    const [finding] = findings;
    return [el('section', { class: 'card stack' },
      el('div', { class: 'row' }, verdictOf(finding), el('h2', {}, finding.headline), el('code', {}, finding.program)), findingView(finding))];
  }
  findings.sort((a, b) => a.puzzle.en.localeCompare(b.puzzle.en) || a.program.localeCompare(b.program, undefined, { numeric: true }));
  const views = [summaryView(summary)];
  let puzzle = '';
  for (const finding of findings) {
    if (finding.puzzle.en !== puzzle) views.push(el('h2', { class: 'puzzle' }, finding.puzzle));
    puzzle = finding.puzzle.en;
    views.push(foldedView(finding));
  }
  return views;
}

/** @param {Finding} finding */
function foldedView(finding) {
  const gist = finding.gist.en === '' ? finding.headline : finding.gist;
  const details = el('details', { class: 'card' },
    el('summary', { class: 'row' }, verdictOf(finding), el('strong', { class: 'program' }, finding.program), el('span', { class: 'faint' }, gist)));
  // Hundreds of players would be slow to open, so each is made when it is wanted.
  details.ontoggle = () => {
    if (details.children.length === 1) details.append(findingView(finding));
    else if (details.open) repaintAll();
  };
  return details;
}

/** @param {Summary} summary */
function summaryView({ totals, remarks, commonestTitle, commonest }) {
  return el('section', { class: 'card stack tight summary' },
    el('h2', {}, totals),
    ...(remarks ?? []).map(remark => el('p', {}, remark)),
    commonest && el('h3', {}, commonestTitle),
    ...(commonest ?? []).map(({ title, programs }) => el('p', {}, el('strong', {}, `${programs} × `), title)));
}
