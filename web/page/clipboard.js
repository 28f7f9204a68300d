// Copies a text. A browser may refuse, and says so only later.

/** @type {boolean | undefined} */
let hasWorked;

/** @param {string} text */
async function copy(text) {
  // A page that is not served securely has no clipboard, which fails here too.
  await navigator.clipboard.writeText(text);
}

/**
 * @param {string} text
 * @returns {boolean} That the page sees to it.
 */
export function beginCopy(text) {
  hasWorked = undefined;
  copy(text).then(
    () => (hasWorked = true),
    () => (hasWorked = false),
  );
  return true;
}

export const hasCopied = () => hasWorked;
