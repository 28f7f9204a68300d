// Browsers keep sound off until the first click or key, and a hidden page should be silent.
// The game's script takes hold of `AudioContext` as it is imported, so this one must be imported before it.
const PRESSES = ["pointerup", "keydown", "gamepadconnected"];

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      const resume = () => ["suspended", "interrupted"].includes(this.state) && !document.hidden && this.resume();
      for (const press of PRESSES) addEventListener(press, resume, true);
      document.addEventListener("visibilitychange", () => (document.hidden ? this.suspend() : resume()));
    }
  };
}
