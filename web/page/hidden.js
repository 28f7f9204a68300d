// A browser gives a hidden page no frames, but at a table the game must still notice its turn.

/** @type {Map<number, FrameRequestCallback>} */
const waitingFrames = new Map();
const requestFrame = window.requestAnimationFrame.bind(window);
const cancelFrame = window.cancelAnimationFrame.bind(window);

window.requestAnimationFrame = (run) => {
  const request = requestFrame((time) => {
    waitingFrames.delete(request);
    run(time);
  });
  waitingFrames.set(request, run);
  return request;
};

window.cancelAnimationFrame = (request) => {
  waitingFrames.delete(request);
  cancelFrame(request);
};

export function runFramesIfHidden() {
  if (!document.hidden) return;
  for (const [request, run] of [...waitingFrames]) {
    window.cancelAnimationFrame(request);
    run(performance.now());
  }
}
