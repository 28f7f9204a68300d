// A server on this machine's loopback, and the devices round it. Each has a browser profile of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { launchChromium, PHONE, sleep, Tab, until } from "./support.js";

const { DIST, SERVER, PIXELS_PER_POINT } = process.env;
// Four screens share one software renderer, so each gets few pixels unless pictures are wanted.
const deviceScaleFactor = Number(PIXELS_PER_POINT ?? 0.5);
const TELEVISION = { viewport: { width: 1280, height: 720 } };
// Which answer to give first, so that a game moves on.
const PREFERRED = [/^(Carry on|Confirm)$/, /as shown$|^Send [34]|^Draw \d/, /^Send \d/];
const PLAINEST = /^(done|accept|refuse)$/;
const MOST_ROUNDS = 20_000;

export async function startServer(t) {
  const data = await mkdtemp(join(tmpdir(), "warpfall-"));
  let running;
  const server = {
    port: "0",
    async start() {
      running = spawn(SERVER, ["--port", server.port, "--data-dir", data, "--site", DIST]);
      const [line] = await once(createInterface(running.stdout), "line");
      server.port = new URL(line.replace("listening: ", "")).port;
    },
    async kill() {
      if (running.kill("SIGKILL")) await once(running, "exit");
    },
  };
  t.after(async () => {
    await server.kill();
    await rm(data, { recursive: true });
  });
  await server.start();
  return server;
}

// In it, room.test leads to this machine. Like an address on a home network, that is no secure context.
export async function launchInTheRoom(t) {
  const browser = await launchChromium("--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server");
  t.after(() => browser.close());
  return browser;
}

function noteBuzzes() {
  window.buzzes = 0;
  navigator.vibrate = () => Boolean(++window.buzzes);
}

export class Device extends Tab {
  static async open(browser, options, address) {
    const page = await (await browser.newContext({ ...options, deviceScaleFactor })).newPage();
    await page.addInitScript(noteBuzzes);
    const device = new Device(page, address, options.hasTouch);
    await device.load();
    return device;
  }

  static television = (browser, address) => Device.open(browser, TELEVISION, address);
  static phone = (browser, address) => Device.open(browser, PHONE, address);

  has = async (name) => (await this.spots()).some((spot) => spot.name === name);

  // As a camera would.
  scan() {
    return until("a QR code", async () => {
      const { data, width, height } = PNG.sync.read(await this.page.screenshot());
      return jsQR(new Uint8ClampedArray(data), width, height)?.data;
    });
  }

  async enter(field, text) {
    await this.choose(field);
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  async answers() {
    const spots = await this.spots();
    return spots.filter(({ isAnswer, name }) => isAnswer || (name !== "Confirm" && PREFERRED.some((pattern) => pattern.test(name))));
  }

  // Returns whether there was anything to answer.
  async answerIfAsked() {
    const answers = await this.answers();
    const preferred = [...PREFERRED, PLAINEST, /./].map((pattern) => answers.find(({ name }) => pattern.test(name))).find(Boolean);
    if (preferred) await this.press(preferred);
    return Boolean(preferred);
  }
}

// The first device has opened a table, which a phone for each name has joined by its QR code.
export async function gather(t, hostName, names, setUp = "short&players=4&speed=0") {
  const [server, browser] = [await startServer(t), await launchInTheRoom(t)];
  const television = await Device.television(browser, `http://${hostName}:${server.port}/?${setUp}`);
  await television.choose("Play with friends", "Open a table");
  const [link, phones] = [await television.scan(), []];
  for (const name of names) {
    const phone = await Device.phone(browser, link);
    await phone.enter("Your name", name);
    await television.says(`${name}: Here`);
    phones.push(phone);
  }
  return { server, browser, television, link, phones };
}

export async function playUntil(phones, isSo) {
  for (let rounds = 0; !(await isSo()); rounds++) {
    assert.ok(rounds < MOST_ROUNDS, "the game is stuck");
    await Promise.all([sleep(100), ...phones.map((phone) => phone.answerIfAsked())]);
  }
}

export const isChoosingACard = async (phone) => (await phone.speech()).includes("Choose your challenge card");
