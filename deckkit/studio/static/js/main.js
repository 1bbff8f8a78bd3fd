// The page's header, and start-up. Each view's module fills its own <section>.

import "./actions.js";
import "./booklet.js";
import "./box.js";
import "./cards.js";
import "./decks.js";
import "./pack.js";
import "./print.js";
import "./sheets.js";
import "./write.js";
import { $, $$, languageName, setOptions } from "./dom.js";
import { applyRoute, go, link, loadStudio, on, store } from "./store.js";

const languageMenus = [$("#language"), $("#print-language")];

function show() {
  const { deck, route } = store;
  $("#title").textContent = deck?.title ?? route.deck;
  document.title = `${$("#title").textContent} · deckkit studio`;
  for (const tab of $$("nav a")) {
    const { view } = tab.dataset;
    tab.href = link({ view });
    tab.ariaCurrent = view === route.view ? "page" : "false";
    $(`#${view}`).hidden = view !== route.view || !deck;
  }
  for (const menu of languageMenus) {
    setOptions(menu, (deck?.languages ?? []).map((tag) => [tag, languageName(tag)]), deck?.language);
    menu.hidden = !deck;
  }
}

for (const menu of languageMenus) menu.onchange = () => go({ lang: menu.value });

document.addEventListener("keydown", (event) => {
  const search = $("section:not([hidden]) input[type=search]");
  if (event.key !== "/" || !search || event.target.matches("textarea, input[type=search], dialog *")) return;
  event.preventDefault();
  search.focus();
});

on("deck route", show);
addEventListener("hashchange", applyRoute);
await loadStudio();
await applyRoute();
