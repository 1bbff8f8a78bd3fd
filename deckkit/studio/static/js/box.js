// The Box view: a 3D model to turn, and the flat sheets.

import { closeUps } from "./closeup.js";
import { showDocument } from "./documents.js";
import { $, fillIfNew, h, setOptions, setVariables } from "./dom.js";
import { picture } from "./pictures.js";
import { store } from "./store.js";

const [stage, model, number] = ["stage", "model", "number"].map((name) => $(`#box-${name}`));
const KEY_TURN = 15; // Degrees.
let boxes = [];
let [yaw, pitch] = [-30, -20];

function turn(across, down) {
  [yaw, pitch] = [yaw + across, Math.max(-90, Math.min(90, pitch - down))];
  setVariables(model, { yaw: `${yaw}deg`, pitch: `${pitch}deg` });
}

function showModel() {
  const box = Number(number.value);
  const solids = boxes[box] ?? [];
  const reach = Math.max(1, ...solids.map(({ size: [w, h, d], lift }) => Math.hypot(w, h + 2 * Math.abs(lift), d)));
  const floor = Math.max(0, ...solids.map(({ size, lift }) => size[1] / 2 - lift));
  setVariables(stage, { reach, floor });
  fillIfNew(model, [store.route.deck, box, solids], () =>
    solids.map(({ size: [width, height, depth], sides, lift }, index) => {
      const side = (name) => {
        const size = { top: [width, depth], bottom: [width, depth], left: [depth, height], right: [depth, height] }[name];
        const [across, down] = size ?? [width, height];
        return setVariables(h(`div.side.${name}`, {}, picture(["panel", box, index, name], [across, down])), { across, down });
      };
      return setVariables(h("div.solid", {}, sides.map(side)), { width, height, depth, lift });
    }));
}

const sheets = { items: [], key: ({ index, size }) => `${index} ${size}`, reveal: (index) => $("#box-flat").children[index] };
const closeUp = closeUps("box", sheets, ({ size, index, name }) =>
  ({ name, shape: size[0] / size[1], pictures: () => picture(["box", index], size) }));

function showSheets(pages) {
  sheets.items = pages.map((size, index) => ({ size, index, name: `Sheet ${index + 1} of ${pages.length}` }));
  fillIfNew($("#box-flat"), [store.route.deck, pages], () =>
    sheets.items.map(({ size, index, name }) =>
      setVariables(h("button.tile", { onclick: () => closeUp(index) },
        h("span.paper", {}, picture(["box", index], size)), h("span.caption", {}, name)), { shape: size[0] / size[1] })));
}

showDocument("box", "box", (found) => {
  boxes = found.boxes;
  setOptions(number, boxes.map((_, index) => [String(index), `Box ${index + 1} of ${boxes.length}`]));
  number.hidden = boxes.length < 2;
  showModel();
  showSheets(found.pages);
});

number.onchange = showModel;
stage.onpointerdown = (down) => {
  let last = down;
  stage.setPointerCapture(down.pointerId);
  stage.onpointermove = (move) => {
    turn((move.clientX - last.clientX) / 2, (move.clientY - last.clientY) / 2);
    last = move;
  };
};
stage.onlostpointercapture = () => (stage.onpointermove = null);
stage.onkeydown = (event) => {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!way) return;
  event.preventDefault();
  turn(way[0] * KEY_TURN, way[1] * KEY_TURN);
};
turn(0, 0);
