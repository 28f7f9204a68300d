// Loads the game behind a progress bar. The build fills in the size, which a compressing host does not report.
import * as keeping from "./keeping.js";
import * as locks from "./locks.js";
import init from "./warpfall.js";

const BYTES = WASM_BYTES;
const cover = document.getElementById("cover");
const bar = cover.querySelector("progress");

function fail(message) {
  cover.hidden = false;
  bar.hidden = true;
  cover.querySelector("p").textContent = message;
}

// Browsers keep sound off until the first click or key.
function resumeSoundOnInput() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      for (const input of ["pointerup", "keydown"]) addEventListener(input, () => ["suspended", "interrupted"].includes(this.state) && this.resume(), true);
    }
  };
}

// An emulated pixel density leaves the size in device pixels wrong. Without that size the game works it out itself.
async function distrustWrongPixelSize() {
  const [entry] = await new Promise((measured) => new ResizeObserver(measured).observe(document.body));
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

// The file dialog of an export offers a link, which would cost the player a second click.
function followExportLinks() {
  new MutationObserver(() => document.getElementById("rfd-output")?.click()).observe(document.body, { childList: true });
}

// The game asks the browser to ignore every key, which would also stop pasting, reloading and zooming.
function leaveBrowserItsKeys() {
  const leave = (event) => {
    const withCommand = (keys) => (event.ctrlKey || event.metaKey) && keys.includes(event.key.toLowerCase());
    if (["F5", "F11", "F12"].includes(event.key) || withCommand(["l", "r", "+", "=", "-", "0"])) event.stopPropagation();
    if (withCommand(["c", "v", "x"])) event.preventDefault = () => {};
  };
  addEventListener("keydown", leave, true);
}

async function download() {
  const response = await fetch(new URL("warpfall_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let loaded = 0;
  const count = new TransformStream({
    transform(chunk, stream) {
      bar.value = (loaded += chunk.length) / BYTES;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(count), { headers: { "content-type": "application/wasm" } });
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail("Warpfall needs WebGL2, which this browser lacks or has switched off. Try a current Firefox, Chrome or Safari.");
  }
  globalThis.warpfallPage = { fail, ...keeping, ...locks };
  resumeSoundOnInput();
  followExportLinks();
  leaveBrowserItsKeys();
  await distrustWrongPixelSize();
  await init({ module_or_path: download() });
  if (bar.hidden) return;
  cover.hidden = true;
  document.getElementById("game").focus();
}

start().catch((error) => fail(`Warpfall could not start: ${error.message}`));
