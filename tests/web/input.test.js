// Gamepads and keys, where the page's own text fields have the focus.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sleep, until, useChromium, visit } from "./support.js";

const PAD_DOWN = 13;
useChromium();

const focusedSpot = (tab) =>
  tab.page.evaluate(() => document.getElementById(document.querySelector("canvas").getAttribute("aria-activedescendant"))?.dataset.name);
const isInAField = (tab) => tab.page.evaluate(() => document.activeElement.tagName === "INPUT");

function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons, timestamp: 0 };
  navigator.getGamepads = () => [window.pad];
}

test("a gamepad leaves a text field", async (t) => {
  const { tab } = await visit(t);
  const set = (pressed) => tab.page.evaluate(([button, pressed]) => Object.assign(window.pad.buttons[button], { pressed, value: Number(pressed) }), [PAD_DOWN, pressed]);
  await tab.page.addInitScript(plugInPad);
  await tab.load();
  await tab.choose("Manual");
  await until("the search to take the keyboard", () => isInAField(tab));
  await sleep(1000);
  await set(true);
  await until("the field to be left", async () => !(await isInAField(tab)));
  await set(false);
});

test("Shift and Tab go back from a text field", async (t) => {
  const { tab } = await visit(t);
  await tab.load();
  await tab.choose("New game", "blue Person", "Blue");
  await until("the name to take the keyboard", () => isInAField(tab));
  await tab.page.keyboard.press("Shift+Tab");
  const next = await until("the focus to move", async () => (await focusedSpot(tab)) !== "Blue" && focusedSpot(tab));
  assert.equal(next, "Alien for red");
});
