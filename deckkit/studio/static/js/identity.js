// Which card is which, after a change on disk. An id that is made from a text changes with that text.

import { folded } from "./dom.js";
import { store } from "./store.js";
import { draftOf, nameOf } from "./unsaved.js";

/** Name the Write view's entry that a problem lies in. A string's may first be found on a card. */
export const entryOf = ({ entry, place, card }) => entry ?? store.deck?.texts[place] ?? (card && `cards/${card}`);

export const hasMadeId = ({ key }) => /-[0-9a-f]{10}(-\d+)?$/.test(key);
const wordsOf = ({ fields }) => fields.filter(({ kind }) => !kind).map(({ text, source }) => source ?? text).join("\n");

/** Group the cards that `others` lacks by their set, and by the last card before them that it has. */
function gaps(entries, others) {
  const shared = new Set(others.map(nameOf));
  let last = null;
  const lacking = Map.groupBy(entries.filter(({ part }) => part === "cards"), (card) => {
    if (!shared.has(nameOf(card))) return JSON.stringify([card.set, last?.set === card.set && last.key]);
    last = card;
    return "shared";
  });
  lacking.delete("shared");
  return lacking;
}

/** Tell whether most pairs of letters in the shorter of two texts are in the other too. */
function areAlike(...texts) {
  const pairsOf = (text) => new Set(Array.from(text.slice(1), (_, at) => text.slice(at, at + 2)));
  const [fewer, more] = texts.map((text) => pairsOf(folded(text).replace(/[\s\p{P}]/gu, ""))).sort((a, b) => a.size - b.size);
  return [...fewer].filter((pair) => more.has(pair)).length > 0.7 * fewer.size;
}

/**
 * Map each card's id to its new one, where one card went and one came between the same neighbours. If their
 * words differ, it is a guess: good enough to show the new card, but never to let a draft overwrite it.
 */
export function reworded(before, after) {
  const [went, came] = [gaps(before, after), gaps(after, before)];
  const alone = [...went].filter(([gap, cards]) => cards.length === 1 && came.get(gap)?.length === 1);
  const pairs = alone.map(([gap, [card]]) => [card, came.get(gap)[0]]);
  const isOneCard = ([old, now]) => wordsOf(old) === wordsOf(now) ||
    (hasMadeId(old) && hasMadeId(now) && !draftOf(old) && areAlike(wordsOf(old), wordsOf(now)));
  return Object.fromEntries(pairs.filter(isOneCard).map(([old, now]) => [old.key, now.key]));
}

/** Cards of one name are numbered in order, so their ids pass from one to another. Note each one's twins. */
export function noteTwins(entries) {
  const numbered = entries.filter(({ part, fields }) => part === "cards" && !fields.some(({ name, text }) => name === "id" && text));
  for (const twins of Map.groupBy(numbered, ({ set, label }) => `${set}/${label}`).values()) {
    twins.forEach((card, at) => (card.twins = twins.length > 1 ? `${twins.length} ${wordsOf(twins.at(at - 1))}` : ""));
  }
}

/** Give another id to each of these earlier cards whose own may now be a twin's. */
export function displaced(earlier, entries) {
  const now = new Map(entries.map((each) => [nameOf(each), each.twins]));
  const isDisplaced = (card) => card.twins !== undefined && (now.get(nameOf(card)) ?? card.twins) !== card.twins;
  return Object.fromEntries(earlier.filter(isDisplaced).map(({ key }) => [key, `${key} (removed)`]));
}
