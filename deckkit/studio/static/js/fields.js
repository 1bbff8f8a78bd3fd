// The editor's fields: a text beside its source, a card's settings, and the control that adds a field.

import { $, $$, capital, fill, fillIfNew, h, languageName } from "./dom.js";
import { FORM, formChoices, formNamed, formTitle, showBlanks } from "./forms.js";
import { store } from "./store.js";

const SETTINGS = { template: "text", back: "text", pick: "number", "write-in": "switch" };
const EXAMPLES = { copies: "1", tags: "Commas between them", id: "Made for you" };
const [adder, nameInput] = [$("#add-field"), $("#field-name")];
let entry = null;
let added = []; // The names of fields that the entry does not have yet.

export const isTranslation = (of) => of.fields.some(({ source }) => source !== null);
export const fieldNamed = (of, name) => of.fields.find((each) => each.name === name);
export const languageAttributes = (tag) => ({ lang: tag, dir: store.deck.rtl.includes(tag) ? "rtl" : "ltr" });
export const inputs = () => $$("#fields [name]");
const valueOf = (input) => (input.type === "checkbox" ? (input.checked ? "true" : "") : input.value);
export const typed = () => Object.fromEntries(inputs().map((input) => [input.name, valueOf(input)]));

function setText(input, text) {
  input.value = text;
  input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function wordsField({ name, source, previous, notes }, id) {
  const input = h("textarea", { id, name, rows: 1, "aria-describedby": `${id}-notes`, ...languageAttributes(entry.language) });
  // Scroll a long source text along with its translation.
  input.onscroll = () => {
    const original = $(".original", input.closest(".field"));
    const range = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
    if (original && range(input)) original.scrollTop = (range(original) * input.scrollTop) / range(input);
  };
  const title = capital(name);
  return h(name === "text" ? "div.field.main-field" : "div.field", {},
    source !== null && h("div.source", {},
      h("p.label", {}, `${title} in ${languageName(store.deck.source)}`,
        entry.part === "rules" && h("button.link", { type: "button", onclick: () => setText(input, source) }, "Start from this")),
      h("p.original", languageAttributes(store.deck.source), source),
      previous && h("p.previous", {}, "Was: ", h("del", languageAttributes(store.deck.source), previous))),
    h("div.target", {},
      h("label.label", { for: id }, source === null ? title : `${title} in ${languageName(entry.language)}`),
      input,
      h("p.notes", { id: `${id}-notes` }, notes.join(" ")),
      name === "text" && source !== null && entry.part === "cards" && h("div.blanks")));
}

function smallField({ name, kind }, id) {
  if (kind === "switch") return h("label.switch", {}, h("input", { type: "checkbox", role: "switch", name }), capital(name));
  const isForm = name.startsWith(FORM);
  const title = isForm ? formTitle(name.slice(FORM.length)) : capital(name);
  const shared = { id, name, placeholder: kind === "list" ? "One on each line" : EXAMPLES[name] };
  const input = kind === "number" || kind === "tags"
    ? h("input", { ...shared, type: "text", autocomplete: "off", inputmode: kind === "number" && "numeric" })
    : h("textarea", { ...shared, rows: 1, lang: entry.language, dir: "auto" });
  const remove = () => setText(input, "");
  return h(isForm ? "div.form" : "div", {},
    h("p.label", {}, h("label", { for: id }, title),
      isForm && h("button.link", { type: "button", "aria-label": `Remove the form ${name.slice(FORM.length)}`, onclick: remove }, "Remove")),
    input);
}

/** Show an entry's fields, holding these unsaved texts. The caret stays only if `isSameEntry`. */
export function showFields(next, texts, isSameEntry) {
  entry = next;
  added = [...new Set([...(isSameEntry ? added : []), ...Object.keys(texts)])].filter((name) => !fieldNamed(entry, name));
  const fields = [...entry.fields, ...added.map((name) => ({ name, text: "", kind: SETTINGS[name] ?? "text" }))];
  const isSmall = ({ name, kind }) => !!kind || name.startsWith(FORM);
  const [words, small] = [fields.filter((each) => !isSmall(each)), fields.filter(isSmall)];
  const focused = $("#fields [name]:focus");
  const selection = focused && [focused.selectionStart, focused.selectionEnd];
  const shape = fields.map(({ name, kind, source, previous, notes }) => [name, kind, source, previous, notes]);
  if (!isSameEntry) fillIfNew($("#fields"), null, () => []); // Ctrl+Z must not bring another card's words.
  fillIfNew($("#fields"), shape, () => [
    words.map((each, index) => wordsField(each, `field-${index}`)),
    small.length > 0 && h("div.small-fields", {}, small.map((each, index) => smallField(each, `small-field-${index}`))),
  ]);
  for (const input of inputs()) {
    const text = texts[input.name] ?? fieldNamed(entry, input.name)?.text ?? "";
    if (input.type === "checkbox") input.checked = !!text;
    // Setting a value moves the caret, and saving trims the space that was just typed.
    else if (input.value !== text && !(input === focused && input.value.trim() === text)) input.value = text;
    if (!isSameEntry && entry.part === "rules") input.setSelectionRange(0, 0);
    if (!isSameEntry || input.name !== focused?.name || input === focused) continue;
    input.focus();
    if (selection[0] !== null) input.setSelectionRange(...selection);
  }
  showAdder(isSameEntry);
}

/** Bring what depends on the typed texts up to date. */
export function fitFields() {
  for (const button of $$("#fields .source .link")) button.hidden = !!$("#fields textarea").value;
  for (const form of $$("#fields .form")) $(".link", form).hidden = !$("textarea", form).value;
  const text = $("#fields [name=text]");
  if ($("#fields .blanks")) showBlanks($("#fields .blanks"), entry.set === "black" ? text.value : "", (next) => setText(text, next));
  for (const input of $$("#fields textarea")) {
    // Measuring collapses the field for a moment, which would scroll the page.
    const [{ scrollTop }, ownScroll] = [$("#edit-area"), input.scrollTop];
    input.style.height = "auto";
    input.style.height = `${input.scrollHeight + 2}px`;
    [$("#edit-area").scrollTop, input.scrollTop] = [scrollTop, ownScroll];
  }
}

function showAdder(isSameEntry) {
  const isForm = isTranslation(entry);
  const takesMore = isForm ? entry.set === "white" : ["cards", "new"].includes(entry.part);
  adder.hidden = !takesMore || !!entry.locked;
  $(".link", adder).textContent = isForm ? "+ Add a grammatical form" : "+ Add a field";
  $("label", adder).textContent = isForm ? "Name of the form, such as genitive" : "Name of the field, such as cost";
  const names = isForm ? formChoices().map(([, title]) => title) : Object.keys(SETTINGS).filter((name) => !fieldNamed(entry, name));
  fill($("#field-names"), names.map((value) => h("option", { value })));
  if (!isSameEntry) askForName(false);
}

function askForName(isAsking) {
  [$(".link", adder).hidden, $("span", adder).hidden, nameInput.value] = [isAsking, !isAsking, ""];
  if (isAsking) nameInput.focus();
}

function addField() {
  const words = nameInput.value.trim();
  askForName(false);
  if (!words) return $(".link", adder).focus();
  const named = (name) => inputs().find((input) => input.name.toLowerCase() === name.toLowerCase());
  const name = isTranslation(entry) ? FORM + formNamed(words) : words.toLowerCase().replace(/\s+/g, "_");
  if (!named(name)) showFields(entry, { ...typed(), [name]: "" }, true);
  fitFields();
  named(name).focus();
}

$(".link", adder).onclick = () => askForName(true);
$(".plain", adder).onclick = addField;
nameInput.onkeydown = (event) => {
  if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
  if (event.key === "Escape") nameInput.value = "";
  event.preventDefault();
  event.stopPropagation();
  addField();
};
