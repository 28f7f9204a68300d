// What the page does so that no game is lost.
const PLACE = "warpfall/open-game";
let hasAskedToPersist = false;

// Where storage is blocked, even naming `sessionStorage` throws.
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function rememberPlace(id) {
  inSession((storage) => storage.setItem(PLACE, JSON.stringify({ query: location.search, id })));
}

// Another address asks for another game.
export function rememberedPlace() {
  const place = inSession((storage) => JSON.parse(storage.getItem(PLACE)));
  return place?.query === location.search ? place.id : undefined;
}

export const wasReloaded = () => performance.getEntriesByType("navigation")[0]?.type !== "navigate";

export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
