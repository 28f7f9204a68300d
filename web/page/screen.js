// What the game asks about the screen.
const coarsePointer = matchMedia("(pointer: coarse)");

// Whichever of the canvas and the text fields has it.
export const hasFocus = () => document.hasFocus();

export const isTouchFirst = () => coarsePointer.matches;

// An iPhone has no full screen for pages.
export const isFullScreen = () => (document.fullscreenEnabled ? Boolean(document.fullscreenElement) : undefined);

export function askForFullScreen(isOn) {
  if (isOn === isFullScreen()) return;
  (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}
