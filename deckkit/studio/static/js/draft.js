// The card or page beside the editor, redrawn at each keystroke.

import { $, counted, fill, fillIfNew, h } from "./dom.js";
import { asCard, pixelsFor } from "./pictures.js";
import { problemList, errorNotice } from "./problems.js";
import { ask } from "./store.js";

const [frame, verdict] = [$("#draft"), $("#verdict")];
const WITH_BLEED = 1.1;
let next = null;
let isDrawing = false;

/** Redraw with one request at a time. Keystrokes that arrive meanwhile go into the next. */
export async function redraw(entry, texts, caret) {
  next = { part: entry.part, key: entry.key, texts, caret };
  verdict.ariaBusy = "true";
  if (isDrawing) return;
  isDrawing = true;
  while (next) {
    const { caret, ...typed } = next;
    const body = { ...typed, width: Math.round(Math.max(360, pixelsFor(frame)) * WITH_BLEED) };
    next = null;
    await ask("draft", { body, query: { caret } }).then(show).catch((error) => fillIfNew(verdict, error.message, () => errorNotice(error)));
  }
  isDrawing = false;
  verdict.ariaBusy = "false";
}

async function show({ image, size, problems, points, blanks, page }) {
  if (image) {
    const picture = h("img", { src: image, alt: "The text as it will print" });
    await picture.decode();
    fill(frame, asCard(picture, size));
  } else fill(frame, size && asCard(h("span"), size));
  $("#edit-area").classList.toggle("without-card", !size);
  const hasErrors = problems.some(({ severity }) => severity === "error");
  frame.dataset.state = hasErrors ? "error" : "";
  const facts = [page ? `Page ${page.join(" of ")}` : points ? `Fits at ${points} pt` : "Fits", blanks > 0 && counted(blanks, "blank")];
  fillIfNew(verdict, [size, problems, facts], () =>
    [size && !hasErrors && h("p.fits", {}, facts.filter(Boolean).join(" · ")), problemList(problems)]);
}
