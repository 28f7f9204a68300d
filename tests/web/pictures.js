// Takes the README's pictures of friends at a table, into SHOTS. `scripts/record` runs it, and puts them together.
import { test } from "node:test";
import { gather, isChoosingACard, playUntil } from "./room.js";
import { sleep } from "./support.js";

// For the last flight to land, with four screens on one software renderer.
const SETTLING = 4000;

test("the lobby, and the choice of a challenge card", async (t) => {
  const { television, phones } = await gather(t, "room.test", ["Ada", "Bo", "Zoë"], "players=4&speed=0&warp=eon-praw&flares");
  await television.shot("lobby-laptop");
  await phones[0].shot("lobby-phone");
  await television.choose("Start");
  await playUntil(phones, async () => (await Promise.all(phones.map(isChoosingACard))).includes(true));
  await sleep(SETTLING);
  await television.shot("friends-0");
  for (const [index, phone] of phones.entries()) await phone.shot(`friends-${index + 1}`);
});
