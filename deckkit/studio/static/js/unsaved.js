// Text that is typed and not saved. The server keeps a copy, so it outlives the page and the studio.
//
// A draft is {id, tab, time, base, texts}: `base` is its entry as it was when typing began, and `texts`
// the fields that differ from it. A page writes only under ids of its own, so tabs never overwrite each other.

import { emit, on, send, store } from "./store.js";

const page = crypto.randomUUID();
const tab = (sessionStorage.tab ??= page); // The same after a reload.
const byDeck = new Map(); // Each deck's drafts. Of several for one entry, the first is shown.
const unsent = new Map(); // By id: [deck, draft].
let clock = 0;
let sending = null;
export let keepingError = null; // Why the server has no copy.

export const nameOf = ({ part, key }) => `${part}/${key}`;
export const isSame = (one, other) => one.language === other.language && nameOf(one) === nameOf(other);
export const allDrafts = (deck = store.route.deck) => byDeck.get(deck) ?? byDeck.set(deck, []).get(deck);
export const draftsOf = (entry, deck) => allDrafts(deck).filter(({ base, isBeingAdded }) => !isBeingAdded && isSame(base, entry));
export const draftOf = (entry, deck) => draftsOf(entry, deck)[0];
const urlOf = (deck) => `/api/decks/${encodeURIComponent(deck)}/unsaved`;
const isMine = ({ id }) => id?.startsWith(page);

/** Fetch the drafts that earlier pages left. Later, only let go of those that another tab has dealt with. */
export async function loadDrafts(deck) {
  const { drafts } = await (await send(urlOf(deck))).json();
  const ids = new Set(drafts.map(({ id }) => id));
  const kept = byDeck.get(deck)?.filter((each) => isMine(each) || ids.has(each.id));
  byDeck.set(deck, kept ?? drafts.sort((a, b) => (b.tab === tab) - (a.tab === tab)));
}

/** Store a draft with these changes, as the one that its entry shows. With no texts left, forget it. */
export function keep(draft, changes = {}, deck = store.route.deck) {
  const before = { ...draft, texts: {} };
  clock = Math.max(clock + 1, Date.now());
  Object.assign(draft, changes, { id: isMine(draft) ? draft.id : `${page}-${clock}`, tab, time: clock });
  const others = allDrafts(deck).filter((each) => each !== draft);
  byDeck.set(deck, Object.keys(draft.texts).length ? [draft, ...others] : others);
  unsent.set(draft.id, [deck, { ...draft }]);
  if (before.id && before.id !== draft.id) unsent.set(before.id, [deck, before]);
  sendSoon();
}

export const forget = (draft, deck) => keep(draft, { texts: {} }, deck);

/** Forget the drafts of earlier pages that were closed while saving: the deck has their words. */
export function forgetSaved(entries, language) {
  for (const draft of allDrafts().filter((each) => !isMine(each) && each.base.language === language)) {
    const { base, texts } = draft;
    const before = base.fields.filter(({ name, text }) => text && name !== "id").map(({ name, text }) => [name, text]);
    const words = Object.entries({ ...Object.fromEntries(before), ...texts });
    const hasWords = ({ fields }) => words.every(([name, text]) => text.trim() === (fields.find((each) => each.name === name)?.text ?? ""));
    // A card that was added or reworded has another id by now.
    const own = entries.find((each) => isSame(each, base));
    if (own ? hasWords(own) : entries.some((each) => base.set && each.set === base.set && hasWords(each))) forget(draft);
  }
}

/** Move drafts, in every language, to their cards' new ids. A removed card's new id is null. */
export function renameDrafts(newIds, deck) {
  for (const draft of allDrafts(deck).toReversed()) {
    const { part, key } = draft.base;
    // Another card may take a removed one's id, and must not take its draft.
    const isTaken = newIds[key] === null && Object.values(newIds).includes(key);
    if (part !== "cards" || !Object.hasOwn(newIds, key)) continue;
    keep(draft, { base: { ...draft.base, twins: undefined, key: isTaken ? `${key} (removed)` : (newIds[key] ?? key) } }, deck);
  }
}

/** Hand a bundled deck's drafts to its copy. */
export async function moveDrafts(from, to) {
  const moving = allDrafts(from).toReversed();
  await loadDrafts(to);
  for (const draft of moving) {
    keep({ base: draft.base, texts: draft.texts }, {}, to);
    forget(draft, from);
  }
}

const unsentByDeck = () => Map.groupBy([...unsent.values()], ([deck]) => deck);
const bodyOf = (some) => ({ drafts: some.map(([, draft]) => draft) });

async function sendAll() {
  for (const [deck, some] of unsentByDeck()) {
    await send(urlOf(deck), { body: bodyOf(some) });
    for (const each of some) if (unsent.get(each[1].id) === each) unsent.delete(each[1].id);
  }
}

/** Send with one request at a time. Keystrokes that arrive meanwhile go into the next. */
function sendSoon() {
  sending ??= Promise.resolve().then(async () => {
    const before = keepingError;
    let failure = null;
    while (unsent.size && !failure) await sendAll().catch((error) => (failure = error));
    [keepingError, sending] = [failure, null];
    if (before || keepingError) emit("kept");
  });
}

on("deck", sendSoon); // The studio may have been started again.
addEventListener("pagehide", () => {
  for (const [deck, some] of unsentByDeck()) {
    navigator.sendBeacon(urlOf(deck), new Blob([JSON.stringify(bodyOf(some))], { type: "application/json" }));
  }
});
addEventListener("beforeunload", (event) => keepingError && event.preventDefault());
