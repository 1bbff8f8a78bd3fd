// Which card is which, after a change on disk. An id that is made from a text changes with that text.

import { store } from "./store.js";
import { nameOf } from "./unsaved.js";

/** Name the Write view's entry that a problem lies in. A string's may first be found on a card. */
export const entryOf = ({ place, card }) => store.deck?.texts[place] ?? (card && `cards/${card}`);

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

/**
 * Map each reworded card's id to its new one. That is known only if one card went and one came between the
 * same neighbours. Any other card that went is taken to be removed: a guess could overwrite a stranger.
 */
export function reworded(before, after) {
  const [went, came] = [gaps(before, after), gaps(after, before)];
  const alone = [...went].filter(([gap, cards]) => cards.length === 1 && came.get(gap)?.length === 1);
  const pairs = alone.map(([gap, [card]]) => [card, came.get(gap)[0]]);
  const isOneCard = ([old, now]) => (hasMadeId(old) && hasMadeId(now)) || wordsOf(old) === wordsOf(now);
  return Object.fromEntries(pairs.filter(isOneCard).map(([old, now]) => [old.key, now.key]));
}
