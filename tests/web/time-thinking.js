// Prints what crates/ai/examples/thinking_time.rs reports in Chromium. scripts/time-thinking builds it and runs this.
import { join } from "node:path";
import { launchChromium } from "./support.js";

const [folder] = process.argv.slice(2);
const browser = await launchChromium();
const page = await browser.newPage();
await page.route("**/*", (route) => {
  const file = new URL(route.request().url()).pathname;
  return route.fulfill(file === "/" ? { contentType: "text/html", body: "" } : { path: join(folder, file) });
});
await page.goto("http://localhost/");
console.log(
  await page.evaluate(async () => {
    const { default: start, report } = await import("/thinking_time.js");
    await start();
    return report();
  }),
);
await browser.close();
