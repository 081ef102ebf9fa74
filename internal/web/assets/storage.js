// What a tab keeps through a reload. A browser may forbid storage or run out of
// it, and the page then goes on without.

/**
 * @param {string} key
 * @returns {any} what was remembered, or null
 */
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`gridwave.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it is kept
 */
function remember(key, value) {
  try {
    // An old value must not outlive a new one that does not fit.
    sessionStorage.removeItem(`gridwave.${key}`);
    sessionStorage.setItem(`gridwave.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
