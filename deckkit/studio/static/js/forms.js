// Grammatical forms: their names, and the menus that say which form each blank asks for.

import { capital, fillIfNew, h } from "./dom.js";

export const FORM = "forms/"; // The prefix of a field that holds a form.
const USUAL = new Map(Object.entries({
  nom: "nominative", gen: "genitive", dat: "dative", acc: "accusative", ins: "instrumental", loc: "locative", voc: "vocative", pl: "plural",
}));
const BLANK = /(?<![\\_])(_{3,})(?:\[(?:(\d+)(?:, ?([\p{L}\d_-]+))?|(\p{L}[\p{L}\d_-]*))\])?/gu;
let inUse = [];

/** Note the forms that a language's cards have or ask for, so that all use the same names. */
export function learnForms(entries) {
  const names = entries.flatMap(({ fields }) => fields.map(({ name }) => name)).filter((name) => name.startsWith(FORM));
  inUse = [...new Set(names)].map((name) => name.slice(FORM.length));
}

export const formTitle = (name) => (USUAL.has(name) ? `${capital(USUAL.get(name))} form “${name}”` : `Form “${name}”`);

/** List [name, title] for each form on offer, those in use first. */
export function formChoices(also = []) {
  const usual = [...USUAL.keys()].filter((name) => !inUse.includes(USUAL.get(name)));
  return [...new Set([...inUse, ...also, ...usual])].map((name) => [name, USUAL.get(name) ?? name]);
}

export const formNamed = (words) =>
  formChoices().find((each) => each.some((name) => name.toLowerCase() === words.toLowerCase()))?.[0] ?? words.replace(/\s+/g, "-");

/** Fill an element with a menu for each blank in a text. A choice calls `change` with the new text. */
export function showBlanks(element, text, change) {
  const forms = [...text.matchAll(BLANK)].map((found) => found[3] ?? found[4] ?? "");
  const choices = [["", "the answer as printed"], ...formChoices(forms.filter(Boolean))];
  fillIfNew(element, [forms, choices], () => forms.map((form, index) =>
    h("label", {}, forms.length > 1 ? `Blank ${index + 1} takes` : "The blank takes",
      h("select", {}, choices.map(([value, title]) => h("option", { value, selected: value === form }, title))))));
  element.onchange = () => {
    const chosen = [...element.querySelectorAll("select")].map(({ value }) => value);
    change(text.replace(BLANK, (_, rule, number) => {
      const inside = [number, chosen.shift()].filter(Boolean).join(", ");
      return inside ? `${rule}[${inside}]` : rule;
    }));
  };
}
