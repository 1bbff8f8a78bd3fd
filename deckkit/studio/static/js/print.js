// The Print view: a summary and a download button for each PDF.

import { choices } from "./choices.js";
import { formatSummary, whenShown } from "./documents.js";
import { $, capital, counted, fill, fillIfNew, h } from "./dom.js";
import { picture } from "./pictures.js";
import { problemList, errorNotice } from "./problems.js";
import { ask, deckUrl, send, store } from "./store.js";

const DOCUMENTS = { cards: "Cards", booklet: "Booklet", box: "Box", rules: "Rules" };
const PROGRESS_EVERY = 150; // Milliseconds.

const rows = Object.entries(DOCUMENTS).map(([name, title]) => {
  const row = h("li", { "data-document": name, hidden: true },
    h("div.thumb"),
    h("div.words", {}, h("h3", {}, title), h("div.summary")),
    h(name === "cards" ? "button.primary" : "button.plain",
      { "aria-label": `Download the ${name} PDF`, onclick: () => download(name, row, false) }, "Download PDF"),
    h("div.outcome", { role: "status" }));
  return $("#documents").appendChild(row);
});

async function download(name, row, draft) {
  if (row.ariaBusy === "true") return;
  const ticket = crypto.randomUUID();
  const prefix = `${store.route.deck}-${store.deck.language}`;
  const bar = h("progress", { "aria-label": `Making the ${name} PDF` });
  const stage = h("span.quiet", {}, "Drawing…");
  const outcome = fill($(".outcome", row), bar, stage);
  row.ariaBusy = "true";
  const timer = setInterval(async () => {
    const { writing, share } = await send(`/api/printing/${ticket}`).then((response) => response.json(), () => ({}));
    if (!share) return;
    bar.value = (writing + share) / 2;
    stage.textContent = writing ? "Writing the pages…" : "Drawing…";
  }, PROGRESS_EVERY);
  try {
    const response = await send(deckUrl(`documents/${name}`, choices), { body: { ticket, draft } });
    const href = URL.createObjectURL(await response.blob());
    const file = `${prefix}-${response.headers.get("X-File")}`;
    URL.revokeObjectURL(row.href);
    row.href = href;
    fill(outcome, h("span.quiet", {}, "Made ", h("a", { href, download: file }, file)));
    $("a", outcome).click();
  } catch (error) {
    const mayDraft = !draft && error.problems?.length > 0 && !store.broken.length;
    fill(outcome, errorNotice(error),
      mayDraft && h("button.plain", { onclick: () => download(name, row, true) }, "Download a draft, with the faults marked"));
  } finally {
    clearInterval(timer);
    row.ariaBusy = "false";
  }
}

whenShown("print", async (isCurrent) => {
  let total = 0;
  $("#sheet-total").ariaBusy = "true";
  for (const row of rows) {
    const name = row.dataset.document;
    const { file, summary, advice, sheets, pages, problems } = await ask(`documents/${name}`, { query: choices });
    if (!isCurrent()) return;
    total += sheets;
    row.hidden = !file && (!problems.length || name === "rules");
    $("button", row).disabled = !file;
    if (row.ariaBusy !== "true") fill($(".outcome", row), !file && problemList(problems));
    fillIfNew($(".thumb", row), [store.route.deck, pages[0]], () => file && h("span.paper", {}, picture([name, 0], pages[0])));
    fill($(".summary", row),
      file && h("p", {}, formatSummary(name === "booklet" ? summary.replace("the same", "the rules") : summary)),
      advice && h("p.quiet", {}, `${capital(advice)}.`));
  }
  $("#sheet-total").textContent = `${counted(total, "sheet")} in all`;
  $("#sheet-total").ariaBusy = "false";
});
