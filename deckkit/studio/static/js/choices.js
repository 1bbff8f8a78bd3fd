// The print choices, which the sheets, the box and the print view share. The server defines and remembers them.

import { $$, capital, fillIfNew, h, setOptions } from "./dom.js";
import { ask, emit, go, on, store } from "./store.js";

/** The choices in force, as a request's query. The event "choices" follows each change. */
export const choices = {};

/** What the server last said of the choices. The event "settled" follows the last answer. */
export const state = { wanted: {}, usable: {}, faults: [], menus: {}, selected: null, documents: [] };

let settledFor = null; // The deck that `state` belongs to.
let queue = Promise.resolve();

/** Return the choices, once they answer to the deck on show and to every change so far. */
export async function chosenQuery() {
  for (let last; last !== queue; ) await (last = queue);
  return choices;
}

export function choose(changes) {
  Object.assign(state.wanted, changes);
  settle(true);
}

/** Ask which choices can be used. Requests go in turn, so that the last is the one remembered. */
function settle(remember = false) {
  const request = async () => {
    const { deck } = store.route;
    if (!store.deck) return;
    const body = deck === settledFor ? { wanted: state.wanted, remember } : undefined;
    const answer = await ask("choices", { body }).catch(() => null); // The banner reports a failure.
    if (!answer) return;
    const { wanted, query, warning, ...rest } = answer;
    Object.assign(state, rest, !body && { wanted }, (remember || !body) && { warning });
    settledFor = deck;
    const isChanged = JSON.stringify(query) !== JSON.stringify(choices);
    for (const key in choices) delete choices[key];
    Object.assign(choices, query);
    if (queue === turn) emit("settled");
    if (isChanged) emit("choices");
  };
  const turn = (queue = queue.then(request, request));
}

/** Return what a control shows: the wanted value even if it is faulty, or else the one in force. */
export const shownValue = (key) => state.wanted[key] || choices[key] || "";

/** Show a text in its field, unless that is being typed in. */
export function showText(input, text) {
  if (input !== document.activeElement) input.value = text;
}

function showControls() {
  for (const control of $$("[data-choice]")) {
    const key = control.dataset.choice;
    const [value, menu = {}] = [shownValue(key), state.menus[key]];
    const isListed = !value || Object.hasOwn(menu, value);
    if (control.type === "checkbox") control.checked = !!value;
    else if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "text") showText(control, isListed ? "" : value);
    else setOptions(control, [...Object.entries(menu), ...(isListed ? [] : [[value, value]])], value);
  }
}

/** Return an element that says which choices cannot be used, and what `narrowing()` says is left out. */
export function choiceNotes(narrowing = () => "") {
  const element = h("div.choice-notes", { role: "status" });
  const dropFaulty = () => {
    state.wanted = { ...state.usable };
    settle(true);
  };
  on("settled", () => {
    const { faults, warning } = state;
    const extra = narrowing();
    fillIfNew(element, [faults, warning, extra], () => [
      faults.length > 0 && h("div.notice", {},
        h("div", {}, faults.map((fault) => h("p", {}, capital(fault)))),
        h("button.plain", { onclick: dropFaulty }, `Do without ${faults.length > 1 ? "them" : "it"}`)),
      warning && h("p.notice", {}, warning),
      extra && h("p.note", {}, extra, " ", h("a", { href: "#", onclick: openPrint }, "Change that in Print")),
    ]);
  });
  return element;
}

function openPrint(event) {
  event.preventDefault();
  go({ view: "print" });
}

document.addEventListener("change", ({ target }) => {
  const key = target.dataset.choice;
  if (key) choose({ [key]: target.type === "checkbox" ? (target.checked ? "true" : "") : target.value.trim() });
});
on("settled", showControls);
on("deck", settle);
// The command line may have saved a printer meanwhile.
on("route", () => store.route.view === "print" && settle());
