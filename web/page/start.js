// Loads the game behind a progress bar. The build fills in the size, which a compressing host does not report.
import * as clipboard from "./clipboard.js";
import { takeDroppedFile } from "./dropping.js";
import * as fields from "./fields.js";
import * as keeping from "./keeping.js";
import * as locks from "./locks.js";
import { keepForOffline, takeWaitingUpdate } from "./offline.js";
import { distrustWrongPixelSize, followExportLinks, leaveBrowserItsKeys } from "./quirks.js";
import * as reader from "./reader.js";
import * as screen from "./screen.js";
import * as sockets from "./sockets.js";
import * as table from "./table.js";
import { fail, holdUnsaved, isRunning, watchForTrouble } from "./trouble.js";
// In this order.
import "./sound.js";
import init from "./warpfall.js";

const BYTES = WASM_BYTES;
const canvas = document.getElementById("game");
const cover = document.getElementById("cover");
const bar = cover.querySelector("progress");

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
  if (await takeWaitingUpdate()) return location.reload();
  // What the game calls on the page.
  globalThis.warpfallPage = { fail, holdUnsaved, takeDroppedFile, ...clipboard, ...fields, ...keeping, ...locks, ...reader, ...screen, ...sockets, ...table };
  watchForTrouble(canvas);
  followExportLinks();
  leaveBrowserItsKeys();
  await distrustWrongPixelSize();
  await init({ module_or_path: download() });
  if (!isRunning()) return;
  cover.hidden = true;
  canvas.focus();
  keepForOffline();
}

start().catch((error) => fail(`Warpfall could not start: ${error.message}`));
