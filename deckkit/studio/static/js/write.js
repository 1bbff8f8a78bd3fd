// The Write view: which text is open, saving it, and following the deck as it changes.

import { $, capital, fill, setOptions } from "./dom.js";
import { showAlso } from "./draft.js";
import { edit, focusEditor, isNewCard, showRefusal, showSavedProblems, stateOf } from "./editor.js";
import { entryList, isToDo, savedProblems, searched } from "./entry_list.js";
import { fieldNamed, isTranslation } from "./fields.js";
import { learnForms } from "./forms.js";
import { displaced, noteTwins, reworded } from "./identity.js";
import { errorNotice } from "./problems.js";
import { countProgress, showProgress } from "./progress.js";
import { ensureEditable, startLanguage } from "./questions.js";
import { saveAsNew, saveChanges, saves } from "./saving.js";
import { onShortcuts } from "./shortcuts.js";
import { ask, go, isBundled, link, on, reload, store } from "./store.js";
import { allDrafts, draftOf, forgetSaved, isSame, keep, loadDrafts, moveDrafts, nameOf, renameDrafts } from "./unsaved.js";

let entries = [];
let newCards = []; // A new card for each set.
let current = null;
let loading = Promise.resolve();
let requested = ""; // The edition whose entries were last asked for.
let loadedFor = "";

const subject = () => `${store.route.deck} ${store.deck?.language}`;
const list = entryList(open, () => current);

/** List the drafts that have no entry in the list: new cards, and cards that have left the deck. */
function strays() {
  const drafts = allDrafts().filter((each) => each.base.language === store.deck.language && each === draftOf(each.base));
  return drafts.filter(({ base }) => !entries.some((each) => isSame(each, base))).map(({ base, texts }) => ({
    ...(newCards.find((each) => isSame(each, base)) ?? { ...base, isGone: true }),
    label: Object.values(texts)[0].trim() || base.label,
  }));
}

function filter(options) {
  const isWanted = (entry) => !$("#todo-only input").checked || newCards.length || isToDo(entry) || entry === current;
  list.show([...strays(), ...searched(entries).filter(isWanted)], options);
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
function select(isRenamed = false) {
  if (store.route.view !== "write" || loadedFor !== subject()) return;
  const before = current;
  const named = [...entries, ...newCards, ...strays()].find((entry) => nameOf(entry) === store.route.entry);
  // A card that leaves the deck stays open, or the next keys would go into another.
  const left = before && nameOf(before) === store.route.entry && { ...before, isGone: true };
  current = named ?? (left || entries.find(isToDo) || entries[0]);
  if (!current) return;
  if (!named && !left) $("#fields :focus")?.blur(); // Nobody chose this one.
  if (!named) putInUrl(current);
  $("#new-set").hidden = !isNewCard(current);
  setOptions($("#new-set"), newCards.map(({ key }) => [key, `Set: ${capital(key)}`]), before?.isGone && current.isGone ? undefined : current.set);
  edit(current, isRenamed);
  showProblems();
  filter();
  if (!before || nameOf(before) !== nameOf(current)) list.reveal(indexOf(current));
  document.dispatchEvent(new CustomEvent("item-opened"));
}

const indexOf = (entry, among = list.items) => among.findIndex((each) => isSame(each, entry));

function showProblems() {
  if (!current) return;
  showSavedProblems(savedProblems(current));
  showAlso(current.part === "cards" || draftOf(current) ? [] : savedProblems(current));
}

function step(by, wanted = () => true, among = list.items) {
  const from = indexOf(current, among);
  const ahead = [...among.slice(from + 1), ...among.slice(0, Math.max(0, from))];
  const next = by > 0 ? ahead.find(wanted) : ahead.findLast(wanted);
  if (next) open(next);
  return next;
}

const beingSaved = new Set();

function nextToDo() {
  const isWanted = (entry) => isToDo(entry) && !entry.isGone && !beingSaved.has(entry);
  if (step(1, isWanted) || step(1, isWanted, entries)) return true;
  $("#saved").textContent = isToDo(current) ? "This is the last one to do" : "Everything is translated";
  return false;
}

/** Offer to copy a bundled deck, and open the copy with all that was typed. */
async function openCopy() {
  const { deck, entry } = store.route;
  if (!(await ensureEditable())) return false;
  await moveDrafts(deck, store.route.deck);
  await loaded();
  await go({ entry }, { replace: true });
  focusEditor();
  return true;
}

/** Save the open entry, and resolve to whether that worked. The next keys need not wait for it. */
async function saveCurrent({ goOn = false, overwrite = false, asNew = false } = {}) {
  if (!current || current.locked || (current.isGone && !isNewCard(current))) return false;
  const isNew = asNew || isNewCard(current);
  if (isNew && current.part !== "new" && !draftOf(current)) keep({ base: current, texts: { text: fieldNamed(current, "text")?.text ?? "" } });
  if (isNew && !draftOf(current)) return false;
  const hasChanges = draftOf(current) || stateOf(current) === "stale";
  if (hasChanges && isBundled() && !(await openCopy())) return false;
  const [entry, about] = [current, subject()];
  const saved = isNew ? saveAsNew(draftOf(entry), asNew ? entry.set : $("#new-set").value) : saveChanges(entry, { overwrite });
  beingSaved.add(entry);
  showRefusal(entry, null);
  if (entry.part === "new") {
    select(); // The form is empty before the next key arrives.
    focusEditor();
  } else if (goOn && !isNew && !(isTranslation(entry) && nextToDo())) step(1);
  if (hasChanges) $("#saved").textContent = "Saving…";
  const { key, error } = await saved.then((key) => ({ key }), (error) => ({ error }));
  beingSaved.delete(entry);
  if (hasChanges) $("#saved").textContent = error ? "" : isNew ? "Added" : "Saved";
  if (about === subject() && current === entry && !isNew) putInUrl(entry);
  if (error) showRefusal(entry, error);
  // Go back to a refused entry, unless that would take the keys that are meant for the next.
  if (error && about === subject() && !draftOf(current) && current !== entry) await open(entry);
  else select(current === entry);
  await reload();
  await loaded();
  if (key && entry.part === "new") list.reveal(indexOf({ ...entry, part: "cards", key }));
  else if (key && isSame(current, entry) && !draftOf(current)) await open({ part: "cards", key });
  return !error;
}

export const openItem = () => (current?.isGone ? null : current);

/** Save what is typed on the open entry, and resolve to whether nothing is left unsaved. */
export async function settle() {
  await saves;
  return !current || !draftOf(current) || isNewCard(current) || saveCurrent();
}

/** Open an entry after the deck has been changed. */
export async function show(part, key) {
  $("#saved").textContent = "";
  await reload();
  await loaded();
  await go({ entry: nameOf({ part, key }) }, { replace: true });
}

const inUse = () => [current, ...allDrafts().map(({ base }) => base)].filter(Boolean);

/** Keep the drafts and the open card with their cards, whose ids have changed. */
function follow(newIds) {
  renameDrafts(newIds);
  if (current?.part !== "cards" || !Object.hasOwn(newIds, current.key) || !newIds[current.key]) return false;
  const isNamed = store.route.entry === nameOf(current);
  current = { ...current, twins: undefined, key: newIds[current.key] };
  if (isNamed) putInUrl(current);
  return isNamed;
}

function withAllFields({ fields, more, ...entry }, language) {
  return { ...entry, language, fields: [...fields, ...more.map(([name, text, kind]) => ({ name, text, kind, source: null }))] };
}

/** Fetch the entries once no save is under way: a list from before it would undo it on screen. */
async function fetchEntries() {
  const waitedFor = saves;
  await waitedFor;
  const [found] = await Promise.all([ask("entries"), loadDrafts(store.route.deck)]);
  return waitedFor === saves ? found : fetchEntries();
}

async function load(isCurrent) {
  const { language } = store.deck;
  const about = subject();
  showProgress();
  $("#edit-area").inert = loadedFor !== about; // It still shows another deck or language.
  const found = await fetchEntries().catch((error) => ({ error }));
  if (!isCurrent()) return;
  if (found.error && loadedFor === about) return fill($("#editor-notice"), !store.broken.length && errorNotice(found.error));
  if (loadedFor !== about) [current, $("#saved").textContent] = [null, ""];
  if (!loadedFor.startsWith(`${store.route.deck} `)) $("#entry-search").value = "";
  const before = current ? entries : [];
  [entries, newCards] = [found.entries ?? [], found.new ?? []].map((some) => some.map((entry) => withAllFields(entry, language)));
  noteTwins(entries);
  forgetSaved(entries, language);
  const isRenamed = follow({ ...reworded(before, entries), ...displaced(inUse().filter((each) => each.language === language), entries) });
  learnForms(entries);
  loadedFor = found.error ? "" : about;
  Object.assign($("#edit-area"), { hidden: !entries.length, inert: false });
  fill($("#no-entries"), found.error && errorNotice(found.error)).hidden = entries.length > 0;
  $("#add-card").hidden = !newCards.length;
  $("#todo-only").hidden = $("#todo-key").hidden = newCards.length > 0;
  filter();
  select(isRenamed);
  countProgress(isCurrent);
}

async function loaded() {
  for (let awaited; awaited !== loading; ) await (awaited = loading);
}

on("deck route", () => {
  if (store.route.view !== "write" || !store.deck || store.edition === requested) return;
  const edition = (requested = store.edition);
  loading = load(() => {
    if (!store.deck) requested = ""; // Another deck is being opened.
    return requested === edition;
  });
});
on("route drafts", select);
on("problems typed previewed", showProblems);
on("typed", () => (current.part === "new" || current.isGone ? filter() : list.draw(true)));
on("overwrite", () => saveCurrent({ overwrite: true }));
on("save-as-new", () => saveCurrent({ asNew: true }));
document.addEventListener("cards-renamed", ({ detail }) => {
  for (const each of inUse()) delete each.twins; // The studio's own change says which card is which.
  follow(detail);
});
$("#entry-search").oninput = $("#todo-only input").onchange = () => filter({ fromTop: true });
$("#add-card").onclick = () => open(newCards.find(({ key }) => key === current.set) ?? newCards[0]);
$("#new-set").onchange = ({ target }) => {
  if (current.isGone) return select();
  // What was typed goes along to the other set, unless a card has been begun there too.
  const [draft, next] = [draftOf(current), newCards.find(({ key }) => key === target.value)];
  if (draft && !draftOf(next)) keep(draft, { base: next });
  go({ entry: nameOf(next) }, { replace: true });
};
$("#save").onclick = () => saveCurrent();
$("#editor").onsubmit = (event) => {
  event.preventDefault();
  saveCurrent({ goOn: true });
};
$("#open-language").onclick = async () => {
  if ((isBundled() && !(await openCopy())) || !(await startLanguage())) return;
  await loaded();
  focusEditor();
};

onShortcuts(() => current, {
  "Ctrl enter": () => saveCurrent({ goOn: true }),
  "Ctrl s": () => saveCurrent(),
  "Ctrl .": () => newCards.length || nextToDo(),
  "Alt arrowdown": () => step(1),
  "Alt arrowup": () => step(-1),
});
