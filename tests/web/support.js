// Serves the web build from a sub-path, and plays it through the elements that it makes for screen readers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const { CHROMIUM, DIST, SHOTS } = process.env;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
// A save, with the actions of its history.
export function readSave(text) {
  const save = JSON.parse(text);
  return { ...save, actions: save.history.filter((entry) => typeof entry === "string") };
}
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

// A test may change what the host serves, or switch it off.
export async function host(t) {
  const site = { folder: DIST, refuses: () => false, edit: (name, body) => body };
  const server = createServer(async (request, response) => {
    const [, name] = new URL(request.url, "http://localhost").pathname.split("/some/folder/");
    if (site.refuses(name)) return response.destroy();
    const body = await readFile(join(site.folder, name || "index.html")).catch(() => null);
    response.writeHead(body && name !== undefined ? 200 : 404, { "content-type": TYPES[extname(name || "index.html")] ?? "text/plain" });
    response.end(site.edit(name || "index.html", body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => (server.close(), server.closeAllConnections()));
  return Object.assign(site, { home: `http://127.0.0.1:${server.address().port}/some/folder/` });
}

export const launchChromium = (...flags) =>
  chromium.launch({ executablePath: CHROMIUM, args: [...QUIET, ...flags, "--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });

let browser;

export function useChromium(...flags) {
  before(async () => {
    browser = await launchChromium(...flags);
  });
  after(() => browser.close());
}

// A first visit to a host of its own. The window is small, because software rendering is slow.
export async function visit(t, options = {}) {
  const context = await browser.newContext({ viewport: { width: 960, height: 540 }, ...options });
  t.after(() => context.close());
  const site = await host(t);
  const newTab = async () => new Tab(await context.newPage(), site.home, options.hasTouch);
  return { site, newTab, tab: await newTab() };
}

export async function until(what, look) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export const isKeptOffline = (tab) => until("the worker", () => tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated"));

// Longer than a double press.
const BETWEEN_PRESSES = 550;
// Which answer to give first, so that a game moves on.
const PREFERRED = [/^Confirm$/, /as shown$|^Send \d|^Draw \d/, /^(done|accept|refuse)$/, /./];

export class Tab {
  errors = [];
  lines = [];

  constructor(page, home, hasTouch) {
    Object.assign(this, { page, home, hasTouch });
    page.setDefaultTimeout(180_000);
    page.on("console", (message) => (message.type() === "error" ? this.errors : this.lines).push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  async load(query = "") {
    await this.page.goto(this.home + query);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started = () => until("the game to start", async () => (await this.spots().catch(() => [])).length);
  speech = () => this.page.evaluate(() => document.getElementById("speech").textContent);
  says = (words) => until(`“${words}”`, async () => (await this.speech()).includes(words));
  shot = (name) => this.page.screenshot(SHOTS ? { path: join(SHOTS, `${name}.png`) } : {});
  spot = (name) => until(name, async () => (await this.spots()).find((spot) => spot.name === name));

  // Those that are in view.
  spots() {
    return this.page.evaluate(() =>
      Array.from(document.getElementById("choices").children, (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { name: element.dataset.name, isAnswer: Boolean(element.ariaDescription), x: x + width / 2, y: y + height / 2, width, height };
      }).filter(({ width, height }) => Math.min(width, height) > 8),
    );
  }

  async press({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.page.evaluate(async () => {
      for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
    });
    await sleep(BETWEEN_PRESSES);
  }

  async choose(...names) {
    for (const name of names) await this.press(await this.spot(name));
  }

  // Gives some answer to whatever is asked. Returns false once the game is over, which it knows by a button.
  async answer(atTheEnd = "Play again") {
    const spot = await until("a question", async () => {
      const spots = (await this.spots()).sort((one, other) => one.name.localeCompare(other.name));
      const answers = spots.filter(({ isAnswer, name }) => isAnswer || PREFERRED[1].test(name));
      const preferred = PREFERRED.map((pattern) => answers.find(({ name }) => pattern.test(name))).find(Boolean);
      return spots.find(({ name }) => name === atTheEnd) ?? preferred;
    });
    if (spot.name !== atTheEnd) await this.press(spot);
    return spot.name !== atTheEnd;
  }

  // Everything in IndexedDB, by key.
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("warpfall"));
      const table = database.transaction("contents").objectStore("contents");
      const [keys, values] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, new TextDecoder().decode(values[index])]));
    });
  }

  async games() {
    return Object.entries(await this.stored()).filter(([key]) => key.startsWith("games/")).map(([, text]) => readSave(text));
  }

  // The only game on the shelf, once it waits for its person.
  waitingGame() {
    return until("the person's turn", async () => {
      if (!(await this.spots()).some((spot) => spot.isAnswer)) return null;
      await sleep(BETWEEN_PRESSES);
      const games = await this.games();
      if (games.length > 1) throw new Error(`there are ${games.length} games`);
      return games[0]?.state.prompt?.seat === "red" && games[0];
    });
  }

  async playSome(answers) {
    while (answers--) await this.answer();
    return this.waitingGame();
  }
}
