// Duplicating, moving and removing the open card, and undoing or redoing what was saved.

import { $, $$, capital, fill, fillIfNew, h } from "./dom.js";
import { focusEditor } from "./editor.js";
import { allProblems, errorNotice } from "./problems.js";
import { ensureEditable } from "./questions.js";
import { isApple } from "./shortcuts.js";
import { ask, on, reload, store } from "./store.js";
import { openItem, settle, show } from "./write.js";

const KEYS = {
  duplicate: "Ctrl D",
  up: "Alt Shift ArrowUp",
  down: "Alt Shift ArrowDown",
  top: "Alt Shift Home",
  bottom: "Alt Shift End",
  remove: "Alt Shift Delete",
  undo: "Ctrl Z",
  redo: "Ctrl Shift Z",
};
const DONE = { duplicate: "Duplicated", remove: "Removed", undo: "Undid", redo: "Redid" };
const result = $("#action-result");
let queue = Promise.resolve(); // Actions run in turn, so that each acts on the last one's outcome.
let opened = "";
let hasTyped = false; // Then Ctrl+Z in a field is the browser's, for the typing.
let latest = null;

const isHistory = (action) => action === "undo" || action === "redo";
const openCard = () => (store.deck?.language === store.deck?.source && openItem()?.part === "cards" ? openItem().key : "");
const offers = () => ask("actions", { query: { card: openCard() } });
const isOffered = (action, offered) => !!(action in offered ? offered[action] : action in DONE && !offered.locked);

function keyName(action) {
  const name = KEYS[action].replace("ArrowUp", "↑").replace("ArrowDown", "↓").replaceAll(" ", "+");
  return isApple ? name.replace("Ctrl", "⌘").replace("Alt", "⌥") : name;
}

async function showOffers() {
  if (store.route.view !== "write" || !store.deck) return;
  const request = (latest = offers().catch(() => null));
  const offered = await request;
  if (!offered || request !== latest) return;
  $("#card-actions").hidden = !("locked" in offered);
  $("#action-reason").textContent = offered.locked ? "" : (offered.unmovable ?? offered.note);
  for (const button of $$("[data-action]", $("#actions"))) {
    const { action } = button.dataset;
    // A button that is really disabled would lose the focus, as the card reaches the top.
    button.ariaDisabled = String(!isOffered(action, offered));
    const words = isHistory(action) && offered[action] ? `${capital(action)} ${offered[action]}` : button.textContent;
    button.title = offered.locked && !isHistory(action) ? offered.locked : `${words} (${keyName(action)})`;
  }
}

async function act(action) {
  const isMove = !(action in DONE);
  if (!isHistory(action) && !(openCard() && (isMove || (await settle())))) return;
  const [key, offered] = [openCard(), await offers()];
  if (!isOffered(action, offered) || !(isHistory(action) || (await ensureEditable()))) return;
  const path = isHistory(action) ? action : `cards/${isMove ? "move" : action}`;
  const [item, ids] = [openItem(), store.deck.cards.map(({ id }) => id)];
  const { what, key: now, renamed } = await ask(path, { body: { key, to: offered[action] } });
  document.dispatchEvent(new CustomEvent("cards-renamed", { detail: renamed }));
  await reload();
  // If the open card is gone, open its neighbour.
  const at = ids.indexOf(item?.key);
  const kept = [item?.key, offered.down, offered.up, ids[at + 1], ids[at - 1]]
    .map((id) => (Object.hasOwn(renamed, id) ? renamed[id] : id)).find(Boolean);
  if (now || item?.part === "cards") await show("cards", now ?? kept);
  else if (item) await show(item.part, item.key);
  if (action === "duplicate" || document.activeElement === document.body) focusEditor();
  hasTyped = false;
  fill(result, `${DONE[action] ?? "Moved"} ${isHistory(action) ? what : `'${item.label}'`}`);
}

/** A starter checks its own cards, such as their number. Its new author need not be held to that. */
function showBrokenChecks() {
  const broken = store.deck ? allProblems().filter(({ code, card }) => code === "broken-check" && (!card || card === openCard())) : [];
  const turnOff = async () => {
    if (!(await ensureEditable())) return;
    await ask("checks/off", { body: {} });
    await reload();
    focusEditor();
    fill(result, "The checks are off. They stay in deck.yaml as comments.");
  };
  fillIfNew($("#broken-checks"), [broken[0]?.message], () => broken.length > 0 && h("div.notice", {},
    h("p", {}, `One of this deck’s own checks fails: ${broken[0].message}.`),
    h("button.plain", { type: "button", onclick: () => enqueue(turnOff) }, "Turn its checks off")));
}

function enqueue(job) {
  queue = queue.then(job).catch((error) => fill(result, errorNotice(error))).then(showOffers);
}

$("#actions").onclick = ({ target }) => {
  const action = target.closest("[data-action]")?.dataset.action;
  if (action) enqueue(() => act(action));
};

document.addEventListener("item-opened", () => {
  const name = JSON.stringify([store.deck?.language, openItem()?.part, openItem()?.key]);
  if (name !== opened) fill(result);
  opened = name;
  showBrokenChecks();
  showOffers();
});
on("deck", showOffers);
on("problems", showBrokenChecks);
$("#write").addEventListener("input", () => {
  hasTyped = true;
  fill(result);
});

// This listens while the event descends, since Alt+↑ with no Shift is the list's.
document.addEventListener("keydown", (event) => {
  if (store.route.view !== "write" || event.isComposing || $("dialog[open]")) return;
  // On an Arabic or Russian keyboard the key has another letter, but is in the same place.
  const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const held = [(isApple ? event.metaKey : event.ctrlKey) && "Ctrl", event.altKey && "Alt", event.shiftKey && "Shift"];
  const pressed = [...held.filter(Boolean), key === "Backspace" ? "Delete" : capital(key)].join(" ");
  const action = Object.keys(KEYS).find((each) => KEYS[each] === pressed);
  if (!action || (isHistory(action) ? hasTyped && event.target.matches("input, textarea") : !openCard())) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down moves on, but must not remove card after card.
  if (!(event.repeat && action in DONE)) enqueue(() => act(action));
}, { capture: true });
