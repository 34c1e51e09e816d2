// What this device keeps. A browser that refuses storage still plays, and forgets on a reload.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function keep(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // Storage is blocked or full.
  }
}

const YEAR = 365 * 24 * 60 * 60; // seconds

/**
 * A browser's storage belongs to one port, and its cookies to all. Safari drops such a cookie
 * after a week, so both are used. No secret may go here.
 * @param {string} name @param {string} value
 */
export function keepForAnyPort(name, value) {
  keep(name, value);
  document.cookie = `voicegame-${name}=${encodeURIComponent(value)}; max-age=${YEAR}; samesite=strict`;
}

/** @param {string} name */
export function recallFromAnyPort(name) {
  const cookies = new URLSearchParams(document.cookie.replaceAll("; ", "&"));
  return cookies.get(`voicegame-${name}`) ?? recall(name);
}
