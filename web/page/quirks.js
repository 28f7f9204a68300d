// Ways round what browsers and the game's libraries get wrong.

// An emulated pixel density leaves the size in device pixels wrong. Without that size the game works it out itself.
export async function distrustWrongPixelSize() {
  const [entry] = await new Promise((measured) => new ResizeObserver(measured).observe(document.body));
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

// The file dialog of an export offers a link, which would cost the player a second click.
export function followExportLinks() {
  new MutationObserver(() => document.getElementById("rfd-output")?.click()).observe(document.body, { childList: true });
}

// The game asks the browser to ignore every key, which would also stop pasting, reloading and zooming.
export function leaveBrowserItsKeys() {
  const leave = (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !["Control", "Meta"].includes(event.key);
    if (isCommand || ["F5", "F11", "F12"].includes(event.key)) event.stopPropagation();
  };
  addEventListener("keydown", leave, true);
}
