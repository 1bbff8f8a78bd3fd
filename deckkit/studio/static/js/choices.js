// The print choices, which the sheets, the box and the print view share.

import { $, $$, capital, h, setOptions } from "./dom.js";
import { emit, store } from "./store.js";

const LAYOUTS = [
  ["duplex", "Both sides of the sheet", "Backs are printed behind the fronts. Best on card stock."],
  ["fold", "One side, folded and glued", "Backs always line up, on any printer."],
  ["fronts", "Fronts only", "For sleeves, each with a spare card behind. The least ink."],
];

export const choices = { paper: "", layout: "duplex", flip: "long", box: "tuck", inkSaver: false };

function show() {
  for (const control of $$("[data-choice]")) {
    const value = choices[control.dataset.choice];
    if (control.type === "checkbox") control.checked = value;
    else if (control.type === "radio") control.checked = control.value === value;
    else control.value = value;
  }
}

export function offerChoices() {
  const paperName = (name) => (/\d/.test(name) ? name.toUpperCase() : capital(name));
  const offers = {
    paper: store.studio.papers.map((name) => [name, paperName(name)]),
    layout: LAYOUTS,
    flip: [["long", "On its long edge"], ["short", "On its short edge"]],
    box: [["tuck", "Tuck box"], ["tray", "Tray with a lid"]],
  };
  choices.paper = store.studio.paper;
  for (const select of $$("select[data-choice]")) setOptions(select, offers[select.dataset.choice]);
  $("#layouts").append(...LAYOUTS.map(([value, name, explanation]) =>
    h("label", {}, h("input", { type: "radio", name: "layout", value, "data-choice": "layout" }),
      h("span", {}, name, h("small", {}, explanation)))));
  show();
  document.addEventListener("change", ({ target }) => {
    if (!target.dataset.choice) return;
    choices[target.dataset.choice] = target.type === "checkbox" ? target.checked : target.value;
    show();
    emit("choices");
  });
}
