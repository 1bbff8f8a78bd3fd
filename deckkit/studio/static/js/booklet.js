// The Booklet view: its pages, as spreads.

import { closeUps } from "./closeup.js";
import { showDocument } from "./documents.js";
import { $, h } from "./dom.js";
import { Grid, tiles } from "./grid.js";
import { picture } from "./pictures.js";
import { store } from "./store.js";

const zoom = $("#booklet-zoom");

const spreadPicture = ({ pages, size, dir }) =>
  h("span.spread", { dir }, pages.map((index) => picture(["rules", index], size)));
const describe = (spread) => ({
  name: spread.name,
  shape: (2 * spread.size[0]) / spread.size[1],
  pictures: () => spreadPicture(spread),
});

const grid = new Grid($("#spread-grid"), {
  key: ({ key }) => key,
  cell: (availableWidth) => tiles(availableWidth, zoom.valueAsNumber, grid.items[0].size[1] / grid.items[0].size[0] / 2),
  create: (spread) =>
    h("button.tile", { onclick: ({ currentTarget }) => closeUp(currentTarget.index) },
      spreadPicture(spread), h("span.caption", {}, spread.name)),
});
const closeUp = closeUps("booklet", grid, describe);

zoom.oninput = () => grid.show(grid.items);
showDocument("booklet", "rules", ({ pages }) => {
  const [size] = pages;
  const dir = store.deck.rtl.includes(store.deck.language) ? "rtl" : "ltr";
  const spreads = [];
  for (let right = 0; size && right <= pages.length; right += 2) {
    const name = !right ? "Cover" : right === pages.length ? "Back cover" : `Pages ${right} and ${right + 1}`;
    const pair = [right - 1, right].filter((index) => pages[index]);
    spreads.push({ pages: pair, size, dir, name, key: `${store.route.deck} ${pair} ${size} ${dir}` });
  }
  grid.show(spreads);
});
