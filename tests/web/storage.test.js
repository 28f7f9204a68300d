// No game, setting or preset is lost in a browser.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fixture, readSave, until, useChromium, visit } from "./support.js";

const QUICK = "?quick=1&seed=1&speed=0";
useChromium();

test("a reloaded ?quick page goes on with its game", async (t) => {
  const { tab } = await visit(t);
  await tab.load(QUICK);
  const left = await tab.playSome(4);
  await tab.reload();
  await tab.reload();
  assert.deepEqual(await tab.waitingGame(), left);
  const { actions } = await tab.playSome(2);
  assert.ok(actions.length > left.actions.length);
  assert.deepEqual(actions.slice(0, left.actions.length), left.actions);
  assert.deepEqual(tab.errors, []);
});

// The first page does nothing more once its first save is on its way, whether or not that arrives.
function stopAtTheFirstSave(arrives) {
  if (performance.getEntriesByType("navigation")[0].type === "reload") return;
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (!key.startsWith("games/")) return put.call(this, value, key);
    globalThis.hasStopped = true;
    Storage.prototype.setItem = () => {};
    if (!arrives) throw new DOMException("gone", "AbortError");
    return put.call(this, value, key);
  };
}

for (const arrives of [true, false]) {
  test(`a reload during a linked game's first save leaves one game, if the save ${arrives ? "arrives" : "is lost"}`, async (t) => {
    const { tab } = await visit(t);
    await tab.page.addInitScript(stopAtTheFirstSave, arrives);
    await tab.load(QUICK);
    await until("the first save", async () => (await tab.page.evaluate(() => globalThis.hasStopped)) && (await tab.games()).length === Number(arrives));
    await tab.reload();
    assert.ok((await tab.playSome(1)).actions.length > 0);
  });
}

test("a stale tab says that the game is open elsewhere, and takes it over at its last decision", async (t) => {
  const { tab, newTab } = await visit(t);
  await tab.load(QUICK);
  await tab.playSome(2);
  const stale = await newTab();
  await stale.load("?speed=0");
  await stale.spot("Continue");
  const latest = await tab.playSome(3);
  await stale.choose("Continue");
  await stale.says("Open elsewhere");
  await stale.choose("Take over");
  assert.deepEqual(await stale.waitingGame(), latest);
  await tab.spot("New game");
  assert.ok((await stale.playSome(2)).actions.length > latest.actions.length);
  assert.deepEqual([...tab.errors, ...stale.errors], []);
});

test("presets and settings from two tabs all survive", async (t) => {
  const { tab, newTab } = await visit(t);
  const other = await newTab();
  await tab.load();
  await other.load();
  await tab.choose("New game", "More options", "Moons", "Save as a preset");
  await other.choose("Settings", "Motion Reduced", "Back", "New game", "More options", "Lucre", "Save as a preset");
  const settings = JSON.parse((await tab.stored()).settings);
  assert.deepEqual([settings.presets.length, settings.reduced_motion], [2, true]);
});

// The migration gives an old history the passes that today's rules ask for.
const moves = ({ actions }) => actions.filter((action) => action !== "done");

// All that is stored, once every game has today's format.
async function upgraded(tab) {
  const stored = await tab.stored();
  return stored["shelf-format"] === "2" && stored;
}

test("a database of an earlier release is brought up to date, and its game goes on", async (t) => {
  const { tab, newTab } = await visit(t);
  const save = await readFile(fixture("save-1.json"), "utf8");
  // In a tab of its own, since a bare file makes the browser ask for an icon that is not there.
  const { page: earlier } = await newTab();
  await earlier.goto(`${tab.home}manifest.json`);
  await earlier.evaluate(async (text) => {
    const request = indexedDB.open("warpfall", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("contents").put(new TextEncoder().encode(text), "games/old");
      request.result.createObjectStore("dates").put(Date.UTC(2026, 2, 9), "games/old");
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }, save);
  await earlier.close();

  await tab.load("?speed=0");
  const stored = await until("the upgrade", () => upgraded(tab));
  assert.deepEqual(Object.keys(stored).filter((key) => key.includes("old")), ["games/old"]);
  assert.deepEqual(moves(readSave(stored["games/old"])), moves(JSON.parse(save)));
  await tab.choose("Continue");
  await tab.says("Choose your challenge card");
  assert.deepEqual(tab.errors, []);
});

test("what is in local storage moves over whole, into the format of today", async (t) => {
  const { tab } = await visit(t);
  const [save, settings] = await Promise.all(["save-1.json", "settings-1.json"].map((name) => readFile(fixture(name), "utf8")));
  const old = { autosave: save, "autosave-previous": save, "set-aside": save, "save-1": save, settings };
  await tab.page.goto(`${tab.home}manifest.json`);
  await tab.page.evaluate((old) => Object.entries(old).forEach(([key, text]) => localStorage.setItem(`warpfall/${key}`, text)), old);
  await tab.load("?continue");
  await tab.says("Choose your challenge card");
  const { settings: moved } = await until("the upgrade", () => upgraded(tab));
  assert.deepEqual((await tab.games()).map(moves), Array(4).fill(moves(JSON.parse(save))));
  assert.equal(JSON.parse(moved).presets[0].name, JSON.parse(settings).presets[0].name);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
});

test("full storage leaves a mark that exports the game, until there is room again", async (t) => {
  const { tab } = await visit(t);
  await tab.load(QUICK);
  const saved = await tab.playSome(2);
  await tab.page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  for (const _ of [1, 2]) await tab.answer();
  const download = tab.page.waitForEvent("download");
  await tab.choose("Not saved: export");
  assert.match((await download).suggestedFilename(), /^warpfall-red-.*\d{4}-\d\d-\d\d\.json$/);
  assert.ok(readSave(await readFile(await (await download).path())).actions.length > saved.actions.length);
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.put = realPut));
  await until("the mark to go", async () => (await tab.spots()).every(({ name }) => !name.startsWith("Not saved")));
  assert.ok((await tab.waitingGame()).actions.length > saved.actions.length);
});

test("a file is imported, and everything is exported to another browser", async (t) => {
  const importFile = async (tab, path) => {
    await tab.load("?speed=0");
    const chooser = tab.page.waitForEvent("filechooser");
    await tab.choose("Saved games", "Import a file");
    await (await chooser).setFiles(path);
  };
  const [{ tab }, { tab: elsewhere }] = [await visit(t), await visit(t)];
  await importFile(tab, fixture("save-1.json"));
  const download = tab.page.waitForEvent("download");
  await tab.says("Choose your challenge card");
  await tab.choose("Menu", "Leave the game", "Saved games", "Export everything");
  await importFile(elsewhere, await (await download).path());
  await elsewhere.says("1 new game");
  assert.deepEqual(await elsewhere.games(), await tab.games());
});

test("with storage full, Continue has the latest state, and the trouble screen exports it", async (t) => {
  const { tab } = await visit(t);
  await tab.load(QUICK);
  const saved = await tab.playSome(2);
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  for (const _ of [1, 2]) await tab.answer();
  const answers = async () => (await tab.spots()).filter((spot) => spot.isAnswer).map((spot) => spot.name).sort();
  const left = await until("a question", async () => (await answers()).length && answers());
  await tab.choose("Menu", "Leave the game", "Continue");
  assert.deepEqual(await until("a question", async () => (await answers()).length && answers()), left);
  await tab.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  const [download, button] = [tab.page.waitForEvent("download"), tab.page.getByText("Export the unsaved game")];
  await button.dispatchEvent("click");
  assert.ok(readSave(await readFile(await (await download).path())).actions.length > saved.actions.length);
});

test("a file that is dropped on the page is imported", async (t) => {
  const { tab } = await visit(t);
  await tab.load("?speed=0");
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.json"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, await readFile(fixture("save-1.json"), "utf8"));
  await tab.says("Choose your challenge card");
});
