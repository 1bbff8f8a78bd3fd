// The form for one card or text. What is typed is kept until it is saved or discarded.

import { $, capital, fill, fillIfNew, h } from "./dom.js";
import { redraw } from "./draft.js";
import { fieldNamed, fitFields, inputs, isTranslation, languageAttributes, showFields, typed } from "./fields.js";
import { errorNotice } from "./problems.js";
import { emit, on, store } from "./store.js";
import { draftOf, draftsOf, forget, isSame, keep, keepingError } from "./unsaved.js";

const KINDS = { title: "The deck’s title", strings: "Wording", styles: "Wording", rules: "Rules", new: "A new card" };
const STATES = {
  missing: "To translate", stale: "The source has changed", translated: "Translated", unsaved: "Not saved", error: "Has an error",
};
let entry = null;
let shownDeck = "";
let shownCaret = 0;
let savedProblems = []; // Those of the entry as it is on disk.
let refusal = null; // {entry, error} of the last save that failed.

export const stateOf = ({ fields }) =>
  ["missing", "stale"].find((wanted) => fields.some(({ state }) => state === wanted)) ?? "translated";

/** Tell whether saving makes a new card: of the form for one, or of a card that has left the deck. */
export const isNewCard = (of) => of.part === "new" || (!!of.isGone && of.part === "cards" && of.language === store.deck.source);

/** Show an entry. `isRenamed` says that it is the one that is shown, under a new id. */
export function edit(next, isRenamed) {
  const isSameEntry = !!entry && shownDeck === store.route.deck && (isRenamed || isSame(entry, next));
  [entry, shownDeck] = [next, store.route.deck];
  const { part, key, set, place, locked, isGone } = entry;
  $("#entry-name").textContent = part === "cards" ? `${capital(set)} card` : KINDS[part];
  $("#entry-place").textContent = isGone ? "No longer in the deck" : [part !== "new" && key, place].filter(Boolean).join(" · ");
  $("#editor").dataset.part = part;
  if (!isSameEntry) $("#edit-area").scrollTop = 0;
  showFields(entry, draftOf(entry)?.texts ?? {}, isSameEntry);
  $("#save-next span").textContent = part === "new" ? "Add the card"
    : isNewCard(entry) ? "Save as a new card" : stateOf(entry) === "stale" ? "Confirm, and go on" : "Save, and go on";
  $("#save").hidden = isNewCard(entry);
  $("#save").disabled = $("#save-next").disabled = !!locked || (!!isGone && !isNewCard(entry));
  show();
}

function show() {
  showState();
  showNotices();
  fitFields();
  $("#revert").hidden = !draftOf(entry);
  // Leave out what a card has on disk, so that the preview adds no empty field.
  const isWhole = isTranslation(entry) || entry.part !== "cards" || entry.isGone;
  const texts = isWhole ? typed() : { ...draftOf(entry)?.texts };
  const drawn = isNewCard(entry) && entry.isGone ? { part: "new", key: $("#new-set").value } : entry;
  redraw(entry.isGone && !isNewCard(entry) ? null : drawn, texts, (shownCaret = caret()));
}

function showState() {
  const hasError = savedProblems.some(({ severity }) => severity === "error");
  const state = draftOf(entry) ? "unsaved" : hasError ? "error" : isTranslation(entry) ? stateOf(entry) : "";
  Object.assign($("#entry-state"), { textContent: STATES[state] ?? "" }).dataset.state = state;
}

export function showSavedProblems(problems) {
  savedProblems = problems;
  showState();
}

const button = (words, onclick) => h("button.plain", { type: "button", onclick }, words);
const quoted = (text) => h("blockquote", languageAttributes(entry.language), text || "(nothing)");

function showNotices() {
  const [draft, ...others] = draftsOf(entry);
  const onDisk = (of, name) => fieldNamed(of, name)?.text ?? "";
  const clashes = Object.keys(draft?.texts ?? {}).filter((name) => onDisk(entry, name) !== onDisk(draft.base, name));
  const theirs = clashes.map((name) => onDisk(entry, name));
  const isOwn = refusal && isSame(refusal.entry, entry);
  const isOwnCard = entry.part === "cards" && entry.language === store.deck.source;
  fillIfNew($("#editor-notice"), [theirs, isOwn, refusal?.error.message, refusal?.error.problems, entry.locked, entry.isGone], () => [
    entry.locked && h("p.note", {}, capital(entry.locked)),
    entry.isGone && h("p.notice", {}, "This has been reworded or removed on disk. What you type here changes no other card. ",
      isNewCard(entry) ? "You can save it as a new one." : "Copy any words that you want to keep."),
    theirs.length > 0 && h("div.notice", {},
      h("p", {}, "This text has been changed on disk since you began. It now reads:"),
      theirs.map(quoted),
      button("Save mine instead", () => emit("overwrite")),
      isOwnCard && button("Save mine as a new card", () => emit("save-as-new")),
      button("Keep the one on disk", discard)),
    refusal && !isOwn && h("p.note", {}, `“${refusal.entry.label}” was not saved. Your words are kept in it.`),
    refusal && !(isOwn && theirs.length) && errorNotice(refusal.error),
  ]);
  const act = (change, other) => () => {
    change(other);
    emit("drafts");
    focusEditor();
  };
  fillIfNew($("#other-drafts"), [others.map(({ id }) => id), keepingError?.message], () => [
    others.map((other) => h("div.notice", {},
      h("p", {}, "These words were typed here too, and are not saved:"),
      Object.values(other.texts).map(quoted),
      button("Go back to these", act(keep, other)),
      button("Discard these", act(forget, other)))),
    keepingError && h("p.note", {}, `Unsaved words will not outlive this page. ${keepingError.message}`),
  ]);
}

/** Say why an entry was not saved, until the next save. With no error, stop saying so. */
export function showRefusal(of, error) {
  refusal = error ? { entry: of, error } : null;
  showNotices();
  if (error) $("#editor-notice").scrollIntoView({ block: "nearest" });
}

/** Return the caret's offset in the rules, which picks the page that the preview shows. */
function caret() {
  const input = entry.part === "rules" && $("#fields textarea");
  return input ? [...input.value.slice(0, input.selectionStart).trimStart()].length : 0;
}

function changed({ target }) {
  if (!target.name) return;
  const draft = draftOf(entry) ?? { base: structuredClone(entry), texts: {} };
  const { name } = target;
  const texts = { ...draft.texts, [name]: typed()[name] };
  // A field that is only now begun starts from what is on disk now.
  const others = draft.base.fields.filter((each) => each.name !== name);
  if (!(name in draft.texts) && fieldNamed(entry, name)?.text !== fieldNamed(draft.base, name)?.text) {
    draft.base = { ...draft.base, fields: [...others, structuredClone(fieldNamed(entry, name))].filter(Boolean) };
  }
  if (texts[name].trim() === (fieldNamed(entry, name)?.text ?? "") && !draft.saving?.includes(name)) delete texts[name];
  keep(draft, { texts });
  $("#saved").textContent = "";
  show();
  emit("typed");
}

function discard() {
  forget(draftOf(entry));
  refusal = null;
  emit("drafts");
  focusEditor();
}

export function focusEditor() {
  const all = inputs();
  (all.find(({ name }) => ["missing", "stale"].includes(fieldNamed(entry, name)?.state)) ?? all[0])?.focus();
}

on("kept", () => entry && store.deck && showNotices());
$("#fields").oninput = changed;
$("#fields").onkeyup = $("#fields").onclick = () => caret() === shownCaret || show();
$("#revert").onclick = discard;
