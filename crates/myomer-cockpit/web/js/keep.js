// Preferences in the browser's storage, which may be switched off, full, or hold anything.

/** @param {string} key @returns {unknown} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`myomer.1.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    localStorage.setItem(`myomer.1.${key}`, JSON.stringify(value));
  } catch {
    // The choice then lasts as long as the page.
  }
}
