// The dialog that starts a deck, from a starter or from the user's files.

import { $, fill, h, setOptions } from "./dom.js";
import { errorNotice } from "./problems.js";
import { go, loadStudio, send, store } from "./store.js";
import { clearFiles, importFiles, offerUploads } from "./uploads.js";

const STARTERS = {
  party: ["Party game", "Questions and answers"],
  "playing-cards": ["Playing cards", "52 cards and 2 Jokers"],
  game: ["A game of your own", "Art, icons, stats and rules"],
};
const BUILT_ON = {
  extends: ["A variant", "Another deck, with your changes"],
  expands: ["An expansion", "More cards for another deck"],
};
const [dialog, form, title] = [$("#start"), $("#start-form"), $("#new-title")];
let suggested = "";

const isFromFiles = () => form.elements.source.value === "files";
const chosenStarter = () => $("#starters :checked");

/** Fill in the title, unless the user has typed one. */
function suggestTitle(words) {
  if (!title.value || title.value === suggested) title.value = words;
  suggested = words;
}

function show() {
  const { how, title: usual } = chosenStarter().dataset;
  $("#from-starter").hidden = isFromFiles();
  $("#from-files").hidden = !isFromFiles();
  $("#base-choice").hidden = how === "from";
  fill($("#start-notice"));
  suggestTitle(isFromFiles() ? "" : (usual ?? ""));
}

function offerStarters({ starters, bases }) {
  const choice = ([name, about], attributes) =>
    h("label", {}, h("input", { type: "radio", name: "starter", onchange: show, ...attributes }), h("span", {}, name, h("small", {}, about)));
  const place = ({ name }) => (name in STARTERS ? Object.keys(STARTERS).indexOf(name) : starters.length);
  fill($("#starters"),
    starters.toSorted((a, b) => place(a) - place(b)).map((each, index) =>
      choice(STARTERS[each.name] ?? [each.title, "A copy of the whole game"], { value: each.name, checked: !index, "data-how": "from", "data-title": each.title })),
    Object.entries(BUILT_ON).map(([how, words]) => choice(words, { "data-how": how })));
  const isShared = (words) => bases.filter((each) => each.title === words).length > 1;
  setOptions($("#base"), bases.map((each) => [each.name, isShared(each.title) ? `${each.title} (${each.name})` : each.title]), store.route.deck);
}

export async function startDeck() {
  const offered = await (await send("/api/starters")).json();
  offerStarters(offered);
  offerUploads(offered, (words) => isFromFiles() && suggestTitle(words));
  $("#start-where").textContent = `It gets a new folder in ${store.studio.home}`;
  show();
  dialog.showModal();
}

async function copyStarter() {
  const { value, dataset: { how } } = chosenStarter();
  const body = { how, name: how === "from" ? value : $("#base").value, title: title.value };
  return (await (await send("/api/starters", { body })).json()).deck;
}

form.onsubmit = async (event) => {
  event.preventDefault();
  $("#start-go").disabled = true;
  fill($("#start-notice"));
  try {
    const deck = await (isFromFiles() ? importFiles(title.value) : copyStarter());
    if (!deck) return;
    await loadStudio();
    dialog.close();
    form.reset();
    clearFiles();
    await go({ deck, view: "cards", lang: "", entry: "" });
  } catch (error) {
    fill($("#start-notice"), errorNotice(error));
  } finally {
    $("#start-go").disabled = false;
  }
};
$(".segments", form).onchange = show;
$("#start-cancel").onclick = () => dialog.close();
