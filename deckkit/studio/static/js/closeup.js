// The dialog that shows one card or page large. The route names it, so Back closes it and a reload keeps it.

import { $, fill, fillIfNew, setVariables } from "./dom.js";
import { go, on, store } from "./store.js";

const dialog = $("#closeup");
const views = new Map();
const nameOf = (item, index) => item.id ?? String(index + 1);
let open = null; // The list, and the index, key and address of its item on show.
let isLeaving = false;

/**
 * Give a view close-ups of `list.items`, and return the function that opens one by its index.
 * `describe(item)` gives {name, pictures, shape, data, facts}; `shape` is width over height.
 */
export function closeUps(view, list, describe) {
  views.set(view, { list, describe });
  return (index) => go({ closeup: nameOf(list.items[index], index) }, { state: { isOverView: true } });
}

function show() {
  const { list, describe } = (store.deck && store.route.closeup && views.get(store.route.view)) || {};
  const named = list?.items.findIndex((item, index) => nameOf(item, index) === store.route.closeup);
  // A card whose id is made from its text gets another when it is reworded.
  const index = named < 0 && open?.address === store.route.closeup ? open.index : named;
  const item = list?.items[index];
  if (!item) return hide();
  const { name, pictures, shape, data, facts } = describe(item);
  const key = list.key(item);
  if (open?.key !== key) setVariables(fill($("#closeup-pictures"), pictures()), { shape });
  open = { list, index, key, address: store.route.closeup };
  $("#closeup-name").textContent = name;
  fillIfNew($("#closeup-facts"), [key, data], () => facts?.());
  dialog.classList.toggle("of-page", !facts);
  if (!dialog.open && !isLeaving) dialog.showModal();
}

function hide() {
  dialog.close();
  open?.list.reveal(open.index)?.focus({ preventScroll: true });
  [open, isLeaving] = [null, false];
}

/** Leave as Back would, unless the page was opened at this close-up. */
function leave(event) {
  event.preventDefault();
  if (isLeaving) return;
  isLeaving = true;
  if (history.state?.isOverView) history.back();
  else go({}, { replace: true });
}

function step(by) {
  const index = open.index + by;
  const item = open.list.items[index];
  if (item) go({ closeup: nameOf(item, index) }, { replace: true, state: history.state });
}

$("#closeup-previous").onclick = () => step(-1);
$("#closeup-next").onclick = () => step(1);
dialog.onkeydown = (event) => {
  if (event.key === "Escape") leave(event);
  if (!event.altKey && (event.key === "ArrowLeft" || event.key === "ArrowRight")) step(event.key === "ArrowLeft" ? -1 : 1);
};
dialog.onclick = (event) => {
  if (event.target === dialog) leave(event);
};
dialog.oncancel = dialog.onsubmit = leave;
on("deck route problems seen", () => queueMicrotask(show));
