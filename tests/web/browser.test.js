// The web build in headless Chromium, served from a sub-path. `scripts/test --web` runs this.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const { CHROMIUM, DIST, DESKTOP_RESULT, SHOTS } = process.env;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];
const AUTOSAVE = "warpfall/autosave";
const FIXTURE = fileURLToPath(new URL("../fixtures/save-1.json", import.meta.url));
let server, browser, home;

before(async () => {
  server = createServer(async (request, response) => {
    const [, name] = new URL(request.url, "http://localhost").pathname.split("/some/folder/");
    const body = await readFile(join(DIST, name || "index.html")).catch(() => null);
    response.writeHead(body && name !== undefined ? 200 : 404, { "content-type": TYPES[extname(name || ".html")] ?? "text/html" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  home = `http://127.0.0.1:${server.address().port}/some/folder/`;
  browser = await chromium.launch({ executablePath: CHROMIUM, args: [...QUIET, "--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
});

after(async () => {
  await browser.close();
  server.close();
});

async function visit(t, options = {}) {
  const page = await (await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options })).newPage();
  const [lines, errors] = [[], []];
  page.setDefaultTimeout(180_000);
  page.on("console", (message) => (message.type() === "error" || /ERROR/.test(message.text()) ? errors : lines).push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  t.after(() => page.context().close());
  return { page, lines, errors };
}

// The game reads the pointer once a frame, and software rendering makes frames slow.
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

async function load(page, query = "") {
  await page.goto(home + query);
  await page.waitForSelector("#cover", { state: "hidden" });
  await frames(page, 20);
}

async function click(page, x, y) {
  await page.mouse.move(x, y);
  await frames(page, 3);
  await page.mouse.click(x, y);
  await frames(page, 6);
}

const autosave = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), AUTOSAVE);
const shot = (page, name) => page.screenshot(SHOTS ? { path: join(SHOTS, `${name}.png`) } : {});

async function asked(page, question) {
  await page.waitForFunction(
    ([key, question]) => {
      const prompt = JSON.parse(localStorage.getItem(key))?.state.prompt;
      return prompt?.seat === "red" && JSON.stringify(prompt.question).includes(question);
    },
    [AUTOSAVE, question],
  );
  await frames(page, 6);
  return autosave(page);
}

test("the menu is drawn, clicks start a game and make a move, and a reload continues it", async (t) => {
  const { page, errors } = await visit(t);
  await load(page, "?seed=1&speed=0&players=4");
  assert.ok((await shot(page, "menu")).length > 200_000, "a blank page would be a small picture");
  await click(page, 282, 245); // New game
  await click(page, 1110, 668); // Start
  const started = await asked(page, "keep_alien");
  await click(page, 480, 300); // The first alien: once to pick it up, once to take it.
  await click(page, 480, 300);
  const moved = await asked(page, "");
  assert.equal(moved.actions[started.actions.length], started.state.prompt.actions.toSorted()[0]);
  await frames(page, 30);
  const left = await autosave(page);
  await shot(page, "table");

  await load(page, "?speed=0");
  await click(page, 282, 245); // Continue
  await page.keyboard.press("Enter");
  await frames(page, 10);
  const continued = await autosave(page);
  assert.ok(continued.actions.length > left.actions.length);
  assert.deepEqual(continued.actions.slice(0, left.actions.length), left.actions);
  assert.deepEqual(errors, []);
});

test("an autoplayed game ends in the same state as on the desktop", async (t) => {
  const { page, lines, errors } = await visit(t, { viewport: { width: 640, height: 360 } });
  const won = page.waitForEvent("console", (message) => message.text().startsWith("winners:"));
  await page.goto(`${home}?autoplay&seed=7&warp=eon-praw&novas=1&flares&ai=hard&speed=0&host=anything`);
  await won;
  assert.equal(lines.filter((line) => /^(state|winners):/.test(line)).join("\n"), DESKTOP_RESULT);
  assert.deepEqual(errors, []);
});

test("a desktop save opens, touch makes a move, and the canvas follows the pixel density", async (t) => {
  const { page, errors } = await visit(t, { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2, hasTouch: true });
  const fixture = await readFile(FIXTURE, "utf8");
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [AUTOSAVE, fixture]);
  await load(page, "?continue&speed=0");
  assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 1280);
  for (const _ of ["pick the first card up", "play it"]) {
    await page.touchscreen.tap(16, 332);
    await frames(page, 6);
  }
  assert.equal((await autosave(page)).actions[JSON.parse(fixture).actions.length], "play attack-6");
  assert.deepEqual(errors, []);
});

test("a file is imported and exported again under a pasted name, and sound runs after the first click", async (t) => {
  const { page, errors } = await visit(t, { viewport: { width: 640, height: 360 }, permissions: ["clipboard-read", "clipboard-write"] });
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        window.sound = this;
      }
    };
  });
  await load(page, "?speed=0");
  await click(page, 141, 176); // Saved games
  assert.equal(await page.evaluate(() => window.sound.state), "running");
  const chooser = page.waitForEvent("filechooser");
  await click(page, 555, 335); // Import a file
  await (await chooser).setFiles(FIXTURE);
  await page.waitForFunction(() => localStorage.getItem("warpfall/save-1"));
  await frames(page, 6);
  await click(page, 626, 10); // Menu
  await click(page, 320, 151); // Save or export
  await click(page, 320, 148); // The name
  await page.evaluate(() => navigator.clipboard.writeText("Pasted"));
  await page.keyboard.press("Control+v");
  await frames(page, 6);
  const download = page.waitForEvent("download");
  await click(page, 342, 234); // Export as a file
  const read = async (path) => JSON.parse(await readFile(path, "utf8"));
  const exported = await read(await (await download).path());
  assert.deepEqual([exported.title, exported.state], ["Pasted", (await read(FIXTURE)).state]);
  assert.deepEqual(errors, []);
});

test("a bad parameter and a lack of WebGL2 each get a plain message", async (t) => {
  const { page } = await visit(t);
  await page.goto(`${home}?warp=void`);
  await page.getByText("the choices are: classic").waitFor();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(home);
  await page.getByText("needs WebGL2").waitFor();
});
