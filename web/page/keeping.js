// What the page does so that no game is lost.
const OPEN_GAME = "warpfall/open-game";
let hasAskedToPersist = false;

// Where storage is blocked, even naming `sessionStorage` throws.
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function rememberGame(id) {
  inSession((storage) => storage.setItem(OPEN_GAME, JSON.stringify({ query: location.search, id })));
}

// Another address asks for another game.
export function rememberedGame() {
  const open = inSession((storage) => JSON.parse(storage.getItem(OPEN_GAME)));
  return open?.query === location.search ? open.id : undefined;
}

const askFirst = (event) => event.preventDefault();

export function warnBeforeClosing(isOn) {
  (isOn ? addEventListener : removeEventListener)("beforeunload", askFirst);
}

export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
