// The dialog that asks for a name for a deck's copy, or for a language to start.

import { copiesOfOpenDeck, describeDecks } from "./decks.js";
import { $, fill, h } from "./dom.js";
import { errorNotice } from "./problems.js";
import { ask, go, isBundled, loadStudio, reload, store } from "./store.js";

const dialog = $("#question");
const answer = $("#answer");

/**
 * Resolve to what `act(answer)` gives, or to null if the question is dismissed.
 * `echo(answer, settle)` tells what would be done, and may offer buttons that settle the question.
 */
function question({ name, text, label, value = "", button, echo, act }) {
  for (const [id, words] of Object.entries({ name, text, label, go: button })) $(`#question-${id}`).textContent = words;
  return new Promise((resolve) => {
    const settle = (result) => {
      resolve(result);
      dialog.close();
    };
    answer.value = value;
    answer.oninput = async () => {
      const typed = answer.value;
      const told = await echo(typed.trim(), settle).catch(errorNotice);
      if (answer.value === typed) fill($("#question-echo"), told);
    };
    fill($("#question-echo"));
    answer.oninput();
    dialog.showModal();
    answer.select();
    // The last question's close event may arrive after this one has opened.
    dialog.onclose = () => dialog.open || resolve(null);
    $("form", dialog).onsubmit = async (event) => {
      event.preventDefault();
      $("#question-go").disabled = true;
      try {
        const result = await act(answer.value.trim());
        if (result) settle(result);
      } catch (error) {
        fill($("#question-echo"), errorNotice(error));
      }
      $("#question-go").disabled = false;
    };
  });
}

const choice = (words, onclick) => h("button.plain", { type: "button", onclick }, words);

/** Offer to copy a bundled deck, and resolve to whether the open deck may now be edited. */
export async function ensureEditable() {
  if (!isBundled()) return true;
  const decks = await describeDecks().catch(() => null);
  const copies = decks ? copiesOfOpenDeck(decks) : [];
  const copy = await question({
    name: "Make this deck your own",
    text: "It comes with deckkit, so it stays as it is. Your changes go into a copy.",
    label: "Name of the new folder",
    value: `my-${store.route.deck}${copies.length ? `-${copies.length + 1}` : ""}`,
    button: "Make a copy",
    echo: async (_, settle) => [
      h("p", {}, `It will be made in ${store.studio.home}`),
      copies.map(({ name, folder }) => choice(`Use your copy in ${folder} instead`, () => settle({ deck: name }))),
    ],
    act: (name) => ask("copy", { body: { name } }),
  });
  if (!copy) return false;
  await loadStudio();
  await go({ deck: copy.deck });
  return true;
}

const understand = (typed) => ask("languages", { query: { typed } });

async function echoLanguage(typed, settle) {
  if (!typed) return null;
  const { tag, name, own, present, removed, suggestions } = await understand(typed);
  if (present) return [h("p", {}, `The deck already has ${name}.`), choice(`Open ${name}`, () => settle({ language: present }))];
  if (tag) {
    return [
      h("p", {}, h("strong", {}, `${name}: ${tag}`), ![name, tag].includes(own) && [" · ", h("bdi", {}, own)]),
      removed && h("p", {}, "It was removed from this deck, and comes back with its translations."),
    ];
  }
  const choose = (words) => {
    answer.value = words;
    answer.focus();
    answer.oninput();
  };
  return [
    h("p", {}, suggestions.length ? "Did you mean one of these?" : "No language has that name. Try its name in English, or its code."),
    suggestions.map((each) => choice(each.name, () => choose(each.tag))),
  ];
}

export async function startLanguage() {
  const started = await question({
    name: "Start a language",
    text: "Until a text is translated, its source is printed.",
    label: "Its name or code, such as German, ar or pt-BR",
    button: "Start",
    echo: echoLanguage,
    async act(typed) {
      const { tag, present } = await understand(typed);
      return tag && !present && ask("languages", { body: { tag } }); // Otherwise the echo says why not.
    },
  });
  if (!started) return false;
  await go({ lang: started.language, entry: "" });
  await reload();
  return true;
}

$("#question-cancel").onclick = () => dialog.close();
