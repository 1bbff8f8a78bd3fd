// The dialog about the open language's pack: downloading it, and removing it.

import { $, counted, fill, h, languageName } from "./dom.js";
import { errorNotice } from "./problems.js";
import { ask, deckUrl, go, isBundled, on, reload, send, store } from "./store.js";
import { allDrafts, nameOf } from "./unsaved.js";

const FILES = {
  zip: ["The pack", "All of it, for the deck’s author or for other players"],
  pdf: ["A proof", "Each card beside its source, for a reviewer"],
  xlsx: ["A worksheet", "The texts, for Excel or LibreOffice"],
  csv: ["A plain table", "The same, for any spreadsheet program"],
  po: ["A gettext file", "For Poedit, Weblate and the like"],
};
const [dialog, outcome] = [$("#pack"), $("#pack-outcome")];
let [tag, name, href] = ["", "", ""];

async function download(suffix, button) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  fill(outcome, h("span.quiet", {}, "Making it…"));
  try {
    const response = await send(deckUrl(`languages/${tag}/export/${suffix}`));
    const file = decodeURIComponent(response.headers.get("X-File"));
    URL.revokeObjectURL(href);
    href = URL.createObjectURL(await response.blob());
    fill(outcome, h("span.quiet", {}, "Made ", h("a", { href, download: file }, file)));
    $("a", outcome).click();
  } catch (error) {
    fill(outcome, errorNotice(error));
  }
  button.ariaBusy = "false";
}

function showRemoval(isAsking) {
  $("#pack-removal").hidden = !isAsking;
  $("#pack-remove").hidden = isAsking || isBundled();
  if (dialog.open) $(isAsking ? "#pack-keep" : "#pack-remove").focus();
}

function showPack() {
  tag = store.deck.language;
  name = languageName(tag);
  $("#pack-name").textContent = `The ${name} translation`;
  $("#pack-remove").textContent = `Remove ${name}…`;
  const unsaved = new Set(allDrafts().filter(({ base }) => base.language === tag).map(({ base }) => nameOf(base))).size;
  $("#pack-unsaved").hidden = !unsaved;
  $("#pack-unsaved").textContent = `These files lack ${counted(unsaved, "text")} that you typed and have not saved.`;
  fill(outcome);
  showRemoval(false);
  dialog.showModal();
}

fill($("#pack-files"), Object.entries(FILES).map(([suffix, [title, about]]) =>
  h("li", {}, h("div", {}, h("h3", {}, title), h("p.quiet", {}, about)),
    h("button.plain", { "aria-label": `Download ${title.toLowerCase()} (.${suffix})`, onclick: ({ target }) => download(suffix, target) }, `↓ .${suffix}`))));

on("deck", () => {
  $("#open-pack").hidden = store.deck?.language === store.deck?.source;
  if (store.deck) $("#open-pack").textContent = `${isBundled() ? "Download" : "Download or remove"} ${languageName(store.deck.language)}`;
});
$("#open-pack").onclick = showPack;
$("#pack-remove").onclick = async () => {
  const holds = await ask(`languages/${tag}`).then(
    ({ translations }) => `It holds ${translations ? counted(translations, "translation") : "no translations"}.`,
    () => "It has errors, so its translations cannot be counted.");
  $("#pack-warning").textContent = `Remove ${name}? ${holds} Its files are kept: start ${name} again to bring them back.`;
  showRemoval(true);
};
$("#pack-keep").onclick = () => showRemoval(false);
$("#pack-confirm").onclick = async () => {
  try {
    await ask(`languages/${tag}/remove`, { body: {} });
    dialog.close();
    await go({ lang: "", entry: "" }, { replace: true });
    await reload();
    $("#open-language").focus();
  } catch (error) {
    fill(outcome, errorNotice(error));
  }
};
