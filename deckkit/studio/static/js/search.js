// Finding a card by its name, its texts, and whatever else its template prints.

import { folded } from "./dom.js";
import { hasMadeId } from "./identity.js";
import { printedWords } from "./problems.js";
import { on } from "./store.js";

let texts = new WeakMap();

function textOf(card) {
  const { id, label, words } = card;
  if (!texts.has(card)) texts.set(card, folded([hasMadeId({ key: id }) ? "" : id, label, words, printedWords(id)].join(" ")));
  return texts.get(card);
}

/** Tell whether a card has all of these words, which come from `searchWords`. */
export const isFound = (card, words) => words.every((word) => textOf(card).includes(word));

on("problems", () => (texts = new WeakMap()));
