// Sound, under the rule that a visitor's browser has. To the browser, `page.evaluate` counts as a press, so the state is read from console lines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sleep, until, useChromium, visit } from "./support.js";

useChromium("--autoplay-policy=document-user-activation-required");

function reportSound() {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      setInterval(() => console.log(`sound: ${this.state}`), 200);
    }
  };
}

test("sound starts at the first click, and rests while the tab is hidden", async (t) => {
  const { tab } = await visit(t, { viewport: { width: 640, height: 360 } });
  const state = () => tab.lines.findLast((line) => line.startsWith("sound: "))?.slice("sound: ".length);
  const comesTo = (wanted) => until(`sound that is ${wanted}`, () => state() === wanted);
  const setHidden = (value) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await tab.page.addInitScript(reportSound);
  await tab.page.goto(tab.home);
  await until("the game's sound", state);
  await sleep(2000);
  assert.equal(state(), "suspended", "the browser's rule is in force");
  await tab.page.mouse.click(620, 20);
  await comesTo("running");
  await setHidden(true);
  await comesTo("suspended");
  await setHidden(false);
  await comesTo("running");
});
