// Lints the page's scripts and the browser tests. It is run from the project's root.
import js from "@eslint/js";
import globals from "globals";

const OLDER_THAN_THIS_CHECK = [
  "web/worker.js",
  "web/page/{fields,keeping,locks,offline,quirks,reader,screen,start,trouble}.js",
  "tests/web/{firefox.test,page.test,phone.test,storage.test,support,time-thinking}.js",
];

export default [
  { ignores: OLDER_THAN_THIS_CHECK },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // A test has parts that run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
