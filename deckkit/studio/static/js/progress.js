// The Write view's list of languages, with how much of each is translated.

import { $, fillIfNew, h, languageName } from "./dom.js";
import { ask, go, store } from "./store.js";

let progress = {};
let progressOf = "";

export function showProgress() {
  if (progressOf !== store.route.deck) [progress, progressOf] = [{}, store.route.deck];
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

export async function countProgress(isCurrent) {
  const counts = await ask("progress").catch(() => null);
  if (!counts || !isCurrent()) return;
  progress = counts;
  showProgress();
}

$("#language-panel").open = innerWidth > 860;
