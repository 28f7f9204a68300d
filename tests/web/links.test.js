// Links: following one, sharing one, and reloading.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until, useChromium, visit } from "./support.js";

const QUICK = "?quick&seed=1&speed=0";
useChromium();

const shownLink = (tab) => tab.page.getByPlaceholder("The link").inputValue();
const has = async (tab, name) => (await tab.spots()).some((spot) => spot.name === name);

test("a link is shown, is called copied only if it was, and survives a full stop but not a cut", async (t) => {
  const { tab, newTab } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.load(QUICK);
  await tab.choose("Menu", "Save or export");
  const link = await shownLink(tab);
  await tab.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"))));
  await tab.choose("Copy a link to this deal");
  await tab.says("Not copied");
  assert.ok(!(await tab.speech()).includes("Copied."));
  assert.equal(await tab.page.getByPlaceholder("The text to copy").inputValue(), link);
  await tab.page.evaluate(() => void delete navigator.clipboard.writeText);
  await tab.choose("Back", "Copy a link to this deal");
  await tab.says("Copied.");
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), link);
  await tab.page.close();

  const [friend, query] = [await newTab(), link.slice(tab.home.length)];
  await friend.load(`${query}.`);
  await friend.choose("Menu", "Save or export");
  assert.equal(await shownLink(friend), link);
  await friend.load(query.slice(0, -9));
  await friend.says("the end of the game's code is missing");
  assert.ok(await has(friend, "New game"));
});

test("a reload stays at the menu after a linked game, in a named save, and in a lesson", async (t) => {
  const { tab } = await visit(t);
  await tab.load(QUICK);
  await tab.playSome(1);
  await tab.choose("Menu", "Save or export", "Save", "Leave the game");
  await tab.reload();
  await tab.choose("Saved games", "Open 1");
  await tab.spot("Hint");
  await tab.reload();
  await tab.choose("Menu", "Leave the game", "Learn to play", "Your first game");
  await tab.spot("Hint");
  await tab.reload();
  await tab.says("Welcome! You are Red");
  assert.equal((await tab.games()).length, 2, "the game and its copy, and no new deal");
});

test("a reload comes back to the end screen, and to the replay", async (t) => {
  const { tab } = await visit(t);
  await tab.load("?speed=0");
  await tab.choose("Campaign", "The last base", "Begin");
  await until("the mission's end", async () => (await has(tab, "Try again")) || void (await tab.answer("Try again")));
  await tab.reload();
  await tab.choose("Star map", "Back", "Saved games", "Replay 1");
  await tab.spot("Back to the result");
  await tab.reload();
  await tab.choose("Back to the result");
  await tab.spot("Try again");
});
