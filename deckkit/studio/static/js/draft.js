// The card or page beside the editor, redrawn at each keystroke.

import { $, counted, fill, fillIfNew, h } from "./dom.js";
import { asCard, pixelsFor } from "./pictures.js";
import { breaksPictures, errorNotice, problemList, recordPreview } from "./problems.js";
import { ask, emit, store } from "./store.js";
import { nameOf } from "./unsaved.js";

const [frame, verdict] = [$("#draft"), $("#verdict")];
const WITH_BLEED = 1.1;
let next = null;
let isDrawing = false;
let drawn = {}; // What the server said of the last drawing.
let also = [];
let pictured = ""; // The entry whose picture is in the frame.

/** Redraw with one request at a time. Keystrokes that arrive meanwhile go into the next. */
export async function redraw(entry, texts, caret) {
  next = { part: entry?.part, key: entry?.key, texts, caret, locked: entry?.locked };
  verdict.ariaBusy = "true";
  if (isDrawing) return;
  isDrawing = true;
  while (next) {
    const { caret, locked, ...typed } = next;
    const body = { ...typed, width: Math.round(Math.max(360, pixelsFor(frame)) * WITH_BLEED) };
    next = null;
    const answer = typed.part ? ask("draft", { body, query: { caret } }) : Promise.resolve({ problems: [] });
    const isEmpty = locked || (typed.part === "new" && !Object.values(typed.texts).some((text) => text.trim()));
    drawn = await answer.then((found) => showPicture(found, typed).then(() => ({ ...found, isEmpty }))).catch((error) => ({ error }));
    showVerdict();
    if (typed.part) recordPreview(nameOf(typed), drawn.problems ?? []);
    emit("previewed");
  }
  isDrawing = false;
  verdict.ariaBusy = "false";
}

async function showPicture({ image, size, problems }, { part, key }) {
  const subject = JSON.stringify([store.route.deck, store.deck?.language, part, key]);
  if (subject === pictured && problems.some(breaksPictures)) return; // Keep the last good one.
  pictured = subject;
  if (image) {
    const picture = h("img", { src: image, alt: "The text as it will print" });
    await picture.decode();
    fill(frame, asCard(picture, size));
  } else fill(frame, size && asCard(h("span"), size));
  $("#edit-area").classList.toggle("without-card", !size);
}

function showVerdict() {
  const { error, size, points, blanks, page, isEmpty, unprinted = [] } = drawn;
  if (error) return fillIfNew(verdict, error.message, () => errorNotice(error));
  const own = drawn.problems ?? [];
  const problems = [...own, ...also.filter(({ code }) => !own.some((each) => each.code === code))];
  const hasErrors = problems.some(({ severity }) => severity === "error");
  frame.dataset.state = hasErrors ? "error" : "";
  const fit = page ? `Page ${page.join(" of ")}` : points ? `Fits at ${points} pt` : !unprinted.length && !isEmpty && "Fits";
  const facts = [fit, blanks > 0 && counted(blanks, "blank")].filter(Boolean).join(" · ");
  fillIfNew(verdict, [size, problems, facts, unprinted], () => [
    size && facts && !hasErrors && h("p.fits", {}, facts),
    unprinted.length > 0 && h("p.note", {}, `The front of this card does not print its ${new Intl.ListFormat("en").format(unprinted)}.`),
    problemList(problems),
  ]);
}

/** Add the problems that the full check found: a string may be printed in more places than the one that is drawn. */
export function showAlso(problems) {
  also = problems;
  showVerdict();
}
