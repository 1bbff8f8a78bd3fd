// The form for one card or text. What is typed is kept until it is saved or discarded.

import { $, $$, capital, fill, fillIfNew, h, languageName } from "./dom.js";
import { redraw } from "./draft.js";
import { errorNotice } from "./problems.js";
import { ensureEditable } from "./questions.js";
import { ask, emit, store } from "./store.js";

const KINDS = { cards: "Card", title: "The deck’s title", strings: "Wording", rules: "Rules", new: "A new card" };
const STATES = { missing: "To translate", stale: "The source has changed", translated: "Translated" };

// By `storageKey`: {base, texts}, the entry as it was when typing began and the texts now.
const unsaved = new Map();
const saveErrors = new Map(); // Each failed save's error, kept until its entry is shown.
let entry = null;
let shownCaret = 0;

export const nameOf = ({ part, key }) => `${part}/${key}`;
const storageKey = (of, deck = store.route.deck) => JSON.stringify([deck, of.language, nameOf(of)]);
export const isUnsaved = (of) => unsaved.has(storageKey(of));
export const isTranslation = (of) => of.fields.some(({ source }) => source !== null);
export const stateOf = ({ fields }) =>
  ["missing", "stale"].find((wanted) => fields.some(({ state }) => state === wanted)) ?? "translated";

const typed = () => Object.fromEntries($$("#fields textarea").map(({ name, value }) => [name, value]));
const fieldNamed = (of, name) => of.fields.find((each) => each.name === name);
const languageAttributes = (tag) => ({ lang: tag, dir: store.deck.rtl.includes(tag) ? "rtl" : "ltr" });

function field({ name, source, previous, notes }, index) {
  const id = `field-${index}`;
  const title = name.startsWith("forms/") ? `Form “${name.slice(6)}”` : capital(name);
  const input = h("textarea", {
    id, name, rows: 1, readonly: !!entry.locked, "aria-describedby": `${id}-notes`, ...languageAttributes(entry.language),
  });
  // Scroll a long source text along with its translation.
  input.onscroll = () => {
    const original = $(".original", input.closest(".field"));
    const range = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
    if (original && range(input)) original.scrollTop = (range(original) * input.scrollTop) / range(input);
  };
  const copy = () => {
    input.value = source;
    input.focus();
    changed();
  };
  return h(name === "text" ? "div.field.main-field" : "div.field", {},
    source !== null && h("div.source", {},
      h("p.label", {}, `${title} in ${languageName(store.deck.source)}`,
        entry.part === "rules" && h("button.link", { type: "button", onclick: copy }, "Start from this")),
      h("p.original", languageAttributes(store.deck.source), source),
      previous && h("p.previous", {}, "Was: ", h("del", languageAttributes(store.deck.source), previous))),
    h("div.target", {},
      h("label.label", { for: id }, source === null ? title : `${title} in ${languageName(entry.language)}`),
      input,
      h("p.notes", { id: `${id}-notes` }, notes.join(" "))));
}

export function edit(next) {
  const isSame = entry && storageKey(entry) === storageKey(next);
  entry = next;
  const { part, key, set, place, fields, locked } = entry;
  const kept = unsaved.get(storageKey(entry));
  $("#entry-name").textContent = part === "cards" ? `${capital(set)} card` : KINDS[part];
  $("#entry-place").textContent = [part !== "new" && key, place].filter(Boolean).join(" · ");
  $("#editor").dataset.part = part;
  const shape = fields.map(({ name, source, previous, notes }) => [name, source, previous, notes]);
  const focused = $("#fields :focus")?.name;
  fillIfNew($("#fields"), [entry.language, nameOf(entry), shape, locked], () => fields.map(field));
  for (const [index, input] of $$("#fields textarea").entries()) {
    const text = kept?.texts[input.name] ?? fields[index].text;
    // Setting a value moves the caret, and saving trims the space that was just typed.
    if (input.value !== text && !(isSame && input.name === focused && input.value.trim() === text)) input.value = text;
    if (input.name === focused) input.focus();
  }
  if (!isSame) fill($("#editor-notice"), locked && h("p.note", {}, locked));
  $("#save-next span").textContent =
    part === "new" ? "Add the card" : stateOf(entry) === "stale" ? "Confirm, and go on" : "Save, and go on";
  $("#save").hidden = part === "new";
  $("#save").disabled = $("#save-next").disabled = !!locked;
  show();
}

function show() {
  const state = isUnsaved(entry) ? "unsaved" : isTranslation(entry) ? stateOf(entry) : "";
  Object.assign($("#entry-state"), { textContent: state === "unsaved" ? "Not saved" : (STATES[state] ?? "") }).dataset.state = state;
  for (const button of $$("#fields .link")) button.hidden = !!$("#fields textarea").value;
  $("#revert").hidden = !isUnsaved(entry);
  for (const input of $$("#fields textarea")) {
    // Measuring collapses the field for a moment, which would scroll the page.
    const { scrollTop } = $("#edit-area");
    input.style.height = "auto";
    input.style.height = `${input.scrollHeight + 2}px`;
    $("#edit-area").scrollTop = scrollTop;
  }
  const texts = typed();
  // Leave out empty fields that the card never had, so that the preview does not add them.
  for (const { name, text } of entry.fields) if (!text && !texts[name] && !isTranslation(entry)) delete texts[name];
  redraw(entry, texts, (shownCaret = caret()));
}

/** Return the caret's offset in a rules section, which picks the page that the preview shows. */
function caret() {
  const input = entry.part === "rules" && $("#fields textarea");
  return input ? [...input.value.slice(0, input.selectionStart).trimStart()].length : 0;
}

function changed() {
  const base = unsaved.get(storageKey(entry))?.base ?? entry;
  const differing = Object.entries(typed()).filter(([name, text]) => text.trim() !== fieldNamed(base, name)?.text);
  if (differing.length) unsaved.set(storageKey(entry), { base, texts: Object.fromEntries(differing) });
  else unsaved.delete(storageKey(entry));
  $("#saved").textContent = "";
  show();
  emit("typed");
}

/** Move unsaved text to a card's new id, after an edit on disk has changed that id. */
export function moveUnsaved(from, to) {
  unsaved.set(storageKey(to), unsaved.get(storageKey(from)));
  unsaved.delete(storageKey(from));
}

function discard() {
  unsaved.delete(storageKey(entry));
  fill($("#editor-notice"));
  emit("discarded");
  focusEditor();
}

export function focusEditor() {
  const inputs = $$("#fields textarea");
  (inputs.find((_, index) => entry.fields[index].state !== "translated") ?? inputs[0])?.focus();
}

function changesOf(saving, base, texts) {
  const changes = {};
  for (const { name, text, source, state } of saving.fields) {
    const was = fieldNamed(base, name)?.text ?? "";
    if (name in texts) changes[name] = { text: texts[name], was, source };
    else if (state === "stale" && text) changes[name] = { text, was: text, source };
  }
  return changes;
}

/** Resolve to the entry's key once it is on disk, or to null if it is not. */
export async function save({ overwrite = false } = {}) {
  const saving = entry;
  const kept = unsaved.get(storageKey(saving));
  const changes = changesOf(saving, overwrite ? saving : (kept?.base ?? saving), kept?.texts ?? {});
  if (!Object.keys(changes).length) return saving.part === "new" ? null : saving.key;
  const before = storageKey(saving);
  const moveToCopy = (deck) => unsaved.delete(before) && unsaved.set(storageKey(saving, deck), kept);
  if (!(await ensureEditable(moveToCopy))) return null;
  const { deck } = store.route;
  $("#saved").textContent = "Saving…";
  try {
    const { key } = await ask("entries", { query: { lang: saving.language }, body: { part: saving.part, key: saving.key, changes } });
    const now = unsaved.get(storageKey(saving, deck));
    unsaved.delete(storageKey(saving, deck));
    for (const each of saving.part === "new" ? [] : saving.fields.filter(({ name }) => name in changes)) {
      each.text = changes[each.name].text.trim().normalize();
    }
    // More may have been typed while that was being saved.
    const moved = saving.part === "new" ? saving : { ...saving, key };
    if (now && now !== kept) unsaved.set(storageKey(moved, deck), { base: saving, texts: now.texts });
    if (storageKey(entry) === storageKey(saving)) fill($("#editor-notice"));
    $("#saved").textContent = saving.part === "new" ? "Added" : "Saved";
    return key;
  } catch (error) {
    $("#saved").textContent = "";
    saveErrors.set(storageKey(saving, deck), error);
    showSaveError();
    return null;
  }
}

/** Show why a save failed. After a conflict, show what the file holds now. */
export function showSaveError() {
  const kept = unsaved.get(storageKey(entry));
  const changedOnDisk = entry.fields.filter(({ name, text }) =>
    kept && name in kept.texts && text !== fieldNamed(kept.base, name)?.text);
  if (changedOnDisk.length) {
    fill($("#editor-notice"), h("div.notice", {},
      h("p", {}, "This text has been changed on disk since you began. It now reads:"),
      changedOnDisk.map(({ text }) => h("blockquote", languageAttributes(entry.language), text || "(nothing)")),
      h("button.plain", { type: "button", onclick: () => emit("overwrite") }, "Save mine instead"),
      h("button.plain", { type: "button", onclick: discard }, "Keep the one on disk")));
  } else if (saveErrors.has(storageKey(entry))) fill($("#editor-notice"), errorNotice(saveErrors.get(storageKey(entry))));
  saveErrors.delete(storageKey(entry));
}

$("#fields").oninput = changed;
$("#fields").onkeyup = $("#fields").onclick = () => caret() === shownCaret || show();
$("#revert").onclick = discard;
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
