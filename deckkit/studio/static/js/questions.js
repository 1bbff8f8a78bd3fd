// The dialog that asks for a name for a deck's copy, or for a language to start.

import { $, fill, folded, languageName } from "./dom.js";
import { errorNotice } from "./problems.js";
import { ask, go, isBundled, loadStudio, reload, store } from "./store.js";

const dialog = $("#question");
const answer = $("#answer");

/** Resolve to what `act(answer)` gives, or to null if the question is dismissed. */
function question({ name, text, label, value = "", button, echo, act }) {
  for (const [id, words] of Object.entries({ name, text, label, go: button })) $(`#question-${id}`).textContent = words;
  answer.value = value;
  answer.oninput = () => fill($("#question-echo"), echo(answer.value.trim()));
  answer.oninput();
  dialog.showModal();
  answer.select();
  return new Promise((resolve) => {
    let result = null;
    dialog.onclose = () => resolve(result);
    $("form", dialog).onsubmit = async (event) => {
      event.preventDefault();
      $("#question-go").disabled = true;
      try {
        result = await act(answer.value.trim());
        dialog.close();
      } catch (error) {
        fill($("#question-echo"), errorNotice(error));
      }
      $("#question-go").disabled = false;
    };
  });
}

/** Offer to copy a bundled deck, and resolve to whether the open deck may now be edited. */
export async function ensureEditable(beforeOpeningCopy) {
  if (!isBundled()) return true;
  const copy = await question({
    name: "Make this deck your own",
    text: "It comes with deckkit, so it stays as it is. Your changes go into a copy.",
    label: "Name of the new folder",
    value: `my-${store.route.deck}`,
    button: "Make a copy",
    echo: () => `It will be made in ${store.studio.home}`,
    act: (name) => ask("copy", { body: { name } }),
  });
  if (!copy) return false;
  await loadStudio();
  beforeOpeningCopy?.(copy.deck);
  await go({ deck: copy.deck });
  return true;
}

/** Map each language's English name and native name to its two-letter code. */
function codesByName() {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second))
    .filter((code) => languageName(code) !== code && Intl.getCanonicalLocales(code)[0] === code);
  const ownName = (code) => new Intl.DisplayNames([code, "en"], { type: "language" }).of(code);
  return new Map(codes.flatMap((code) => [ownName(code), languageName(code)].map((name) => [folded(name), code])));
}

export async function startLanguage() {
  const codes = codesByName();
  const tagOf = (words) => codes.get(folded(words)) ?? words.replaceAll("_", "-");
  const isKnown = (tag) => languageName(tag).toLowerCase() !== tag.toLowerCase();
  const started = await question({
    name: "Start a language",
    text: "Until a text is translated, its source is printed.",
    label: "Its name or code, such as German, ar or pt-BR",
    button: "Start",
    echo: (words) => isKnown(tagOf(words)) && `${languageName(tagOf(words))}: ${tagOf(words)}`,
    act: (words) => ask("languages", { body: { tag: tagOf(words) } }),
  });
  if (!started) return false;
  await go({ lang: started.language, entry: "" });
  await reload();
  return true;
}

$("#question-cancel").onclick = () => dialog.close();
