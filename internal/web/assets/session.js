// What the editor holds, and the server's word on it. Each puzzle has a draft of its own.

const TINY_BOARD = 9; // cells

/** The first samples of a long list are too plain to start with, and so is a tiny board. @type {(offer: Offer) => Draft} */
function openingDraft({ samples }) {
  const later = samples.slice(samples.length > 3 ? 2 : 0);
  const { input, boards } = later.find(sample => cellCount(sample.boards[0]) > TINY_BOARD) ?? later[0];
  return { input, boards, unread: false, case: 0, mistake: '' };
}

class Session {
  /**
   * @param {Offer[]} offers
   * @param {{ edited: () => void, answered: (reply: Reply | Refusal) => void }} listener
   */
  constructor(offers, listener) {
    this.offers = offers;
    this.listener = listener;
    const [first] = offers;
    this.history = new UndoHistory({ puzzle: first.name, drafts: { [first.name]: openingDraft(first) } });
    /** Whether the server has found a fault in the present input. */
    this.refused = false;
    /** Whether the server is to choose the case, as one that the mistake changes. */
    this.seeksCase = false;
    this.version = 0;
    this.busy = false;
  }

  get state() { return this.history.present; }

  get offer() { return this.offerOf(this.state.puzzle); }

  get draft() { return this.state.drafts[this.state.puzzle]; }

  /** @returns {Board | undefined} */
  get board() { return this.draft.boards[this.draft.case]; }

  /** @param {string | null} name */
  offerOf(name) { return this.offers.find(offer => offer.name === name) ?? this.offers[0]; }

  /** @param {Offer} offer */
  draftOf(offer) { return this.state.drafts[offer.name] ?? openingDraft(offer); }

  /** @type {(changes: Partial<Draft>) => EditorState} */
  stateWith(changes) {
    const { puzzle, drafts } = this.state;
    return { puzzle, drafts: { ...drafts, [puzzle]: { ...this.draft, ...changes } } };
  }

  /** @type {(changes: Partial<Draft>, gesture?: object) => void} */
  edit(changes, gesture) {
    this.history.push(this.stateWith(changes), gesture);
    this.refresh();
  }

  /** Changes what is looked at, which is no step for Undo. @param {Partial<Draft>} changes */
  view(changes) {
    this.history.present = this.stateWith(changes);
    this.history.gesture = undefined;
    this.refresh({ seekCase: Boolean(changes.mistake) });
  }

  /** @type {(input: string, gesture?: object) => void} */
  type(input, gesture) { this.edit({ input, unread: true }, gesture); }

  /** @type {(boards: Board[], shown: number, gesture?: object) => void} */
  draw(boards, shown, gesture) {
    const input = writeInput(this.offer.form, boards);
    if (input === this.draft.input && !this.draft.unread) this.refresh(); // Undo would seem to do nothing
    else this.edit({ input, boards, unread: false, case: shown }, gesture);
  }

  /** Replaces the board of one case. @type {(board: Board, index: number, gesture?: object) => void} */
  drawCase(board, index, gesture) {
    const boards = [...this.draft.boards];
    const place = Math.min(index, boards.length);
    boards[place] = board;
    this.draw(boards, place, gesture);
  }

  /** A text that this puzzle could not read goes along, since it may be meant for the other. @param {string} name */
  choosePuzzle(name) {
    const { offer, draft, state } = this;
    if (name === offer.name) return;
    const drafts = { ...state.drafts, [name]: this.draftOf(this.offerOf(name)) };
    if (draft.unread && draft.input.trim() !== '') {
      drafts[name] = { ...drafts[name], input: draft.input, unread: true };
      drafts[offer.name] = draft.boards.length > 0 ? { ...draft, input: writeInput(offer.form, draft.boards), unread: false } : openingDraft(offer);
    }
    this.history.push({ puzzle: name, drafts });
    this.refresh();
  }

  undo() {
    this.history.undo();
    this.refresh();
  }

  redo() {
    this.history.redo();
    this.refresh();
  }

  /** Shows the present state, and asks the server about it. */
  refresh({ seekCase = false } = {}) {
    this.version++;
    this.refused = false;
    this.seeksCase = seekCase;
    this.listener.edited();
    this.run();
  }

  request() {
    const { input, mistake } = this.draft;
    return { puzzle: this.state.puzzle, input, mistake, case: this.seeksCase ? NONE : this.draft.case };
  }

  /** One request is out at a time, and a reply to an older edit is dropped. */
  async run() {
    if (this.busy) return;
    const { version } = this;
    this.busy = true;
    /** @type {Reply | Refusal} */
    const reply = await ask('run', this.request());
    this.busy = false;
    if (version === this.version) this.take(reply);
    else this.run();
  }

  /** @param {Reply | Refusal} reply */
  take(reply) {
    const { draft } = this;
    if ('error' in reply) {
      this.refused = !reply.unanswered;
      if (reply.boards && draft.boards.length === 0) { // as from the link of a drawing that breaks a rule
        this.history.present = this.stateWith({ boards: reply.boards, unread: false, case: Math.min(draft.case, reply.boards.length - 1) });
      }
    } else if (this.seeksCase && reply.case !== draft.case && reply.show.scenes[0].parting === NONE) {
      this.refresh(); // the mistake changes no case, so stay with this one
      return;
    } else {
      const boards = draft.unread || draft.boards.length === 0 ? reply.boards : draft.boards;
      this.history.present = this.stateWith({ boards, unread: false, case: reply.case });
    }
    this.seeksCase = false;
    this.listener.answered(reply);
  }
}
