// The deck menu, and the offer of the user's own decks over a bundled one.

import { $, fill, h } from "./dom.js";
import { startDeck } from "./start.js";
import { isBundled, link, loadStudio, on, send, store } from "./store.js";

const MOST_OFFERED = 3;
const [menu, offer] = [$("#decks"), $("#own-decks")];
let offeredOver = "";

const deckLink = ({ name }) => link({ deck: name, lang: "", entry: "" });

/** Resolve to every deck with its title, its folder, and the names of its copies. */
export async function describeDecks() {
  await loadStudio();
  return (await (await send("/api/decks")).json()).decks;
}

export const copiesOfOpenDeck = (decks) =>
  decks.filter(({ name }) => decks.find((each) => each.name === store.route.deck).copies.includes(name));

async function showMenu() {
  menu.showModal();
  const decks = await describeDecks().catch(() => []);
  fill($("#deck-list"), decks.map((deck) =>
    h("li", {}, h("a", { href: deckLink(deck), "aria-current": String(deck.name === store.route.deck), onclick: () => menu.close() },
      h("bdi", {}, deck.title), h("span.quiet", {}, deck.bundled ? "comes with deckkit" : deck.folder)))));
}

async function showOffer() {
  if (offeredOver === store.route.deck) return;
  const over = (offeredOver = store.route.deck);
  offer.hidden = true;
  if (!isBundled() || store.studio.decks.every(({ bundled }) => bundled)) return;
  const decks = await describeDecks().catch(() => null);
  if (!decks || over !== offeredOver) return;
  const copies = copiesOfOpenDeck(decks);
  const offered = copies.length ? copies : decks.filter(({ bundled }) => !bundled);
  fill($("p", offer),
    copies.length ? "This is the original. Your changes are in your copy." : "This deck comes with deckkit. You have your own here too.",
    offered.slice(0, MOST_OFFERED).map((deck) => [" ", h("a", { href: deckLink(deck) }, "Open ", h("bdi", {}, deck.title), ` (${deck.folder})`)]),
    offered.length > MOST_OFFERED && [" ", h("button.link", { onclick: showMenu }, `and ${offered.length - MOST_OFFERED} more`)]);
  offer.hidden = false;
}

on("route", showOffer);
$(".close", offer).onclick = () => (offer.hidden = true);
$("#open-decks").onclick = showMenu;
$("#new-deck").onclick = $("#start-deck").onclick = () => {
  menu.close();
  startDeck();
};
