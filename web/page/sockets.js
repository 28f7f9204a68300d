// The game's WebSockets. It reads them in its frames, so what arrives waits here.
import { runFramesIfHidden } from "./hidden.js";

const NO_CONNECTION = 1006;

/**
 * @typedef {object} Line
 * @property {WebSocket} [socket]
 * @property {string[]} unsent
 * @property {Uint8Array[]} frames
 * @property {number} [closingCode]
 */

/** @type {Map<number, Line>} */
const lines = new Map();
let linesOpened = 0;

/** @param {Line} line */
function flush({ socket, unsent }) {
  if (socket?.readyState === WebSocket.OPEN) unsent.splice(0).forEach((text) => socket.send(text));
}

/**
 * @param {string} address
 * @param {() => void} wakeGame
 * @returns {number} What the game knows it by.
 */
export function openSocket(address, wakeGame) {
  /** @type {Line} */
  const line = { unsent: [], frames: [] };
  lines.set(++linesOpened, line);
  try {
    line.socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
  } catch {
    line.closingCode = NO_CONNECTION;
    return linesOpened;
  }
  const tellGame = () => {
    wakeGame();
    setTimeout(runFramesIfHidden);
  };
  line.socket.onopen = () => flush(line);
  line.socket.onmessage = ({ data }) => {
    line.frames.push(new Uint8Array(data));
    tellGame();
  };
  line.socket.onclose = ({ code }) => {
    line.closingCode = code;
    tellGame();
  };
  return linesOpened;
}

/**
 * @param {number} number
 * @param {string} text
 */
export function sendText(number, text) {
  const line = lines.get(number);
  if (!line) return;
  line.unsent.push(text);
  flush(line);
}

/** @param {number} number */
export const takeFrame = (number) => lines.get(number)?.frames.shift();

/** @param {number} number */
export const closingCode = (number) => lines.get(number)?.closingCode;

/** @param {number} number */
export function closeSocket(number) {
  lines.get(number)?.socket?.close();
  lines.delete(number);
}
