// The dialog that shows one card or page large. The arrow keys move to the others.

import { $, fill, fillIfNew, setVariables } from "./dom.js";
import { on } from "./store.js";

const dialog = $("#closeup");
let open = null;

/** `describe(item)` gives {name, pictures, shape, data, facts}; `shape` is width over height. */
export function closeUp(grid, index, describe) {
  open = { grid, index, describe, key: grid.key(grid.items[index]), shown: null };
  dialog.showModal();
  show();
}

function show() {
  if (!dialog.open) return;
  const { grid, describe } = open;
  const moved = grid.items.findIndex((item) => grid.key(item) === open.key);
  const item = grid.items[(open.index = moved < 0 ? open.index : moved)];
  if (!item) return dialog.close();
  const { name, pictures, shape, data, facts } = describe(item);
  open.key = grid.key(item);
  if (open.shown !== open.key) setVariables(fill($("#closeup-pictures"), pictures()), { shape });
  open.shown = open.key;
  $("#closeup-name").textContent = name;
  fillIfNew($("#closeup-facts"), [open.key, data], () => facts?.());
  dialog.classList.toggle("of-page", !facts);
}

function step(by) {
  const { grid, index } = open;
  if (grid.items[index + by]) open.key = grid.key(grid.items[index + by]);
  show();
}

$("#closeup-previous").onclick = () => step(-1);
$("#closeup-next").onclick = () => step(1);
dialog.onkeydown = ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
};
dialog.onclick = ({ target }) => {
  if (target === dialog || target.closest("a")) dialog.close();
};
dialog.onclose = () => open.grid.reveal(open.index)?.focus({ preventScroll: true });
on("deck problems seen", () => queueMicrotask(show));
