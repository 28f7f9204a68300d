// Chromium's emulation of a phone and a tablet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, sleep, useChromium, visit } from "./support.js";

useChromium();

test("a whole game is played by touch, and turning the phone keeps it", async (t) => {
  const { tab } = await visit(t, PHONE);
  await tab.load("?seed=3&speed=0&players=4");
  await tab.shot("phone-menu");
  await tab.choose("New game", "Start");
  const upright = await tab.playSome(8);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await sleep(1000);
  assert.deepEqual(await tab.waitingGame(), upright);
  await tab.playSome(4);
  await tab.shot("phone-sideways");
  await tab.page.setViewportSize(PHONE.viewport);
  await sleep(1000);
  for (let answers = 0; await tab.answer(); answers++) assert.ok(answers < 500, "the game is stuck");
  await tab.shot("phone-end");
  assert.match(tab.lines.at(-1), /^winners: /);
  assert.deepEqual(tab.errors, []);
});

test("on a tablet a tap on a name focuses a real input, which takes composed text and warns of missing letters", async (t) => {
  const { tab } = await visit(t, { ...PHONE, viewport: { width: 1024, height: 768 } });
  await tab.load("?speed=0");
  await tab.choose("New game", "Red");
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "INPUT");
  const input = await tab.page.context().newCDPSession(tab.page);
  await input.send("Input.imeSetComposition", { text: "やま", selectionStart: 2, selectionEnd: 2 });
  await sleep(500);
  await input.send("Input.insertText", { text: "山田" });
  await tab.says("can't draw some of this");
  await tab.shot("tablet-typing");
  await tab.choose("Start");
  assert.equal((await tab.waitingGame()).players[0].name, "山田");
  assert.deepEqual(tab.errors, []);
});
