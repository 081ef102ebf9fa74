// Undo and redo.

// Undo is bounded by size and not by steps, so many small edits never push a drawing out.
const UNDO_WEIGHT = 50_000_000;

/** @type {(draft: Draft) => number} roughly its characters and cells */
const weightOf = draft => draft.boards.reduce((sum, board) => sum + (board.cells?.length ?? 0), draft.input.length);

/**
 * Returns the latest of some states that weigh no more than this together.
 * @type {(states: EditorState[], most: number, weigh: (state: EditorState) => number) => EditorState[]}
 */
function latestStates(states, most, weigh) {
  let first = states.length;
  let total = 0;
  while (first > 0) {
    total += weigh(states[first - 1]);
    if (total > most) break;
    first--;
  }
  return states.slice(first);
}

class UndoHistory {
  /** @param {EditorState} present */
  constructor(present) {
    this.present = present;
    /** @type {EditorState[]} */
    this.past = [];
    /** @type {EditorState[]} */
    this.future = [];
    /** @type {object | undefined} what made the latest step */
    this.gesture = undefined;
  }

  /** Changes in a row by one gesture are one step. @type {(state: EditorState, gesture?: object) => void} */
  push(state, gesture) {
    if (!gesture || gesture !== this.gesture) {
      this.past = [...latestStates(this.past, UNDO_WEIGHT, old => weightOf(old.drafts[old.puzzle])), this.present];
    }
    this.present = state;
    this.future = [];
    this.gesture = gesture;
  }

  undo() { this.travel(this.past, this.future); }

  redo() { this.travel(this.future, this.past); }

  /** @type {(from: EditorState[], to: EditorState[]) => void} */
  travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.present);
    this.present = state;
    this.gesture = undefined;
  }
}
