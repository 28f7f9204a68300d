// When the game can't go on, it stops and says so.
const SAVED = "Reload to go on from the last decision that was saved.";
const UNSAVED = "The browser could not save the latest decisions. Export them before you reload, and then import the file.";
let hasFailed = false;
let unsaved;

const askFirst = (event) => event.preventDefault();

// Keeps the file of what can't be saved, since a game that has failed can no longer be asked for it.
export function holdUnsaved(name, bytes) {
  unsaved = name && new File([bytes], name, { type: "application/json" });
  (unsaved ? addEventListener : removeEventListener)("beforeunload", askFirst);
}

function offerExport(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  const button = Object.assign(document.createElement("button"), { textContent: "Export the unsaved game", onclick: () => link.click() });
  document.querySelector("#cover p").after(button);
}

export function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  showTrouble(unsaved ? `${message}\n\n${UNSAVED}` : message);
  if (unsaved) offerExport(unsaved);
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
