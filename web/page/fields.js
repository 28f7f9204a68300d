// Real inputs that lie over the game's text fields, so that every keyboard and input method works.
const STEERING_KEYS = ["Tab", "ArrowDown", "ArrowUp", "Escape"];
const canvas = document.getElementById("game");
const fields = new Map();

function makeField(name, isSearch) {
  const input = Object.assign(document.createElement("input"), { placeholder: name, ariaLabel: name, autocomplete: "off", spellcheck: false });
  const field = { input };
  input.addEventListener("input", () => (field.wasTypedIn = true));
  input.addEventListener("keydown", (event) => {
    const submits = event.key === "Enter" && !isSearch;
    if (event.isComposing || !(submits || STEERING_KEYS.includes(event.key))) return;
    event.preventDefault();
    field.steeringKey = (event.shiftKey ? "Shift+" : "") + event.key;
  });
  canvas.after(input);
  fields.set(name, field);
  return field;
}

export function showField(name, place, longest, isSearch) {
  const field = fields.get(name) ?? makeField(name, isSearch);
  const [left, top, width, height] = Array.from(place, (share) => `${100 * share}%`);
  Object.assign(field.input.style, { left, top, width, height });
  field.input.maxLength = longest;
  field.isShown = true;
}

export function exchangeText(name, text) {
  const field = fields.get(name);
  if (!field.wasTypedIn && field.input.value !== text) field.input.value = text;
  field.wasTypedIn = false;
  return field.input.value;
}

export function takeSteeringKey(name) {
  const field = fields.get(name);
  const key = field.steeringKey;
  field.steeringKey = undefined;
  return key;
}

export const fieldHasFocus = (name) => document.activeElement === fields.get(name)?.input;

// The game is told of a change of focus at once, which it can't take in the middle of a frame.
export function focusField(name, isFocused) {
  queueMicrotask(() => (isFocused ? fields.get(name)?.input : canvas)?.focus());
}

// At the end of a frame, takes away those that were not shown in it.
export function sweepFields() {
  for (const [name, field] of fields) {
    if (!field.isShown) {
      if (fieldHasFocus(name)) focusField(name, false);
      field.input.remove();
      fields.delete(name);
    }
    field.isShown = false;
  }
}
