// The player's keys. They work wherever the focus is, unless the control there needs them.

/** @type {Playable[]} with the one that was used last at the front */
let players = [];

/** @type {Record<string, (player: Playable) => void>} */
const PLAYER_KEYS = {
  ' ': player => player.setPlaying(!player.timer),
  ArrowLeft: player => player.jump(player.index - 1),
  ArrowRight: player => player.jump(player.index + 1),
  Home: player => player.jump(0),
  End: player => player.jump(player.last),
  '+': player => player.changeSpeed(1),
  '-': player => player.changeSpeed(-1),
  '[': player => player.jumpRound?.(-1),
  ']': player => player.jumpRound?.(1),
};

/** @type {Record<string, (player: Playable) => void>} those that differ with Shift */
const SHIFTED_PLAYER_KEYS = {
  ArrowLeft: player => player.pan?.({ row: 0, col: -1 }),
  ArrowRight: player => player.pan?.({ row: 0, col: 1 }),
  ArrowUp: player => player.pan?.({ row: -1, col: 0 }),
  ArrowDown: player => player.pan?.({ row: 1, col: 0 }),
};

/** @param {Playable} player */
function giveKeys(player) {
  const use = () => { players = [player, ...players.filter(other => other !== player)]; };
  player.element.addEventListener('pointerdown', use);
  player.element.addEventListener('focusin', use);
  use();
}

/** @param {Playable} player */
function isInSight({ element }) {
  const box = element.getBoundingClientRect();
  return !element.closest('details:not([open]), [inert]') && box.bottom > 0 && box.top < innerHeight;
}

/** @param {KeyboardEvent} event */
function pressPlayerKey(event) {
  const target = /** @type {Element} */ (event.target);
  const act = (event.shiftKey && SHIFTED_PLAYER_KEYS[event.key]) || PLAYER_KEYS[event.key];
  if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches('select, textarea, pre, .source, input[type=number], input[type=search]')) return;

  const row = target.closest('details[open]');
  const ofRow = players.find(player => row?.contains(player.element));
  const player = ofRow ?? players.find(isInSight);
  const takesSpace = target.matches('button, input[type=checkbox]') || (target.matches('summary') && !ofRow);
  if (!player || (event.key === ' ' && takesSpace)) return;
  event.preventDefault();
  act(player);
}

function listenForPlayerKeys() {
  addEventListener('keydown', pressPlayerKey);
  // What a pointer has clicked gives up the focus, or it would take the next Space.
  addEventListener('click', event => {
    const focused = document.activeElement;
    if (event.detail > 0 && focused instanceof HTMLElement && focused.matches('button, input[type=checkbox]')) focused.blur();
  });
}
