// The Write view's keys, on any system and keyboard.

import { $, $$ } from "./dom.js";
import { store } from "./store.js";

export const isApple = /Mac|iP/.test(navigator.platform);
if (isApple) for (const key of $$("kbd")) key.textContent = key.textContent.replace("Ctrl", "⌘").replace("Alt", "⌥");

/** While `isReady()`, run the action that is named like the keys pressed, as in "Ctrl s". */
export function onShortcuts(isReady, actions) {
  document.addEventListener("keydown", (event) => {
    if (store.route.view !== "write" || !isReady() || event.isComposing || $("dialog[open]")) return;
    // Windows reports AltGr as Ctrl with Alt, and AltGr+S is a Polish letter.
    const held = event.ctrlKey || event.metaKey ? (event.altKey ? "" : "Ctrl") : event.altKey ? "Alt" : "";
    // On an Arabic or Russian keyboard the key has another letter, but is in the same place.
    const key = /^[ -~]+$/.test(event.key) ? event.key.toLowerCase() : { KeyS: "s", Period: "." }[event.code];
    const act = actions[`${held} ${key}`];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
