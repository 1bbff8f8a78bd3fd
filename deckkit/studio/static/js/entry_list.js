// The Write view's list of texts: their marks, and the search among them.

import { $, folded, h, searchWords } from "./dom.js";
import { stateOf } from "./editor.js";
import { Grid } from "./grid.js";
import { entryOf, hasMadeId } from "./identity.js";
import { allProblems, previewErrors, problemsOf } from "./problems.js";
import { on, store } from "./store.js";
import { draftOf, nameOf } from "./unsaved.js";

const MARKS = { unsaved: "not saved", error: "has an error", missing: "to translate", stale: "stale", warning: "has a warning" };
let problemsByEntry = new Map();
on("problems", () => (problemsByEntry = Map.groupBy(store.deck ? allProblems() : [], entryOf)));

export const isToDo = (entry) => stateOf(entry) !== "translated";

export function savedProblems(entry) {
  const found = entry.part === "cards" ? problemsOf(entry.key) : (problemsByEntry.get(nameOf(entry)) ?? []);
  const previewed = draftOf(entry) ? [] : previewErrors(nameOf(entry));
  return entry.isGone ? [] : [...found, ...previewed].sort((a, b) => a.severity.localeCompare(b.severity));
}

function markOf(entry) {
  const severity = savedProblems(entry)[0]?.severity;
  if (draftOf(entry)) return "unsaved";
  return severity !== "error" && isToDo(entry) ? stateOf(entry) : severity || "";
}

/** Make the list. A click calls `open(entry)`, and `current()` is the entry that is open. */
export function entryList(open, current) {
  const list = new Grid($("#entry-list"), {
    key: nameOf,
    cell: (availableWidth) => ({ width: availableWidth - 16, height: 36, gap: 0, padding: 8 }),
    create: (entry) => h("button.entry", { onclick: () => open(entry) }, h("span", { dir: "auto" }), h("span.unseen")),
    update(row, entry) {
      const mark = (row.dataset.state = markOf(entry));
      row.ariaCurrent = String(!!current() && nameOf(entry) === nameOf(current()));
      row.firstChild.textContent = entry.label;
      row.lastChild.textContent = mark && `, ${MARKS[mark]}`;
    },
  });
  on("problems previewed", () => list.draw(true));
  return list;
}

export function searched(entries) {
  const words = searchWords($("#entry-search"));
  const textOf = (entry) => folded([hasMadeId(entry) ? "" : entry.key, entry.label, ...entry.fields.flatMap(({ text, source }) => [text, source])].join(" "));
  return entries.filter((entry) => words.every((word) => (entry.folded ??= textOf(entry)).includes(word)));
}
