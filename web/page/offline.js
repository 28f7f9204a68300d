// The page's side of the service worker.
const PATIENCE_MILLISECONDS = 1000;

// An update is taken only here, before a game has begun. Resolves to whether the page must be loaded again for it.
export async function takeWaitingUpdate() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!waiting) return false;
  waiting.postMessage("take over");
  return new Promise((answer) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => answer(true));
    setTimeout(answer, PATIENCE_MILLISECONDS, false);
  });
}

// Without it the game still runs, and only needs the network next time.
export function keepForOffline() {
  const tend = (registration) => {
    registration.active?.postMessage("refill");
    return registration.update();
  };
  navigator.serviceWorker?.register("worker.js").then(tend).catch(() => {});
}
