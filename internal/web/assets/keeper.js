// Keeps a session in the address, to share, and in the tab's storage, which also
// holds what a link cannot: a long input, the other puzzles' drafts, and Undo.

const LONGEST_LINK = 200_000; // characters of input; browsers may refuse or cut an address that is much longer
const KEPT_UNDO_WEIGHT = 300_000;
const SAVE_DELAY_MS = 300; // browsers limit how often the address may change

class Keeper {
  /**
   * @param {Session} session
   * @param {(name: string) => void} search is given a link's name for its puzzle, if that means none or several
   */
  constructor(session, search) {
    this.session = session;
    this.search = search;
    this.timer = 0;
    this.isStored = true;
    this.warning = el('p', { id: 'unkept', class: 'warning', role: 'status', hidden: '' });
    // A save may have written over the address before this event comes.
    addEventListener('hashchange', event => this.openLink({ hash: new URL(event.newURL).hash }));
    addEventListener('pagehide', () => this.store());
    addEventListener('beforeunload', event => {
      this.store();
      if (!this.isStored && !this.fitsLink) event.preventDefault();
    });
  }

  /** The link has the drawing rather than a text that could not be read. */
  get linkedInput() {
    const { draft, offer, refused } = this.session;
    return refused && draft.unread && draft.boards.length > 0 ? writeInput(offer.form, draft.boards) : draft.input;
  }

  get fitsLink() { return this.linkedInput.length <= LONGEST_LINK; }

  /** Takes up what the tab has kept, and then the link if that is a new one. */
  restore() {
    const { session } = this;
    /** @type {{ link: string, present: EditorState, past: EditorState[] } | null} */
    const kept = recall('editor');
    if (!kept || !session.offers.some(offer => offer.name === kept.present.puzzle)) {
      this.openLink({ undoable: false });
      return;
    }
    session.history.present = kept.present;
    session.history.past = kept.past;
    // The address may lag behind the last edit.
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
    if (navigation?.type === 'reload' || kept.link === location.hash) session.refresh();
    else this.openLink();
  }

  async openLink({ undoable = true, hash = location.hash } = {}) {
    const { session } = this;
    const link = new URLSearchParams(hash.slice(1));
    const name = link.get('puzzle') || session.offers[0].name;
    const meant = session.offers.find(offer => offer.name === name) ?? await findOffer(session.offers, name);
    if (!meant) this.search(name);
    const offer = meant ?? session.offers[0];
    const input = link.get('input');
    const shown = parseInt(link.get('case') ?? '', 10) - 1;
    const draft = input === null ? { ...session.draftOf(offer) } : { input, boards: [], unread: true, case: 0, mistake: '' };
    draft.mistake = offer.mistakes.find(mistake => mistake.id === link.get('mistake'))?.id ?? '';
    if (shown >= 0) draft.case = Math.min(shown, Number.MAX_SAFE_INTEGER);

    const state = { puzzle: offer.name, drafts: { ...session.state.drafts, [offer.name]: draft } };
    if (undoable) session.history.push(state);
    else session.history.present = state;
    session.refresh({ seekCase: draft.mistake !== '' && !(shown >= 0) });
  }

  saveSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.writeLink();
      this.store();
      this.warn();
    }, SAVE_DELAY_MS);
  }

  writeLink() {
    const { offer, draft } = this.session;
    const link = new URLSearchParams({ puzzle: offer.name });
    if (this.fitsLink) link.set('input', this.linkedInput);
    if (draft.mistake) link.set('mistake', draft.mistake);
    if (draft.boards.length > 1 || draft.case > 0) link.set('case', String(draft.case + 1));
    history.replaceState(null, '', `#${link}`);
  }

  /** Stores as much as there is room for. */
  store() {
    const { state, history: undo } = this.session;
    const drafts = Object.fromEntries(Object.entries(state.drafts).map(([name, draft]) => [name, lightened(draft)]));
    const past = latestStates(undo.past, KEPT_UNDO_WEIGHT, old => Object.values(old.drafts).reduce((sum, draft) => sum + weightOf(draft), 0));
    const { puzzle } = state;
    const link = location.hash;
    this.isStored = remember('editor', { link, present: { puzzle, drafts }, past }) ||
      remember('editor', { link, present: { puzzle, drafts: { [puzzle]: drafts[puzzle] } }, past: [] });
  }

  warn() {
    const kept = words('This input is too long for a link, so only this tab keeps it. To share it, copy it.',
      '입력이 너무 길어 링크에는 담기지 않고 이 탭에만 보관됩니다. 공유하려면 입력을 복사하세요.');
    const unkept = words('This input is too long for a link, and the browser will not keep it. Copy it before you leave or reload.',
      '입력이 너무 길어 링크에 담기지 않고, 브라우저에도 보관할 수 없습니다. 새로 고치거나 창을 닫기 전에 입력을 복사해 두세요.');
    if (this.fitsLink) say(this.warning);
    else say(this.warning, this.isStored ? kept : unkept);
  }
}

/** Large boards are left out where the server can read them again from the text. @type {(draft: Draft) => Draft} */
const lightened = draft => (!draft.unread && draft.input.length > LONGEST_LINK ? { ...draft, boards: [] } : draft);
