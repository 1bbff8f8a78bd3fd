// The Sheets view: the card sheets, page by page.

import { closeUps } from "./closeup.js";
import { showDocument } from "./documents.js";
import { $, h } from "./dom.js";
import { Grid, tiles } from "./grid.js";
import { picture } from "./pictures.js";
import { store } from "./store.js";

let isTwoSided = false;
const zoom = $("#sheet-zoom");
const pictureOf = ({ index, size }) => picture(["cards", index], size);
const describe = (page) => ({ name: page.name, shape: page.size[0] / page.size[1], pictures: () => pictureOf(page) });

const grid = new Grid($("#sheet-grid"), {
  key: ({ key }) => key,
  cell(availableWidth) {
    const shape = grid.items.reduce((most, { size }) => Math.max(most, size[1] / size[0]), 0);
    return tiles(availableWidth, zoom.valueAsNumber / Math.min(1, shape), shape, { inPairs: isTwoSided });
  },
  create: (page) =>
    h("button.tile", { onclick: ({ currentTarget }) => closeUp(currentTarget.index) },
      h("span.paper", {}, pictureOf(page)), h("span.caption", {}, page.name)),
});
const closeUp = closeUps("sheets", grid, describe);

zoom.oninput = () => grid.show(grid.items);
showDocument("sheets", "cards", ({ pages, sheets }) => {
  isTwoSided = pages.length > sheets;
  grid.show(pages.map((size, index) => {
    const name = isTwoSided
      ? `Sheet ${Math.floor(index / 2) + 1}, ${index % 2 ? "backs" : "fronts"}`
      : `Sheet ${index + 1}`;
    return { index, size, name, key: `${store.route.deck} ${name} ${size}` };
  }));
});
