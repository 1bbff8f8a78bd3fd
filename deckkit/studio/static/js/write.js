// The Write view: the languages, the list of texts to write or translate, and its shortcuts.

import { whenShown } from "./documents.js";
import { $, $$, capital, fill, fillIfNew, folded, h, languageName, searchWords, setOptions } from "./dom.js";
import { edit, focusEditor, isTranslation, isUnsaved, moveUnsaved, nameOf, save, showSaveError, stateOf } from "./editor.js";
import { Grid } from "./grid.js";
import { problemsOf, errorNotice } from "./problems.js";
import { ensureEditable, startLanguage } from "./questions.js";
import { ask, go, isBundled, link, on, reload, store } from "./store.js";

const MARKS = { unsaved: "not saved", error: "has an error", missing: "to translate", stale: "stale", warning: "has a warning" };
const [search, todoOnly] = [$("#entry-search"), $("#todo-only input")];
let entries = [];
let newCards = []; // A new card for each set.
let current = null;
let loading = Promise.resolve();
let loadedFor = "";
let progress = {};
let progressOf = "";

const subject = () => `${store.route.deck} ${store.deck?.language}`;
const isToDo = (entry) => stateOf(entry) !== "translated";

function markOf(entry) {
  const severity = entry.part === "cards" && problemsOf(entry.key)[0]?.severity;
  if (isUnsaved(entry)) return "unsaved";
  return severity !== "error" && isToDo(entry) ? stateOf(entry) : severity || "";
}

const list = new Grid($("#entry-list"), {
  key: nameOf,
  cell: (availableWidth) => ({ width: availableWidth - 16, height: 36, gap: 0, padding: 8 }),
  create: (entry) => h("button.entry", { onclick: () => open(entry) }, h("span", { dir: "auto" }), h("span.unseen")),
  update(row, entry) {
    const mark = (row.dataset.state = markOf(entry));
    row.ariaCurrent = String(!!current && nameOf(entry) === nameOf(current));
    row.firstChild.textContent = entry.label;
    row.lastChild.textContent = mark && `, ${MARKS[mark]}`;
  },
});

function filter(options) {
  const words = searchWords(search);
  const textOf = (entry) => folded([entry.key, ...entry.fields.flatMap(({ text, source }) => [text, source])].join(" "));
  list.show(entries.filter((entry) =>
    (!todoOnly.checked || newCards.length || isToDo(entry) || entry === current) &&
    words.every((word) => (entry.folded ??= textOf(entry)).includes(word))), options);
}

async function open(entry) {
  $("#saved").textContent = "";
  await go({ entry: nameOf(entry) }, { replace: true });
  focusEditor();
}

/** Put an entry in the URL, without opening it again. */
function putInUrl(entry) {
  store.route.entry = nameOf(entry);
  history.replaceState(null, "", link({}));
}

/** Show the entry that the URL names, or else the first that needs work. */
function select() {
  if (store.route.view !== "write" || loadedFor !== subject()) return;
  const named = (name) => [...entries, ...newCards].find((entry) => nameOf(entry) === name);
  const before = current;
  const isKept = before && isUnsaved(before) && nameOf(before) === store.route.entry;
  // An entry that has left the deck stays open for as long as it holds unsaved words.
  current = named(store.route.entry) ?? (isKept ? before : (entries.find(isToDo) ?? entries[0]));
  if (!current) return;
  if (nameOf(current) !== store.route.entry) putInUrl(current);
  $("#new-set").hidden = current.part !== "new";
  setOptions($("#new-set"), newCards.map(({ key }) => [key, `Set: ${capital(key)}`]), current.key);
  edit(current);
  showSaveError();
  filter();
  if (!before || nameOf(before) !== nameOf(current)) list.reveal(list.items.indexOf(current));
}

function step(by, wanted = () => true, among = list.items) {
  const from = among.indexOf(current);
  const ahead = [...among.slice(from + 1), ...among.slice(0, Math.max(0, from))];
  const next = by > 0 ? ahead.find(wanted) : ahead.findLast(wanted);
  if (next) open(next);
  return next;
}

const beingSaved = new Set();

function nextToDo() {
  const isWanted = (entry) => isToDo(entry) && !beingSaved.has(nameOf(entry));
  if (step(1, isWanted) || step(1, isWanted, entries)) return true;
  $("#saved").textContent = isToDo(current) ? "This is the last one to do" : "Everything is translated";
  return false;
}

async function saveCurrent({ goOn = false, overwrite = false } = {}) {
  if (!current || current.locked || beingSaved.has(nameOf(current))) return;
  const [entry, name] = [current, nameOf(current)];
  const isNew = entry.part === "new";
  const moveOn = () => (isTranslation(entry) && nextToDo()) || step(1);
  // Move on without waiting for the save, unless a bundled deck has to be copied first.
  const movesAtOnce = goOn && !isNew && !isBundled();
  beingSaved.add(name);
  const saved = save({ overwrite });
  if (movesAtOnce) moveOn();
  const key = await saved;
  if (key === null && movesAtOnce) await go({ lang: entry.language, entry: name }, { replace: true });
  if (key !== null && !isNew && store.route.entry === name) putInUrl({ ...entry, key });
  if (key !== null && isNew) select();
  beingSaved.delete(name);
  await reload();
  await loading;
  if (key === null || movesAtOnce) return;
  if (isNew) list.reveal(list.items.findIndex((each) => each.key === key));
  else if (goOn) moveOn();
}

function showProgress() {
  const { languages, language, source } = store.deck;
  fillIfNew($("#progress"), [store.route.deck, languages, language, progress], () =>
    languages.map((tag) => {
      const { translated = 0, stale = 0, missing = 0 } = progress[tag] ?? {};
      const total = translated + stale + missing;
      const words = tag === source ? "source" : total ? `${Math.floor((100 * translated) / total)}%` : progress[tag] === null && "has errors";
      return h("li", {}, h("button", {
        "aria-current": String(tag === language),
        title: total > 0 && `${translated} translated, ${stale} stale, ${missing} missing`,
        onclick: () => go({ lang: tag }),
      }, h("span", {}, languageName(tag)), total > 0 && h("progress", { max: total, value: translated, "aria-hidden": "true" }), h("span.quiet", {}, words)));
    }));
}

/** A card with no stated id gets a new one when it is reworded, so find it again by its line. */
function followRewording(before) {
  const [known, present] = [before, entries].map((some) => new Set(some.map(nameOf)));
  for (const gone of before.filter((each) => !present.has(nameOf(each)) && isUnsaved(each))) {
    const reworded = entries.find((each) => each.place === gone.place && !known.has(nameOf(each)));
    if (!reworded || beingSaved.has(nameOf(gone))) continue;
    moveUnsaved(gone, reworded);
    if (store.route.entry === nameOf(gone)) putInUrl(reworded);
  }
}

async function load(isCurrent) {
  const { language } = store.deck;
  const about = subject();
  if (progressOf !== store.route.deck) [progress, progressOf] = [{}, store.route.deck];
  showProgress();
  const found = await ask("entries").catch((error) => ({ error }));
  if (!isCurrent()) return;
  if (found.error && loadedFor === about) return fill($("#editor-notice"), !store.broken.length && errorNotice(found.error));
  const before = loadedFor === about ? entries : [];
  [entries, newCards] = [found.entries ?? [], found.new ?? []].map((some) => some.map((entry) => ({ ...entry, language })));
  followRewording(before);
  loadedFor = found.error ? "" : about;
  $("#edit-area").hidden = !entries.length;
  fill($("#no-entries"), found.error && errorNotice(found.error)).hidden = entries.length > 0;
  $("#add-card").hidden = !newCards.length;
  $("#todo-only").hidden = $("#todo-key").hidden = newCards.length > 0;
  filter();
  select();
  ask("progress").then((counts) => {
    if (!isCurrent()) return;
    progress = counts;
    showProgress();
  }, () => {});
}

whenShown("write", (isCurrent) => (loading = load(isCurrent)));
on("route discarded", select);
on("problems typed", () => list.draw(true));
on("overwrite", () => saveCurrent({ overwrite: true }));
search.oninput = todoOnly.onchange = () => filter({ fromTop: true });
$("#add-card").onclick = () => open(newCards.find(({ key }) => key === current.set) ?? newCards[0]);
$("#new-set").onchange = ({ target }) => go({ entry: `new/${target.value}` }, { replace: true });
$("#save").onclick = () => saveCurrent();
$("#editor").onsubmit = (event) => {
  event.preventDefault();
  saveCurrent({ goOn: true });
};
$("#open-language").onclick = async () => {
  if (!(await ensureEditable()) || !(await startLanguage())) return;
  await loading;
  focusEditor();
};
$("#language-panel").open = innerWidth > 860;

const isApple = /Mac|iP/.test(navigator.platform);
if (isApple) for (const key of $$("kbd")) key.textContent = key.textContent.replace("Ctrl", "⌘").replace("Alt", "⌥");

document.addEventListener("keydown", (event) => {
  if (store.route.view !== "write" || !current || event.isComposing || $("dialog[open]")) return;
  // Windows reports AltGr as Ctrl with Alt, and AltGr+S is a Polish letter.
  const held = event.ctrlKey || event.metaKey ? (event.altKey ? "" : "Ctrl") : event.altKey ? "Alt" : "";
  // On an Arabic or Russian keyboard the key has another letter, but is in the same place.
  const key = /^[ -~]+$/.test(event.key) ? event.key.toLowerCase() : { KeyS: "s", Period: "." }[event.code];
  const act = {
    "Ctrl enter": () => saveCurrent({ goOn: true }),
    "Ctrl s": () => saveCurrent(),
    "Ctrl .": () => newCards.length || nextToDo(),
    "Alt arrowdown": () => step(1),
    "Alt arrowup": () => step(-1),
  }[`${held} ${key}`];
  if (!act) return;
  event.preventDefault();
  act();
});
