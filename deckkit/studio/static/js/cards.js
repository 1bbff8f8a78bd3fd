// The Cards view: a gallery with search and filters.

import { closeUp } from "./closeup.js";
import { $, capital, counted, fillIfNew, folded, h, millimetres, searchWords, setOptions, setVariables } from "./dom.js";
import { Grid, tiles } from "./grid.js";
import { cardPicture, sizeOf } from "./pictures.js";
import { allProblems, cardProblems, problemList } from "./problems.js";
import { link, on, store } from "./store.js";

const [search, set, problem, zoom] = ["search", "set", "problem", "zoom"].map((name) => $(`#card-${name}`));
let sides = ["front"];

const grid = new Grid($("#card-grid"), {
  key: (card) => `${store.route.deck} ${card.id} ${sides} ${card.size}`,
  cell(availableWidth) {
    const shape = Math.max(...store.deck.sets.map(({ size: [width, height] }) => height / width));
    return tiles(availableWidth, zoom.valueAsNumber * sides.length, shape / sides.length, { caption: 24 });
  },
  create(card) {
    const open = ({ currentTarget }) => closeUp(grid, currentTarget.index, describe);
    return h("button.tile", { onclick: open, "data-card": card.id },
      h("span.faces", {}, sides.map((side) => cardPicture(side, card))), h("span.caption"), h("span.flag"));
  },
  update(tile, card) {
    const problems = cardProblems(card);
    const [worst] = problems;
    tile.dataset.state = worst?.severity ?? "";
    tile.ariaLabel = [card.label, worst && `${worst.severity}: ${worst.message}, ${worst.place}`].filter(Boolean).join(". ");
    $(".caption", tile).textContent = card.id + (card.copies === 1 ? "" : ` × ${card.copies}`);
    fillIfNew($(".flag", tile), problems, () => worst && [
      h("b", {}, worst.code, problems.length > 1 && ` +${problems.length - 1}`),
      h("span", {}, h("bdi", {}, worst.place)),
    ]);
  },
});

function describe(card) {
  const problems = cardProblems(card);
  const fact = (name, value) => [h("dt", {}, name), h("dd", {}, value)];
  const edit = (id, words) => h("a.primary", { href: link({ view: "write", entry: `cards/${id}` }) }, words);
  return {
    name: card.label,
    shape: (2.06 * card.size[0]) / card.size[1],
    pictures: () => ["front", "back"].map((side) => cardPicture(side, card, `The ${side}`)),
    data: [card, problems, link({})],
    facts: () => [
      h("dl", {}, fact("Id", card.id), fact("Set", card.set), fact("Size", millimetres(card.size)),
        card.copies !== 1 && fact("Copies", card.copies), fact("File", card.place)),
      problemList(problems),
      card.words && h("p.actions", {},
        edit(card.id, store.deck.language === store.deck.source ? "Edit the text" : "Translate it"),
        card.reverse && edit(card.reverse, "Its back")),
    ],
  };
}

function filter(options) {
  if (!store.deck) return grid.show([]);
  const { cards, sets } = store.deck;
  const codes = new Set(allProblems().filter(({ card }) => card).map(({ code }) => code));
  if (problem.value.length > 1) codes.add(problem.value);
  setOptions(set, [["", "All sets"], ...sets.map(({ name }) => [name, capital(name)])]);
  setOptions(problem, [["", "All cards"], ["*", "With any problem"], ...[...codes].sort().map((code) => [code, capital(code)])]);
  const words = searchWords(search);
  const shown = cards.filter((card) =>
    (!set.value || card.set === set.value) &&
    words.every((word) => (card.folded ??= folded(`${card.id} ${card.label} ${card.words}`)).includes(word)) &&
    (!problem.value || cardProblems(card).some(({ code }) => ["*", code].includes(problem.value))));
  for (const card of shown) card.size ??= sizeOf(card);
  $("#card-count").textContent =
    (shown.length < cards.length ? `${shown.length.toLocaleString("en")} of ` : "") + counted(cards.length, "card");
  $("#no-cards").hidden = shown.length > 0;
  $("#no-cards").textContent = cards.length ? "No card matches." : "There are no cards yet. Add the first in Write.";
  grid.show(shown, options);
}

for (const control of [search, set, problem]) control.oninput = () => filter({ fromTop: true });
zoom.oninput = () => grid.show(grid.items);
$("#card-side").onchange = ({ target }) => {
  const top = grid.layout ? Math.round(grid.scrolled / grid.layout.pitch) * grid.layout.columns : 0;
  sides = target.value.split(" ");
  setVariables(grid.scroller, { sides: sides.length });
  grid.show(grid.items, { fromTop: true });
  if (grid.layout) grid.scroller.scrollTop = Math.floor(top / grid.layout.columns) * grid.layout.pitch;
};
$("#card-guides").onchange = ({ target }) => {
  document.body.classList.toggle("guides", target.checked);
  $("#guide-legend").hidden = !target.checked;
};
on("problems", filter);
on("seen", () => grid.draw(true));
