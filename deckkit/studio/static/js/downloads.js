// Making a PDF and handing it to the browser. A result stays only while the deck and the choices do.

import { choices, chosenQuery, state } from "./choices.js";
import { $, $$, fill, h } from "./dom.js";
import { errorNotice } from "./problems.js";
import { deckUrl, on, reload, send, store } from "./store.js";

const PROGRESS_EVERY = 150; // Milliseconds.

const running = new Map(); // By the element that shows its outcome: a way to stop each download.

/** Make the document `name`, and say in `outcome` how that goes. */
export async function download(outcome, name, { query = {}, draft = false } = {}) {
  // The click may follow a change of language, choice or file that the page has yet to hear of.
  await reload();
  await chosenQuery();
  if (!store.deck || running.has(outcome)) return;
  if (state.faults.length) return show(outcome, h("p.notice", {}, "First mend the choice that cannot be used, or do without it."));

  const ticket = crypto.randomUUID();
  const stop = new AbortController();
  const parts = name === "calibration" ? [] : [store.route.deck, choices.selection, store.deck.language];
  running.set(outcome, stop);
  const timer = showProgress(outcome, ticket);
  try {
    const url = deckUrl(`documents/${name}`, { ...choices, ...query });
    const response = await send(url, { body: { ticket, draft }, signal: stop.signal });
    const href = URL.createObjectURL(await response.blob());
    const file = [...parts.filter(Boolean), response.headers.get("X-File")].join("-");
    show(outcome, h("span.quiet", {}, "Made ", h("a", { href, download: file }, file)));
    $("a", outcome).click();
  } catch (error) {
    const again = () => download(outcome, name, { query, draft: true });
    if (stop.signal.aborted) show(outcome, h("span.quiet", {}, "Stopped, since the deck or the choices changed."));
    else show(outcome,
      error.problems?.length > 0 && h("p", {}, `Not made. ${error.message}`), // The banner may be telling them.
      errorNotice(error),
      error.mayDraft && h("button.plain", { onclick: again }, "Download a draft, with the faults marked"));
  } finally {
    clearInterval(timer);
    running.delete(outcome);
  }
}

function showProgress(outcome, ticket) {
  const bar = h("progress", { "aria-label": "Making the PDF" });
  const stage = h("span.quiet", {}, "Drawing…");
  show(outcome, bar, stage);
  return setInterval(async () => {
    const { writing, share } = await send(`/api/printing/${ticket}`).then((response) => response.json(), () => ({}));
    if (!share) return;
    bar.value = (writing + share) / 2;
    stage.textContent = writing ? "Writing the pages…" : "Drawing…";
  }, PROGRESS_EVERY);
}

function show(outcome, ...children) {
  URL.revokeObjectURL($("a[download]", outcome)?.href);
  fill(outcome, children);
}

/** Take away a download that no longer answers to what the page shows. */
export function withdraw(outcome) {
  running.get(outcome)?.abort();
  show(outcome);
}

let shownFor = "";
on("deck choices settled", () => {
  const now = JSON.stringify([store.edition, choices, state.faults]);
  if (now !== shownFor) $$("#print .outcome").forEach(withdraw);
  shownFor = now;
});
