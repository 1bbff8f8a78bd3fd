// What the sheets, booklet and box views share: each shows one of a build's PDFs.

import { choiceNotes, choices, chosenQuery, state } from "./choices.js";
import { $, capital, fillIfNew, h } from "./dom.js";
import { problemList } from "./problems.js";
import { ask, on, store } from "./store.js";

/** Call `load` when this view is open and the deck or the print choices have changed. */
export function whenShown(view, load) {
  let loaded = "";
  on("deck route choices", async () => {
    await chosenQuery();
    const now = store.edition + JSON.stringify(choices);
    if (store.route.view !== view || !store.deck || now === loaded) return;
    loaded = now;
    const isCurrent = () => {
      if (!store.deck) loaded = ""; // Another deck is being opened.
      return loaded === now;
    };
    load(isCurrent).catch((error) => {
      loaded = "";
      if (error.status === undefined) throw error; // The banner reports failed requests.
    });
  });
}

export const formatSummary = (summary) => capital(summary.replaceAll(" x ", " × "));

/** Say why a view shows less than the whole game. */
function narrowing(name) {
  if (choices.only && name === "cards") return "These are only the cards chosen for reprinting.";
  return choices.selection && `This is the selection “${state.menus.selection[choices.selection]}”.`;
}

export function showDocument(view, name, show) {
  let shownFor = "";
  $(`#${view} .remarks`).before(choiceNotes(() => narrowing(name)));
  whenShown(view, async (isCurrent) => {
    const found = await ask(`documents/${name}`, { query: choices });
    if (!isCurrent()) return;
    const { pages, problems, notes, summary } = found;
    const section = $(`#${view}`);
    const subject = JSON.stringify([store.route.deck, store.deck.language, choices]);
    $(".summary", section).textContent = summary ? formatSummary(summary.replace(", to read on screen", "")) : "";
    fillIfNew($(".remarks", section), [problems, notes], () =>
      [problemList(problems), notes.map((note) => h("p.note", {}, note))]);
    // If an edit breaks the document, keep showing the last good pages under the error.
    if (pages.length || !problems.length || subject !== shownFor) show(found);
    shownFor = subject;
  });
}
