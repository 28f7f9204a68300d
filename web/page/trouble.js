// When the game can't go on, it stops and says so.
const SAVED = "Reload to go on from the last decision that was saved.";
let hasFailed = false;

export function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  showTrouble(message);
  // Every frame of the game begins here, so nothing more is played behind the message.
  window.requestAnimationFrame = () => 0;
}

export const isRunning = () => !hasFailed;

export function watchForTrouble(canvas) {
  canvas.addEventListener("webglcontextlost", () => fail(`The browser took the graphics away from Warpfall. ${SAVED}`));
  const onCrash = (error) => error instanceof WebAssembly.RuntimeError && fail(`Warpfall has run into a fault of its own. ${SAVED}`);
  addEventListener("error", (event) => onCrash(event.error));
  addEventListener("unhandledrejection", (event) => onCrash(event.reason));
}
