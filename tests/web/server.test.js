// The web build as warpfall-server sends it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchInTheRoom, startServer } from "./room.js";
import { host, Tab } from "./support.js";

const OTHER_VERSION = 4001;
const REFUSED = 1006;

// How a socket ends that says hello in a version which never was.
const closingCode = (page, address) =>
  page.evaluate(
    (address) =>
      new Promise((closed) => {
        const socket = new WebSocket(address);
        socket.onopen = () => socket.send(JSON.stringify({ version: 0 }));
        socket.onclose = (event) => closed(event.code);
      }),
    address,
  );

// A browser asks for Brotli only in a secure context, which a name on a home network is not.
for (const [name, encoding] of [["localhost", "br"], ["room.test", "gzip"]]) {
  test(`at ${name} the game comes as ${encoding} and starts, and only its own page reaches a table`, async (t) => {
    const { port } = await startServer(t);
    const browser = await launchInTheRoom(t);
    const tab = new Tab(await browser.newPage({ viewport: { width: 960, height: 540 } }), `http://${name}:${port}/`);
    const [game] = await Promise.all([tab.page.waitForResponse(/\.wasm$/), tab.load("?quick&seed=1")]);
    assert.equal(game.headers()["content-encoding"], encoding);
    await tab.playSome(2);
    assert.deepEqual(tab.errors, []);

    const socket = `ws://${name}:${port}/tables/new`;
    assert.equal(await closingCode(tab.page, socket), OTHER_VERSION);
    await tab.page.goto(`${(await host(t)).home}manifest.json`);
    assert.equal(await closingCode(tab.page, socket), REFUSED);
  });
}
