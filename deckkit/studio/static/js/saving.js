// Saving drafts, one after another, while the typing goes on.

import { fieldNamed } from "./fields.js";
import { FORM } from "./forms.js";
import { deckUrl, send, store } from "./store.js";
import { draftOf, forget, keep, renameDrafts } from "./unsaved.js";

export let saves = Promise.resolve(); // Settles when every save that has been asked for has.

/** Run `job(post, deck)` after the saves before it. By then another deck or language may be open. */
function inTurn({ language }, job) {
  const [url, { deck }] = [deckUrl("entries", { lang: language }), store.route];
  const result = saves.then(() => job(async (body) => (await send(url, { body })).json(), deck));
  saves = result.catch(() => {});
  return result;
}

function changesOf(entry, base, texts) {
  const changes = {};
  for (const { name, text, source, state } of entry.fields) {
    if (state === "stale" && text) changes[name] = { text, was: text, source };
  }
  for (const [name, text] of Object.entries(texts)) {
    const source = fieldNamed(entry, name.startsWith(FORM) ? "text" : name)?.source ?? null;
    changes[name] = { text, was: fieldNamed(base, name)?.text ?? "", source };
  }
  return changes;
}

/** Save an entry's draft, and bring the entry up to date: a key that is made from its text changes too. */
export const saveChanges = (entry, { overwrite }) => inTurn(entry, async (post, deck) => {
  const draft = draftOf(entry, deck);
  const changes = changesOf(entry, overwrite ? entry : (draft?.base ?? entry), draft?.texts ?? {});
  if (!Object.keys(changes).length) return;
  // Meanwhile the draft stays, even if the old words are typed again.
  if (draft) draft.saving = Object.keys(changes);
  const { key, tidied = {} } = await post({ part: entry.part, key: entry.key, changes }).finally(() => delete draft?.saving);
  for (const [name, { text, source }] of Object.entries(changes)) {
    if (!fieldNamed(entry, name)) entry.fields.push({ name, source, kind: "text" });
    Object.assign(fieldNamed(entry, name), { text: tidied[name] ?? text.trim().normalize(), state: "translated" });
  }
  delete entry.twins; // The save may have changed them.
  if (draft) {
    const typedSince = Object.entries(draft.texts).filter(([name, text]) => text.trim() !== changes[name]?.text.trim());
    keep(draft, { base: structuredClone(entry), texts: Object.fromEntries(typedSince) }, deck);
  }
  if (key !== entry.key) renameDrafts({ [entry.key]: key }, deck);
  entry.key = key;
});

/** Add a draft to a set as a new card, and resolve to its id. The draft leaves the form at once. */
export function saveAsNew(draft, set) {
  const { base } = draft;
  const kept = base.fields.filter(({ name }) => name !== "id" || base.part === "new").map(({ name, text }) => [name, text]);
  const texts = Object.entries({ ...Object.fromEntries(kept), ...draft.texts }).filter(([, text]) => text.trim());
  const changes = Object.fromEntries(texts.map(([name, text]) => [name, { text, was: "" }]));
  draft.isBeingAdded = true;
  return inTurn(base, async (post, deck) => {
    const { key } = await post({ part: "new", key: set, changes }).finally(() => delete draft.isBeingAdded);
    forget(draft, deck);
    return key;
  });
}
