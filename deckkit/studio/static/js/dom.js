// DOM and formatting helpers. Strings always become text nodes, so a card's text is never markup.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Create an element: h("p.quiet", {title: "…"}, "text", child). */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element[key] = value;
    else if (value != null && value !== false) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const shown = new WeakMap();

/** Rebuild an element only if `data` has changed: a rebuild loses focus, and is read aloud. */
export function fillIfNew(element, data, build) {
  const now = JSON.stringify(data);
  if (shown.get(element) !== now) fill(element, build());
  shown.set(element, now);
}

export function setOptions(select, pairs, value = select.value) {
  fillIfNew(select, pairs, () => pairs.map(([key, label]) => h("option", { value: key }, label)));
  select.value = pairs.some(([key]) => key === value) ? value : pairs[0]?.[0];
}

export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
  return element;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const millimetres = (sides) => `${sides.map((side) => +side.toFixed(1)).join(" × ")} mm`;

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const SPELLINGS = [...ALPHABET, ...ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second))];
const collator = new Intl.Collator("en", { sensitivity: "base" });
const spelt = { ς: "σ" };

/** Return the plain letters that sort as this one does: "l" for "ł", and "ae" for "æ". */
const plainLetters = (letter) => (spelt[letter] ??= SPELLINGS.find((each) => !collator.compare(each, letter)) ?? letter);

/** Return the text without capitals, accents, quotation marks or unseen characters, for searching. */
export const folded = (text) =>
  text.normalize("NFKD").replace(/[\p{M}\p{Quotation_Mark}\p{Default_Ignorable_Code_Point}]/gu, "")
    .toUpperCase().toLowerCase().replace(/[[\p{Script=Latin}ς]--[a-z]]/gv, plainLetters);

export const searchWords = (input) => folded(input.value).split(/\s+/).filter(Boolean);

const languageNames = new Intl.DisplayNames("en", { type: "language" });

export function languageName(tag) {
  try {
    return languageNames.of(tag);
  } catch {
    return tag;
  }
}
