// Finding a card by its name, its texts, and whatever else its template prints.

import { folded } from "./dom.js";
import { printedWords } from "./problems.js";
import { on } from "./store.js";

const HASH = /-[0-9a-f]{10}(-\d+)?$/; // Ends an id that is made from a card's text.
let texts = new WeakMap();

function textOf(card) {
  const { id, label, words } = card;
  if (!texts.has(card)) texts.set(card, folded([HASH.test(id) ? "" : id, label, words, printedWords(id)].join(" ")));
  return texts.get(card);
}

/** Tell whether a card has all of these words, which come from `searchWords`. */
export const isFound = (card, words) => words.every((word) => textOf(card).includes(word));

on("problems", () => (texts = new WeakMap()));
