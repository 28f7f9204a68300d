// Start-up and a first challenge in Firefox, which Playwright can drive only in a build of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { Tab, host } from "./support.js";

test("Firefox starts, plays a first challenge and comes back to it", async (t) => {
  // Without a window, Firefox has no WebGL.
  const extraPrefsFirefox = { "webgl.force-enabled": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, headless: false, extraPrefsFirefox });
  t.after(() => browser.close());
  const tab = new Tab(await browser.newPage(), (await host(t)).home);
  await tab.page.setViewport({ width: 960, height: 540 });
  await tab.load("?seed=3&speed=0&players=4");
  await tab.choose("New game", "Start");
  const hasPlayedACard = async () => /Red (plays|reveals)/.test(await tab.speech());
  for (let answers = 0; !(await hasPlayedACard()); answers++) assert.ok(answers < 100 && (await tab.answer()));
  const left = await tab.playSome(1);
  assert.ok((await tab.shot("firefox")).length > 100_000, "a blank page would be a small picture");
  await tab.reload();
  assert.deepEqual(await tab.waitingGame(), left);
  assert.deepEqual(tab.errors, []);
});
