// Ways round what browsers and the game's libraries get wrong.

// Browsers keep sound off until the first click or key, and a hidden page should be silent.
export function tendSound() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      const resume = () => ["suspended", "interrupted"].includes(this.state) && this.resume();
      for (const input of ["pointerup", "keydown"]) addEventListener(input, resume, true);
      document.addEventListener("visibilitychange", () => (document.hidden ? this.suspend() : resume()));
    }
  };
}

// An emulated pixel density leaves the size in device pixels wrong. Without that size the game works it out itself.
export async function distrustWrongPixelSize() {
  const [entry] = await new Promise((measured) => new ResizeObserver(measured).observe(document.body));
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

// The file dialog of an export offers a link, which would cost the player a second click.
export function followExportLinks() {
  new MutationObserver(() => document.getElementById("rfd-output")?.click()).observe(document.body, { childList: true });
}

// The game asks the browser to ignore every key, which would also stop pasting, reloading and zooming.
export function leaveBrowserItsKeys() {
  const leave = (event) => {
    const withCommand = (keys) => (event.ctrlKey || event.metaKey) && keys.includes(event.key.toLowerCase());
    if (["F5", "F11", "F12"].includes(event.key) || withCommand(["l", "r", "+", "=", "-", "0"])) event.stopPropagation();
    if (withCommand(["c", "v", "x"])) event.preventDefault = () => {};
  };
  addEventListener("keydown", leave, true);
}
