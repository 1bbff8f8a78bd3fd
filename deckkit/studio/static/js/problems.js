// The deck's problems. They come from loading it, from drawing the cards on screen, and from a full check.

import { chosenQuery } from "./choices.js";
import { $, capital, counted, fillIfNew, h } from "./dom.js";
import { entryOf } from "./identity.js";
import { ask, emit, link, on, store } from "./store.js";

const MOST_LISTED = 200;
const identity = ({ code, place, message }) => `${code} ${place} ${message}`;
const unique = (problems) => [...new Map(problems.map((each) => [identity(each), each])).values()];

let found = []; // From the last full check, which may be of an earlier revision.
let foundIn = ""; // The deck and language of that check.
let isChecked = false;
let checking = null;
let seen = new Map(); // From the cards on screen: by card, then by side.
let loadedByCard = new Map(); // From loading the deck: by card.
let foundByCard = new Map();
let printed = new Map(); // From the last full check: each card's words, and the problems of its faces.
const previewed = new Map(); // By entry: the errors of its last preview in Write that no check had found.
let dismissed = ""; // The banner that was last closed.

export const isChecking = () => !isChecked && !store.broken.length && !store.offline && !store.failure;
export const printedWords = (id) => printed.get(id)?.words;

/** Tell a fault that leaves a picture unfinished from one, like an overflow, that the picture shows. */
export const breaksPictures = ({ code, place }) =>
  ["template", "syntax", "missing-file", "outside-deck", "unsupported-svg"].includes(code) ||
  (code === "bad-value" && /\.(svg|j2):\d+$/.test(place)); // Such as a damaged picture.

export function allProblems() {
  if (isChecked && store.deck) return [...store.deck.problems, ...found];
  // Until the new check is done, prefer the problems of the cards on screen to the old check's.
  const drawn = [...seen.values()].flatMap(Object.values).flat();
  return unique([...(store.deck?.problems ?? []), ...found.filter(({ card }) => !seen.has(card)), ...drawn]);
}

export function problemsOf(id) {
  const drawn = seen.get(id);
  const checked = isChecked || !drawn ? [...(foundByCard.get(id) ?? []), ...(printed.get(id)?.problems ?? [])] : [];
  const all = unique([...(loadedByCard.get(id) ?? []), ...checked, ...Object.values(drawn ?? {}).flat()]);
  return all.sort((a, b) => a.severity.localeCompare(b.severity));
}

export const cardProblems = (card) =>
  card.reverse ? unique([...problemsOf(card.id), ...problemsOf(card.reverse)]) : problemsOf(card.id);

export function recordDrawn(side, id, problems) {
  seen.set(id, { ...seen.get(id), [side]: problems });
}

export function recordPreview(entry, problems) {
  const known = new Set(allProblems().map(({ message }) => message)); // These may be another text's.
  previewed.set(entry, problems.filter(({ severity, message }) => severity === "error" && !known.has(message)));
}

/** A full check takes seconds. Until the next one ends, a text that was just saved has the errors of its preview. */
export const previewErrors = (entry) => previewed.get(entry) ?? [];

/** By picture, the faults that kept it from being drawn whole. */
export const undrawn = new Map();

/** Set `commands` as code, and keep a right-to-left 'quotation' from reordering its sentence. */
const sentence = (text) =>
  text.split(/(`[^`]+`|(?<=(?:^|\s)').+?(?='(?:$|[\s.,:;?)])))/).map((part, index) => {
    if (index % 2 === 0) return part;
    return /^`.+`$/.test(part) ? h("code", {}, part.slice(1, -1)) : h("bdi", {}, part);
  });

export function problemList(problems, { linked = false } = {}) {
  const opener = (entry) =>
    entry && h("a.link", { href: link({ view: "write", entry }) }, entry.startsWith("cards/") ? "Open the card" : "Open the text");
  const item = ({ severity, code, message, hint, place, card, entry }) =>
    h(`li.${severity}${breaksPictures({ code, place }) ? ".breaking" : ""}`, {},
      h("p.heading", {}, h("span.code", {}, h("span.unseen", {}, `${severity}: `), code), place && h("span.place", {}, place)),
      h("p.message", {}, sentence(capital(message))),
      hint && h("p.hint", {}, sentence(hint)),
      linked && opener(entryOf({ entry, place, card })));
  const more = problems.length - MOST_LISTED;
  return problems.length > 0 && h("ul.problems", {},
    problems.slice(0, MOST_LISTED).map(item),
    more > 0 && h("li.more", {}, `And ${counted(more, "more problem")}.`));
}

export const errorNotice = ({ message, problems = [] }) =>
  problems.length ? problemList(problems) : h("p.notice", {}, capital(message));

async function check() {
  checking?.abort();
  const { signal } = (checking = new AbortController());
  const subject = `${store.route.deck} ${store.deck?.language}`;
  if (subject !== foundIn) setFound([]);
  [foundIn, isChecked] = [subject, false];
  loadedByCard = Map.groupBy(store.deck?.problems ?? [], ({ card }) => card);
  emit("problems");
  if (!store.deck || store.broken.length) return;
  const { problems, cards } = await ask("problems", { query: await chosenQuery(), signal }).catch(() => ({}));
  if (!problems || signal.aborted || !store.deck) return; // Another deck may be opening.
  const alreadyListed = new Set(store.deck.problems.map(identity));
  setFound(problems.filter((each) => !alreadyListed.has(identity(each))), cards);
  isChecked = true;
  emit("problems");
}

function setFound(problems, cards = {}) {
  previewed.clear();
  printed = new Map(Object.entries(cards));
  [found, foundByCard] = [problems, Map.groupBy(problems, ({ card }) => card)];
}

function showTally() {
  const problems = store.broken.length ? store.broken : allProblems();
  const { error = [], warning = [] } = Object.groupBy(problems, ({ severity }) => severity);
  const counts = [error.length && counted(error.length, "error"), warning.length && counted(warning.length, "warning")];
  const isBusy = isChecking();
  const [headline, explanation] = isChecked ? ["No problems", "All that is chosen in Print is ready to print."]
    : isBusy ? ["Checking…", "Every card is being drawn and checked."]
    : ["Not checked", "The check could not be finished."];
  const words = counts.filter(Boolean).join(", ") || headline;
  const tally = $("#open-problems");
  tally.textContent = $("#problems-name").textContent = words;
  tally.dataset.state = error.length ? "error" : warning.length || !(isChecked || isBusy) ? "warning" : "fine";
  tally.setAttribute("aria-busy", isBusy);
  if (!$("#problems").open) return;
  fillIfNew($("#problem-list"), [problems, headline, link({})], () =>
    problemList([...error, ...warning], { linked: true }) || h("p.quiet", {}, explanation));
}

function showBroken() {
  const faults = [...allProblems().filter(breaksPictures), ...[...undrawn.values()].flat()];
  // A fault that many cards share may name each of them.
  const once = [...Map.groupBy(faults, ({ code, place }) => `${code} ${place}`).values()].map(([first]) => first);
  const problems = store.broken.length ? store.broken : once;
  const subject = JSON.stringify(problems.map(({ code, place }) => [code, place]));
  if (subject !== dismissed) dismissed = "";
  const dismiss = () => {
    dismissed = subject;
    showBroken();
  };
  const banner = $("#broken");
  banner.hidden = (!problems.length || !!dismissed) && !store.offline && !store.failure;
  fillIfNew(banner, [problems, store.offline, store.failure, !store.deck], () => {
    if (store.failure) {
      return [h("h2", {}, "The studio could not finish"), h("p", {}, store.failure), h("button.link", { onclick: () => location.reload() }, "Try again")];
    }
    if (store.offline) return [h("h2", {}, "The studio has stopped"), h("p", {}, "Run deckkit studio again, and this page will carry on.")];
    return [
      h("h2", {}, store.deck ? "A file needs mending" : "This deck cannot be read"),
      store.deck && h("p.quiet", {}, "Until it is mended, you see what could last be drawn."),
      problemList(problems),
      !store.broken.length && h("button.close", { "aria-label": "Hide this message", onclick: dismiss }, "×"),
    ];
  });
}

on("deck", () => {
  seen = new Map();
  undrawn.clear();
});
on("deck choices", check);
on("problems seen offline failure", showTally);
on("problems seen offline failure", showBroken);
$("#open-problems").onclick = () => {
  $("#problems").showModal();
  showTally();
};
$("#problem-list").onclick = ({ target }) => {
  if (target.closest("a")) $("#problems").close();
};
