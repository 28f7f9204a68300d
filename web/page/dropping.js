// Files that are dropped on the page. Left to itself, a browser would leave the game to show them.

/** @type {File[]} */
const dropped = [];

/** @param {DragEvent} event */
function take(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") dropped.push(...event.dataTransfer.files);
}

addEventListener("dragover", take);
addEventListener("drop", take);

export const takeDroppedFile = () => dropped.shift();
