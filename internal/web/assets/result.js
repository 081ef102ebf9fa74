// The editor's second card: the answer, the run, and a mistake beside it.

class ResultPanel {
  /**
   * @param {Session} session
   * @param {(mistake: string) => Promise<Words | undefined>} expose finds an input on which a mistake shows, or says why not
   */
  constructor(session, expose) {
    this.session = session;
    this.expose = expose;
    this.player = new Player();
    this.mistakes = menu('mistake', words('Compare with a mistake', '실수와 비교하기'), mistake => session.view({ mistake }));
    this.title = el('h3');
    this.answer = el('output', { id: 'answer' });
    this.output = el('pre', { id: 'output', tabindex: '0' });
    this.allCases = el('div', { class: 'stack tight' }, el('h3', {}, words('The whole output', '전체 출력')), this.output);
    this.remarks = el('div', { class: 'stack' });
    this.trouble = el('p', { id: 'trouble', class: 'alert', role: 'alert', hidden: '' });
    this.run = el('div', { class: 'stack', hidden: '' }, this.player.element, this.remarks, this.allCases, this.trouble,
      el('div', { class: 'row centred' }, el('span', { class: 'faint' }, words('Download', '내려받기')),
        ...['gif', 'svg', 'html'].map(format => button(format, words(format.toUpperCase()), () => this.download(format)))));
    this.element = el('section', { class: 'card stack' },
      el('div', { class: 'row verdicts' }, el('div', {}, this.title, this.answer), this.mistakes),
      this.run);
  }

  /** @param {Offer} offer */
  showOffer(offer) {
    fillMenu(this.mistakes, [{ id: '', label: words('Compare with a mistake…', '실수와 비교하기…') }, ...offer.mistakes]);
    this.mistakes.hidden = offer.mistakes.length === 0;
    this.run.hidden = true;
    this.showNoAnswer();
  }

  showNoAnswer() {
    this.player.setPlaying(false);
    spoken(this.title, words('Answer', '답'));
    this.answer.textContent = '—';
    this.answer.classList.remove('long');
    this.run.inert = true;
  }

  /** @param {Reply} reply */
  show(reply) {
    const { cause } = reply.show;
    const [scene] = reply.show.scenes;
    const { answer } = scene.sides[0];
    const hasCases = reply.boards.length > 1;
    spoken(this.title, hasCases ? words(`Answer to case ${reply.case + 1}`, `케이스 ${reply.case + 1}의 답`) : words('Answer', '답'));
    this.answer.replaceChildren(el('span', {}, answer || words('(nothing)', '(없음)')));
    this.answer.classList.toggle('long', answer.length > 20 || answer.includes('\n'));
    this.output.textContent = reply.output;
    this.allCases.hidden = !hasCases;
    say(this.trouble);

    this.run.hidden = false;
    this.run.inert = false;
    this.player.load(scene, scene.parting === NONE ? Infinity : scene.parting);
    this.remarks.replaceChildren();
    if (cause && !reply.exposes) {
      const remark = scene.parting === NONE ? noChange() : el('p', { class: 'faint' },
        words('On this board the mistake changes some steps, but the answer is still right.', '이 격자에서는 그 실수로 과정은 달라지지만 답은 맞게 나옵니다.'));
      const find = async () => this.complain(await this.expose(cause.id));
      this.remarks.append(el('div', { class: 'row' }, remark, button('expose', words('Find a board where it matters', '이 실수가 드러나는 격자 찾기'), find)));
    }
    if (cause) this.remarks.append(causeView(cause));
    this.remarks.hidden = !this.remarks.hasChildNodes();
  }

  /** @param {Words} [why] */
  complain(why) {
    say(this.trouble, why);
    this.trouble.scrollIntoView({ block: 'nearest' });
  }

  /** @param {string} format */
  async download(format) {
    /** @type {Blob | Refusal} */
    const file = await ask('download', { ...this.session.request(), format, lang: language });
    if (!(file instanceof Blob)) {
      this.complain(file.error);
      return;
    }
    const link = el('a', { href: URL.createObjectURL(file), download: `${this.session.offer.name}.${format}` });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }
}
