// The page round the game: starting, failing, updating and working offline.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { isKeptOffline, sleep, until, useChromium, visit } from "./support.js";

const { DIST, DESKTOP_RESULT } = process.env;
const QUICK = "?quick=true&seed=1&speed=0";
useChromium();

test("the menu is drawn at the screen's density", async (t) => {
  const { tab } = await visit(t, { viewport: { width: 740, height: 360 }, deviceScaleFactor: 2 });
  await tab.load();
  await tab.choose("Settings", "Back");
  assert.ok((await tab.shot("menu")).length > 200_000, "a blank page would be a small picture");
  assert.equal(await tab.page.evaluate(() => document.querySelector("canvas").width), 1480);
  assert.deepEqual(tab.errors, []);
});

test("the sky is still there after the tab has been hidden", async (t) => {
  const { tab } = await visit(t, { viewport: { width: 640, height: 360 } });
  const setHidden = async (hidden) => {
    await tab.page.evaluate((hidden) => {
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await sleep(5000);
  };
  await tab.load();
  await tab.choose("Settings", "Back");
  const before = (await tab.shot("before hiding")).length;
  await setHidden(true);
  await setHidden(false);
  assert.ok((await tab.shot("after hiding")).length > 0.9 * before, "a black sky would be a smaller picture");
});

test("an autoplayed game ends in the same state as on the desktop", async (t) => {
  const { tab } = await visit(t, { viewport: { width: 640, height: 360 } });
  const won = tab.page.waitForEvent("console", (message) => message.text().startsWith("winners:"));
  await tab.load("?autoplay&seed=7&warp=eon-praw&novas=1&flares&ai=hard&speed=0&host=anything");
  await won;
  assert.equal(tab.lines.filter((line) => /^(state|winners):/.test(line)).join("\n"), DESKTOP_RESULT);
  assert.deepEqual([tab.errors, await tab.games()], [[], []]);
});

test("the second visit needs no network", async (t) => {
  const { tab, site } = await visit(t);
  await tab.load();
  await isKeptOffline(tab);
  site.refuses = () => true;
  await tab.load(QUICK);
  assert.ok((await tab.playSome(2)).actions.length > 0);
});

test("a host that edits the page is kept offline too, and so is a cache that was cleared", async (t) => {
  const { tab, site } = await visit(t);
  const keptFiles = () => tab.page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
  site.edit = (name, body) => (name === "index.html" ? `${body}<script>window.isEdited = true;</script>` : body);
  await tab.load();
  await isKeptOffline(tab);
  const whole = await keptFiles();
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.reload();
  await until("the cache to fill again", async () => (await keptFiles()) === whole);
  site.refuses = () => true;
  await tab.load();
  assert.ok(await tab.page.evaluate(() => window.isEdited));
});

async function nextRelease(t) {
  const folder = await mkdtemp(join(tmpdir(), "warpfall-"));
  t.after(() => rm(folder, { recursive: true }));
  const build = (await readdir(DIST)).find((name) => name.startsWith("game-"));
  await cp(join(DIST, build), join(folder, "game"), { recursive: true });
  await appendFile(join(folder, "game/warpfall.js"), "\nglobalThis.isNextRelease = true;");
  execFileSync(fileURLToPath(new URL("../../scripts/assemble-site", import.meta.url)), [folder]);
  return folder;
}

test("an update waits until no game is open, and then comes whole", async (t) => {
  const { tab, site, newTab } = await visit(t);
  const isNext = (tab) => tab.page.evaluate(() => globalThis.isNextRelease === true);
  await tab.load(QUICK);
  await isKeptOffline(tab);
  await tab.reload();
  site.folder = await nextRelease(t);
  const second = await newTab();
  await second.load();
  await until("the update", () => second.page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)));
  await second.reload();
  const left = await tab.playSome(2);
  assert.deepEqual([await isNext(tab), await isNext(second)], [false, false]);
  await second.page.close();
  site.refuses = () => true;
  await tab.reload();
  assert.deepEqual([await isNext(tab), await tab.waitingGame()], [true, left]);
  assert.equal(await tab.page.evaluate(async () => (await caches.keys()).length), 1);
});

const MISHAPS = {
  "took the graphics away": () => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  "a fault of its own": () => void Promise.reject(new WebAssembly.RuntimeError("unreachable")),
};
for (const [message, mishap] of Object.entries(MISHAPS)) {
  test(`after “${message}” no move is taken, and a reload brings the game back`, async (t) => {
    const { tab } = await visit(t);
    await tab.load(QUICK);
    const left = await tab.playSome(2);
    await tab.page.evaluate(mishap);
    await tab.page.getByText(message).waitFor();
    for (const key of ["Enter", "Enter", "Space"]) await tab.page.keyboard.press(key, { delay: 300 });
    assert.deepEqual(await tab.games(), [left]);
    const reloaded = tab.page.waitForEvent("load");
    await tab.page.evaluate(() => document.querySelector("#cover button").click());
    await reloaded;
    await tab.started();
    assert.deepEqual(await tab.waitingGame(), left);
  });
}

test("a missing script and a lack of WebGL2 each get a plain message", async (t) => {
  const { tab: { page, home }, site } = await visit(t, { serviceWorkers: "block" });
  site.refuses = (name) => name?.endsWith("warpfall.js");
  await page.goto(home);
  await page.getByText("could not be loaded").waitFor();
  site.refuses = () => false;
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(home);
  await page.getByText("needs WebGL2").waitFor();
});

test("the browser keeps its own keys", async (t) => {
  const { tab } = await visit(t);
  await tab.load();
  const isLeft = (key, ctrlKey) =>
    tab.page.evaluate((options) => document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", options)), { key, ctrlKey, cancelable: true, bubbles: true });
  for (const key of ["F5", "F11", "F12"]) assert.ok(await isLeft(key, false), key);
  for (const key of ["l", "+", "-", "0", "h", "f", "v"]) assert.ok(await isLeft(key, true), key);
  assert.ok(!(await isLeft("Tab", false)));
});

test("the full-screen choice shows the real state, and is hidden where it can't work", async (t) => {
  const { tab } = await visit(t);
  const isOn = (name) => until(`${name} to be on`, async () => (await tab.page.locator(`[data-name="${name}"]`).textContent()).endsWith(", on"));
  await tab.load();
  await tab.choose("Settings", "Screen Full screen");
  await isOn("Screen Full screen");
  await tab.page.evaluate(() => document.exitFullscreen());
  await isOn("Screen Window");
  await tab.page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await tab.load();
  await tab.choose("Settings");
  await tab.spot("Motion Full");
  assert.ok((await tab.spots()).every(({ name }) => !name.startsWith("Screen")));
});
