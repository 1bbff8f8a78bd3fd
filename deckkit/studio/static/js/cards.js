// The Cards view: a gallery with search and filters.

import { closeUps } from "./closeup.js";
import { $, capital, counted, fill, fillIfNew, h, millimetres, searchWords, setOptions, setVariables } from "./dom.js";
import { Grid, tiles } from "./grid.js";
import { cardPicture, sizeOf } from "./pictures.js";
import { cardProblems, isChecking, problemList } from "./problems.js";
import { isFound } from "./search.js";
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
    const open = ({ currentTarget }) => closeUp(currentTarget.index);
    return h("button.tile", { onclick: open, "data-card": card.id },
      h("span.faces", {}, sides.map((side) => cardPicture(side, card))), h("span.caption"), h("span.flag"));
  },
  update(tile, card) {
    const problems = cardProblems(card);
    const [worst] = problems;
    tile.dataset.state = worst?.severity ?? "";
    tile.ariaLabel = [card.label, worst && `${worst.severity}: ${worst.message}, ${worst.place}`].filter(Boolean).join(". ");
    fill($(".caption", tile), card.copies !== 1 && `${card.copies} × `, h("bdi", {}, card.label));
    fillIfNew($(".flag", tile), problems, () => worst && [
      h("b", {}, worst.code, problems.length > 1 && ` +${problems.length - 1}`),
      h("span", {}, h("bdi", {}, worst.place)),
    ]);
  },
});
const closeUp = closeUps("cards", grid, describe);

function describe(card) {
  const problems = cardProblems(card);
  const isSource = store.deck.language === store.deck.source;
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
      (card.words || isSource) && h("p.actions", {},
        edit(card.id, isSource ? "Edit the text" : "Translate it"),
        card.reverse && edit(card.reverse, "Its back")),
    ],
  };
}

function filter(options) {
  if (!store.deck) return grid.show([]);
  const { cards, sets } = store.deck;
  const codes = new Set(cards.flatMap(cardProblems).map(({ code }) => code));
  if (problem.value.length > 1) codes.add(problem.value);
  setOptions(set, [["", "All sets"], ...sets.map(({ name }) => [name, capital(name)])]);
  setOptions(problem, [["", "All cards"], ["*", "With any problem"], ...[...codes].sort().map((code) => [code, capital(code)])]);
  const words = searchWords(search);
  const shown = cards.filter((card) =>
    (!set.value || card.set === set.value) &&
    isFound(card, words) &&
    (!problem.value || cardProblems(card).some(({ code }) => ["*", code].includes(problem.value))));
  for (const card of shown) card.size ??= sizeOf(card);
  $("#card-count").textContent =
    (shown.length < cards.length ? `${shown.length.toLocaleString("en")} of ` : "") + counted(cards.length, "card");
  const nothing = isChecking() ? "Looking through the cards…" : "No card matches.";
  $("#no-cards").hidden = shown.length > 0;
  $("#no-cards").textContent = cards.length ? nothing : "There are no cards yet. Add the first in Write.";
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
