// What the page does for a table on a server. Without HTTPS it has no wake lock, and does without.
import { runFramesIfHidden } from "./hidden.js";

const BETWEEN_HIDDEN_FRAMES_MILLISECONDS = 1000;
const BUZZ_MILLISECONDS = [120, 80, 120];
const FIRST_SERVER_ERROR = 500;

/** @typedef {"present" | "absent" | "unreachable"} PageServer */

/** @type {PageServer | undefined} */
let server;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let isAtTable = false;
let isWakingUnheard = false;

/** @returns {Promise<PageServer>} */
async function askHost() {
  const response = await fetch("health", { cache: "no-store" });
  if (response.status >= FIRST_SERVER_ERROR) return "unreachable";
  // Some hosts answer every address with a page of their own.
  const health = await response.json().catch(() => undefined);
  return typeof health?.protocol === "number" ? "present" : "absent";
}

export function lookForServer() {
  server = undefined;
  askHost().then(
    (answer) => (server = answer),
    () => (server = "unreachable"),
  );
}

export const serverFound = () => server;

function keepScreenOnAtTable() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isAtTable ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {string} [parameter] */
export function stayAtTable(parameter) {
  isAtTable = Boolean(parameter);
  // This also takes a seat's key out of the address, which people copy to invite others.
  history.replaceState(null, "", location.pathname + (parameter ? `?${parameter}` : ""));
  keepScreenOnAtTable();
}

function noteWaking() {
  if (document.hidden) return;
  isWakingUnheard = true;
  // A browser lets go of the lock whenever the page is hidden.
  keepScreenOnAtTable();
}

export function hasWoken() {
  const answer = isWakingUnheard;
  isWakingUnheard = false;
  return answer;
}

/** @param {string} address */
export const openPage = (address) => location.assign(address);

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

export function buzz() {
  // Before the first tap a browser refuses, and logs an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MILLISECONDS);
}

async function installNewestBuild() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing;
  if (worker) await new Promise((changed) => worker.addEventListener("statechange", changed));
}

// A page takes a build that is waiting as it starts.
export function reloadAsNewest() {
  const reload = () => location.reload();
  installNewestBuild().then(reload, reload);
}

document.addEventListener("visibilitychange", noteWaking);
for (const change of ["pageshow", "online", "offline"]) addEventListener(change, noteWaking);
// A seat's link to the table that is open here differs only after its #, so it would load nothing.
addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
setInterval(() => isAtTable && runFramesIfHidden(), BETWEEN_HIDDEN_FRAMES_MILLISECONDS);
