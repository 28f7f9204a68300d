// Friends on their own phones, round a public screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, gather, isChoosingACard, launchInTheRoom, playUntil, startServer } from "./room.js";
import { host, until } from "./support.js";

const NAMES = ["Ada", "Bo", "Zoë"];
const LOST = "The connection to the table is lost";
// A browser logs every socket that it could not open.
const isOfALostSocket = (error) => /^WebSocket connection to/.test(error);

// Plays on until some phone is asked for its card. After the mishap it must be offered the same cards.
async function survives(phones, mishap) {
  let phone;
  await playUntil(phones, async () => {
    const asked = await Promise.all(phones.map(isChoosingACard));
    return (phone = phones[asked.indexOf(true)]);
  });
  const cards = await cardsOnOffer(phone);
  await mishap(phone);
  assert.deepEqual(await cardsOnOffer(phone), cards);
  assert.equal(await phone.page.title(), "Your turn · Warpfall");
  await playUntil([phone], async () => !(await isChoosingACard(phone)));
}

const cardsOnOffer = (phone) =>
  until("cards to play", async () => {
    const cards = (await phone.answers()).map(({ name }) => name).filter((name) => name.startsWith("Hand"));
    return cards.length > 0 && cards.sort();
  });

for (const [hostName, isSecure] of [["localhost", true], ["room.test", false]]) {
  test(`at ${hostName} three phones and a public screen play a whole game through a reload, a spell offline and a crash`, async (t) => {
    const { server, television, phones } = await gather(t, hostName, NAMES);
    const [ada, bo, zoe] = phones;
    assert.equal(await ada.page.evaluate(() => isSecureContext), isSecure);
    await television.shot(`${hostName}-lobby`);
    await bo.shot(`${hostName}-phone-lobby`);
    await television.choose("Start");

    await survives(phones, (phone) => phone.reload());
    await survives(phones, async (phone) => {
      await phone.page.context().setOffline(true);
      await phone.says(LOST);
      await phone.shot(`${hostName}-offline`);
      await phone.page.context().setOffline(false);
    });
    await survives(phones, async (phone) => {
      await server.kill();
      await Promise.all([television.says(LOST), phone.says(LOST)]);
      await server.start();
    });

    await playUntil(phones, () => television.has("Play again"));
    await television.shot(`${hostName}-end`);
    for (const phone of phones) {
      await until("the replay", async () => (await phone.games()).length === 1);
      assert.equal(phone.lines.at(-1), television.lines.at(-1));
      assert.ok((await phone.page.evaluate(() => window.buzzes)) > 0);
    }
    await zoe.shot(`${hostName}-phone-end`);
    assert.match(television.lines.at(-1), /^winners: /);
    assert.deepEqual(await television.games(), []);
    assert.deepEqual([television, ...phones].flatMap(({ errors }) => errors.filter((error) => !isOfALostSocket(error))), []);
  });
}

test("a seat moves by its QR code, and its key stays in no address", async (t) => {
  const { browser, television, link, phones } = await gather(t, "room.test", ["Ada"]);
  await phones[0].choose("Move my seat to another device");
  const seatLink = await phones[0].scan();
  assert.ok(seatLink.startsWith(`${link}#key=`));
  await phones[0].page.close();
  await television.says("Ada: Away");

  const other = await Device.phone(browser, seatLink);
  await other.says("Ada: You");
  await other.page.waitForURL(link);
  await other.reload();
  await other.says("Ada: You");
  await other.choose("Back");
  assert.equal(new URL(other.page.url()).search, "");
});

// Headless Chromium hides no page, so this does what a browser does to one: it gives it no frames.
function makeHideable() {
  const requestFrame = requestAnimationFrame;
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.requestAnimationFrame = (run) => requestFrame((time) => isHidden || run(time));
  window.hide = () => {
    isHidden = true;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

test("a hidden tab changes its title on its turn", async (t) => {
  const { television, phones } = await gather(t, "localhost", ["Ada"]);
  const [{ page }] = phones;
  await page.addInitScript(makeHideable);
  await phones[0].reload();
  await phones[0].says("Ada: You");
  await page.evaluate(() => window.hide());
  assert.equal(await page.title(), "Warpfall");
  await television.choose("Start");
  await until("the title", async () => (await page.title()) === "Your turn · Warpfall");
});

test("a page of another version is told to reload, and does", async (t) => {
  const { link, phones } = await gather(t, "localhost", ["Ada"]);
  const [{ page }] = phones;
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    const isOutdated = !sessionStorage.wasOutdated;
    sessionStorage.wasOutdated = true;
    WebSocket.prototype.send = function (text) {
      send.call(this, isOutdated ? text.replace(/"version":\d+/, '"version":0') : text);
    };
  });
  await phones[0].reload();
  await phones[0].says("another version of the game");
  const { x, y } = await phones[0].spot("Reload");
  await Promise.all([page.waitForEvent("load"), page.touchscreen.tap(x, y)]);
  await phones[0].says("Ada: You");
  assert.equal(page.url(), link);
});

test("on a static host the menu says how to get a server, and a table's link leads to its own page", async (t) => {
  const device = await Device.phone(await launchInTheRoom(t), (await host(t)).home);
  await device.choose("Play with friends");
  await device.says("This page has no server for tables: run warpfall-server to get one.");
  await device.shot("no-server");
  const link = `http://localhost:${(await startServer(t)).port}/?join=BCDF-GHJK`;
  await device.enter("Code or link", `Come and play: ${link}!`);
  await device.page.waitForURL(link);
  await device.says("The server has no table with that code.");
});
