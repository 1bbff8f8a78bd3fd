// The form for one card or text. What is typed is kept until it is saved or discarded.

import { $, $$, capital, fill, fillIfNew, h, languageName } from "./dom.js";
import { redraw } from "./draft.js";
import { refusal } from "./problems.js";
import { ownDeck } from "./questions.js";
import { ask, emit, store } from "./store.js";

const KINDS = { cards: "Card", title: "The deck’s title", strings: "Wording", rules: "Rules", new: "A new card" };
const STATES = { missing: "To translate", stale: "The source has changed", translated: "Translated" };

// By deck, language and entry: the entry as it was when typing began, and the texts now.
const unsaved = new Map();
const refusals = new Map(); // Why a save failed, until its entry is shown.
let entry = null;
let shownCaret = 0;

export const nameOf = ({ part, key }) => `${part}/${key}`;
const slot = (of, deck = store.route.deck) => JSON.stringify([deck, of.language, nameOf(of)]);
export const isUnsaved = (of) => unsaved.has(slot(of));
export const isTranslation = (of) => of.fields.some(({ source }) => source !== null);
export const stateOf = ({ fields }) =>
  ["missing", "stale"].find((wanted) => fields.some(({ state }) => state === wanted)) ?? "translated";

const typed = () => Object.fromEntries($$("#fields textarea").map(({ name, value }) => [name, value]));
const writing = (tag) => ({ lang: tag, dir: store.deck.rtl.includes(tag) ? "rtl" : "ltr" });

function field({ name, source, previous, notes }, index) {
  const id = `field-${index}`;
  const title = name.startsWith("forms/") ? `Form “${name.slice(6)}”` : capital(name);
  const input = h("textarea", {
    id, name, rows: 1, readonly: !!entry.locked, "aria-describedby": `${id}-notes`, ...writing(entry.language),
  });
  // A long source keeps pace with its translation.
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
  return h(name === "text" ? "div.field.chief" : "div.field", {},
    source !== null && h("div.source", {},
      h("p.label", {}, `${title} in ${languageName(store.deck.source)}`,
        entry.part === "rules" && h("button.link", { type: "button", onclick: copy }, "Start from this")),
      h("p.original", writing(store.deck.source), source),
      previous && h("p.previous", {}, "Was: ", h("del", writing(store.deck.source), previous))),
    h("div.target", {},
      h("label.label", { for: id }, source === null ? title : `${title} in ${languageName(entry.language)}`),
      input,
      h("p.notes", { id: `${id}-notes` }, notes.join(" "))));
}

export function edit(next) {
  const isSame = entry && slot(entry) === slot(next);
  entry = next;
  const { part, key, set, place, fields, locked } = entry;
  const kept = unsaved.get(slot(entry));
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
    const { scrollTop } = $("#desk");
    input.style.height = "auto";
    input.style.height = `${input.scrollHeight + 2}px`;
    $("#desk").scrollTop = scrollTop;
  }
  const texts = typed();
  // An empty field that the card never had is no field at all.
  for (const { name, text } of entry.fields) if (!text && !texts[name] && !isTranslation(entry)) delete texts[name];
  redraw(entry, texts, (shownCaret = caret()));
}

/** A section of the rules may run to several pages. The one shown is the one with the caret. */
function caret() {
  const input = entry.part === "rules" && $("#fields textarea");
  return input ? [...input.value.slice(0, input.selectionStart).trimStart()].length : 0;
}

function changed() {
  const base = unsaved.get(slot(entry))?.base ?? entry;
  const differing = Object.entries(typed()).filter(([name, text]) => text.trim() !== base.fields.find((each) => each.name === name)?.text);
  if (differing.length) unsaved.set(slot(entry), { base, texts: Object.fromEntries(differing) });
  else unsaved.delete(slot(entry));
  $("#saved").textContent = "";
  show();
  emit("typed");
}

/** Keep what was typed for a card that has another id since its text changed on disk. */
export function bequeath(gone, heir) {
  unsaved.set(slot(heir), unsaved.get(slot(gone)));
  unsaved.delete(slot(gone));
}

function discard() {
  unsaved.delete(slot(entry));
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
    const was = base.fields.find((each) => each.name === name)?.text ?? "";
    if (name in texts) changes[name] = { text: texts[name], was, source };
    else if (state === "stale" && text) changes[name] = { text, was: text, source };
  }
  return changes;
}

/** Resolve to the entry's key once it is on disk, or to null if it is not. */
export async function save({ overwrite = false } = {}) {
  const saving = entry;
  const kept = unsaved.get(slot(saving));
  const changes = changesOf(saving, overwrite ? saving : (kept?.base ?? saving), kept?.texts ?? {});
  if (!Object.keys(changes).length) return saving.part === "new" ? null : saving.key;
  const before = slot(saving);
  const carry = (deck) => unsaved.delete(before) && unsaved.set(slot(saving, deck), kept);
  if (!(await ownDeck(carry))) return null;
  const { deck } = store.route;
  $("#saved").textContent = "Saving…";
  try {
    const { key } = await ask("entries", { query: { lang: saving.language }, body: { part: saving.part, key: saving.key, changes } });
    const now = unsaved.get(slot(saving, deck));
    unsaved.delete(slot(saving, deck));
    for (const each of saving.part === "new" ? [] : saving.fields.filter(({ name }) => name in changes)) {
      each.text = changes[each.name].text.trim().normalize();
    }
    // More may have been typed while that was being saved.
    const moved = saving.part === "new" ? saving : { ...saving, key };
    if (now && now !== kept) unsaved.set(slot(moved, deck), { base: saving, texts: now.texts });
    if (slot(entry) === slot(saving)) fill($("#editor-notice"));
    $("#saved").textContent = saving.part === "new" ? "Added" : "Saved";
    return key;
  } catch (error) {
    $("#saved").textContent = "";
    refusals.set(slot(saving, deck), error);
    showRefusal();
    return null;
  }
}

/** Say why nothing was saved. After a clash, this shows what the file holds now. */
export function showRefusal() {
  const kept = unsaved.get(slot(entry));
  const theirs = entry.fields.filter(({ name, text }) =>
    kept && name in kept.texts && text !== kept.base.fields.find((each) => each.name === name)?.text);
  if (theirs.length) {
    fill($("#editor-notice"), h("div.notice", {},
      h("p", {}, "This text has been changed on disk since you began. It now reads:"),
      theirs.map(({ text }) => h("blockquote", writing(entry.language), text || "(nothing)")),
      h("button.plain", { type: "button", onclick: () => emit("overwrite") }, "Save mine instead"),
      h("button.plain", { type: "button", onclick: discard }, "Keep the one on disk")));
  } else if (refusals.has(slot(entry))) fill($("#editor-notice"), refusal(refusals.get(slot(entry))));
  refusals.delete(slot(entry));
}

$("#fields").oninput = changed;
$("#fields").onkeyup = $("#fields").onclick = () => caret() === shownCaret || show();
$("#revert").onclick = discard;
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
