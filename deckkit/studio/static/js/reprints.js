// Reprinting: cards that are picked by name, and one spoilt sheet.

import { choose, state } from "./choices.js";
import { $, $$, counted, fillIfNew, h, searchWords, setOptions } from "./dom.js";
import { download, withdraw } from "./downloads.js";
import { picture } from "./pictures.js";
import { isFound } from "./search.js";
import { on, store } from "./store.js";

const MOST_LISTED = 50;
const [search, found, picked] = ["search", "found", "picked"].map((name) => $(`#reprint-${name}`));
const [sheet, outcome] = [$("#spoilt-sheet"), $("#spoilt .outcome")];

const pickedIds = () => (state.wanted.only ?? "").split(",").filter(Boolean);

function pick(id, isWanted) {
  const others = pickedIds().filter((each) => each !== id);
  choose({ only: (isWanted ? [...others, id] : others).join(",") });
}

function showCards() {
  if (!store.deck || !$("#reprint").open) return;
  const [ids, words] = [pickedIds(), searchWords(search)];
  const selected = state.selected && new Set(state.selected);
  const matches = store.deck.cards.filter((card) => (selected?.has(card.id) ?? true) && isFound(card, words));
  const listed = matches.slice(0, MOST_LISTED).map(({ id, label, set, copies }) => ({ id, label, set, copies }));
  fillIfNew(found, [listed, matches.length], () => [
    listed.map(({ id, label, set, copies }, index) =>
      h("li", {}, h("label", {},
        h("input", { type: "checkbox", value: id, tabindex: index ? -1 : 0, onchange: ({ target }) => pick(id, target.checked) }),
        h("bdi", {}, label), h("small", {}, copies > 1 ? `${set}, ${copies} copies` : set)))),
    matches.length > MOST_LISTED && h("li.quiet", {}, `Search to find ${counted(matches.length - MOST_LISTED, "more card")}.`),
    !matches.length && h("li.quiet", {}, "No card matches."),
  ]);
  for (const box of found.querySelectorAll("input")) box.checked = ids.includes(box.value);

  const labels = new Map(store.deck.cards.map(({ id, label }) => [id, label]));
  const named = ids.map((id) => [id, labels.get(id) ?? id]);
  const drop = (id) => {
    pick(id, false);
    search.focus();
  };
  fillIfNew(picked, named, () =>
    named.map(([id, label]) =>
      h("li", {}, h("button.plain", { "aria-label": `Leave out ${label}`, onclick: () => drop(id) }, h("bdi", {}, label), "×"))));
}

search.oninput = $("#reprint").ontoggle = showCards;
on("settled", showCards);
$("#print-all").onclick = () => {
  choose({ only: "" });
  $("#download-kit").focus();
};

// The list is one stop for Tab, and the arrows move within it.
found.onkeydown = (event) => {
  const boxes = $$("input", found);
  const at = boxes.indexOf(event.target);
  const next = boxes[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: boxes.length - 1 }[event.key]];
  if (!next) return;
  event.preventDefault();
  for (const box of boxes) box.tabIndex = box === next ? 0 : -1;
  next.focus();
};

let sheets = [];

/** Offer each sheet of these documents, given as {name, title, sheets, pages}. */
export function offerSheets(documents) {
  sheets = documents.flatMap(({ name, title, sheets: count, pages }) =>
    Array.from({ length: count }, (_, index) => {
      const page = (index * pages.length) / count;
      return { name, number: index + 1, page, size: pages[page], title: `${title}, sheet ${index + 1} of ${count}` };
    }));
  setOptions(sheet, sheets.map(({ name, number, title }) => [`${name} ${number}`, title]));
  $("#spoilt").hidden = !sheets.length;
  showSheet();
}

function showSheet() {
  const { name, page, size } = sheets[sheet.selectedIndex] ?? {};
  fillIfNew($("#spoilt .thumb"), [store.route.deck, name, page, size], () => name && h("span.paper", {}, picture([name, page], size)));
}

sheet.onchange = () => {
  withdraw(outcome);
  showSheet();
};
$("#spoilt button").onclick = () => {
  const { name, number } = sheets[sheet.selectedIndex];
  download(outcome, name, { query: { sheet: number } });
};
