// Lining up the backs: the test sheet, the offset that is read from it, and saving that as a printer.

import { choices, choose, chosenQuery, shownValue, showText, state } from "./choices.js";
import { $, fill } from "./dom.js";
import { download } from "./downloads.js";
import { errorNotice } from "./problems.js";
import { on, send } from "./store.js";

const [x, y, name, saved] = ["offset-x", "offset-y", "printer-name", "printer-saved"].map((id) => $(`#${id}`));

$("#test-sheet").onclick = () => download($("#test-sheet-outcome"), "calibration");

// A comma parts X from Y, so a decimal comma becomes a point.
const number = (input) => input.value.trim().replaceAll(",", ".").replace(/[−–]/, "-") || "0";
x.onchange = y.onchange = () => choose({ offset: `${number(x)},${number(y)}` });

/** Take a saved printer's settings. If it names no paper, the chosen one stays. */
async function usePrinter(printer) {
  choose({ printer, flip: "", offset: "", margin: "" });
  await chosenQuery();
  if (state.printersPaper) choose({ paper: state.printersPaper });
  await chosenQuery();
}

$("#choice-printer").onchange = (event) => {
  event.stopPropagation();
  usePrinter(event.target.value);
};

function nameTheButton() {
  const stem = name.value.trim().toLowerCase().split(/\s+/).join("-");
  $("#save-printer button").textContent = stem && Object.hasOwn(state.menus.printer, stem) ? "Replace" : "Save";
}

name.oninput = nameTheButton;
$("#save-printer").onsubmit = async (event) => {
  event.preventDefault();
  await chosenQuery();
  // A faulty value is sent as it was typed, to be refused, so that no other is saved in its place.
  const chosen = { ...choices, offset: shownValue("offset"), margin: shownValue("margin"), paper: shownValue("paper") };
  try {
    const { printer } = await (await send("/api/printers", { body: { name: name.value, chosen } })).json();
    await usePrinter(printer);
    fill(saved, `Saved as “${printer}”, for the command line too.`);
  } catch (error) {
    fill(saved, errorNotice(error));
  }
};

let shownPrinter = "";
on("settled", () => {
  const [right = "", down = ""] = shownValue("offset").split(",");
  showText(x, right);
  showText(y, down);
  if (shownPrinter !== shownValue("printer")) name.value = shownPrinter = shownValue("printer");
  nameTheButton();
});
