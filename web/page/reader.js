// Unseen elements that tell a screen reader what the canvas shows.
const canvas = document.getElementById("game");
const [choices, speech] = ["choices", "speech"].map((id) => document.getElementById(id));

function place(element, [left, top, right, bottom]) {
  const pixels = (length) => `${Math.max(length, 0)}px`;
  Object.assign(element.style, { left: pixels(left), top: pixels(top), width: pixels(right - left), height: pixels(bottom - top) });
}

export function describeScreen(json) {
  const stale = new Set([...choices.children, ...speech.children]);
  for (const { id, words, name, description, place: rect, is_focused } of JSON.parse(json)) {
    const element = document.getElementById(id) ?? (name ? choices : speech).appendChild(Object.assign(document.createElement("div"), { id }));
    stale.delete(element);
    if (element.textContent !== words) element.textContent = words;
    if (!name) continue;
    Object.assign(element, { role: "button", ariaDescription: description });
    element.dataset.name = name;
    place(element, rect);
    if (is_focused) canvas.setAttribute("aria-activedescendant", id);
  }
  stale.forEach((element) => element.remove());
}
