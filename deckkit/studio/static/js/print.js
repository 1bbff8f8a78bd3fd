// The Print view: a summary and a download button for each PDF.

import "./printer.js";
import { choiceNotes, choices, shownValue, state } from "./choices.js";
import { formatSummary, whenShown } from "./documents.js";
import { $, $$, capital, counted, fillIfNew, h } from "./dom.js";
import { download } from "./downloads.js";
import { picture } from "./pictures.js";
import { problemList } from "./problems.js";
import { offerSheets } from "./reprints.js";
import { ask, on, store } from "./store.js";

const DOCUMENTS = { cards: "Cards", backs: "Backs", booklet: "Booklet", box: "Box", rules: "Rules" };

const rows = Object.entries(DOCUMENTS).map(([name, title]) => {
  const outcome = h("div.outcome", { role: "status" });
  const row = h("li.download", { "data-document": name, hidden: true },
    h("div.thumb"),
    h("div.words", {}, h("h3", {}, title), h("div.summary")),
    h("button.plain", { "aria-label": `Download the ${name} PDF`, onclick: () => download(outcome, name) }, "Download PDF"),
    outcome);
  return $("#documents").appendChild(row);
});

$("#download-kit").onclick = () => download($("#kit .outcome"), "kit");
$("#print").append(choiceNotes());

function showRow(row, { name, file, summary, advice, pages, problems, notes }) {
  // The backs and the rules share their problems with the row above.
  row.hidden = !file && (!problems.length || name === "backs" || name === "rules");
  $("button", row).disabled = !file;
  fillIfNew($(".thumb", row), [store.route.deck, pages[0]], () => file && h("span.paper", {}, picture([name, 0], pages[0])));
  fillIfNew($(".summary", row), [summary, advice, problems, notes], () => [
    file ? h("p", {}, formatSummary(name === "booklet" ? summary.replace("the same", "the rules") : summary)) : problemList(problems),
    advice && h("p.quiet", {}, `${capital(advice)}.`),
    name !== "backs" && name !== "rules" && notes.map((note) => h("p.quiet", {}, note)),
  ]);
}

whenShown("print", async (isCurrent) => {
  const wanted = [];
  $("#sheet-total").ariaBusy = "true";
  for (const row of rows) {
    const name = row.dataset.document;
    row.hidden ||= !state.documents.includes(name);
    if (!state.documents.includes(name)) continue;
    const found = { name, title: DOCUMENTS[name], ...(await ask(`documents/${name}`, { query: choices })) };
    if (!isCurrent()) return;
    showRow(row, found);
    wanted.push(found);
  }
  const total = counted(wanted.reduce((sum, { sheets }) => sum + sheets, 0), "sheet");
  const isEmpty = !store.deck.cards.length;
  $("#sheet-total").textContent = isEmpty ? "No cards to print yet" : `${total} ${choices.only ? "to reprint" : "in all"}`;
  $("#sheet-total").ariaBusy = "false";
  offerSheets(wanted);
});

/** Hide the controls that have no use now, and say on each fold what is set inside it. */
function showForm() {
  const [printer, offset, only] = ["printer", "offset", "only"].map(shownValue);
  const field = (key) => $(`#choice-${key}`).closest(".choice, .switch");
  field("reverseBacks").hidden = choices.layout !== "manual";
  for (const key of ["selection", "printer"]) field(key).hidden = $(`#choice-${key}`).length < 2;
  $("#print-all").hidden = !only;
  const changed = $$("#more-choices [data-choice]").filter((control) =>
    control.type === "checkbox" ? control.checked : control.type === "text" ? control.value : control.selectedIndex > 0);
  const isMoved = offset.split(",").some((length) => parseFloat(length));
  $("#line-up summary small").textContent = [printer, isMoved && offset.split(",").map((length) => length.replace(/\d$/, "$& mm")).join(", ")].filter(Boolean).join(" · ");
  $("#reprint summary small").textContent = only && `${only.split(",").length} chosen`;
  $("#more-choices summary small").textContent = changed.length ? `${changed.length} changed` : "";
}

on("settled", showForm);
