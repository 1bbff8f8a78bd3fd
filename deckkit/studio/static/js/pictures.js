// Pictures of cards and pages. Only those on screen are drawn, and each stays until its replacement loads.

import { choices } from "./choices.js";
import { h, setVariables } from "./dom.js";
import { breaksPictures, recordDrawn, undrawn } from "./problems.js";
import { ask, emit, on, store } from "./store.js";

const BATCH = 8;
const AT_ONCE = 3; // Images loading at once. A browser allows six connections to a server.
const WIDTH_STEP = 20;

const visible = new Set();
const keys = new Map(); // By `cacheKey`: the server's key for the picture's latest content.
let isFetchingKeys = false;
let loading = 0;

const isCard = ([kind]) => kind === "front" || kind === "back";
const queryFor = (name) => (isCard(name) ? {} : choices);
const stampFor = (name) => store.edition + JSON.stringify(queryFor(name));
const cacheKey = (name) => JSON.stringify([store.route.deck, store.deck.language, name, queryFor(name)]);

const visibilityObserver = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) visible[isIntersecting ? "add" : "delete"](target);
  refreshPictures();
});
const sizeObserver = new ResizeObserver(() => refreshPictures());

class DeckPicture extends HTMLElement {
  connectedCallback() {
    visibilityObserver.observe(this);
    sizeObserver.observe(this);
  }

  disconnectedCallback() {
    visibilityObserver.unobserve(this);
    sizeObserver.unobserve(this);
    visible.delete(this);
  }
}
customElements.define("deck-picture", DeckPicture);

/** Return an element for a picture named like ["rules", 3]. Its size is in millimetres. */
export function picture(name, [width, height], alt = "") {
  const element = Object.assign(h("deck-picture", {}, h("img", { alt, draggable: "false" })), { name });
  return setVariables(element, { w: width, h: height });
}

/** Wrap an image that includes bleed, so that it looks like a cut card. */
export function asCard(element, [width, height]) {
  return setVariables(h("div.card", {}, element), { w: width, h: height, ...store.deck.guides });
}

export const sizeOf = (card) => store.deck.sets.find(({ name }) => name === card.set).size;
export const cardPicture = (side, card, alt) => asCard(picture([side, card.id], sizeOf(card), alt), sizeOf(card));

export function pixelsFor(element) {
  return Math.ceil((element.offsetWidth * devicePixelRatio) / WIDTH_STEP) * WIDTH_STEP;
}

/** Request whatever the visible pictures lack: first their keys, then their images. */
function refreshPictures() {
  if (!store.deck || store.offline) return;
  // An open close-up comes first.
  const wanted = [...visible].sort((a, b) => !!b.closest("dialog") - !!a.closest("dialog"));
  const needKeys = [];
  for (const element of wanted) {
    const cached = keys.get(cacheKey(element.name));
    const isCurrent = cached?.stamp === stampFor(element.name);
    if (!isCurrent) needKeys.push(element.name);
    element.classList.toggle("undrawn", isCurrent && cached.undrawn);
    // Load an outdated key only into an empty element. If the picture is unchanged, its key will be too.
    if (!cached?.key || (!isCurrent && element.key)) continue;
    if (element.key === cached.key && element.pixels >= pixelsFor(element)) continue;
    load(element, cached.key);
  }
  if (needKeys.length && !isFetchingKeys) {
    fetchKeys(needKeys.filter((name) => isCard(name) === isCard(needKeys[0])).slice(0, BATCH));
  }
}

async function fetchKeys(names) {
  const stamp = stampFor(names[0]);
  isFetchingKeys = true;
  const answer = await ask("pictures", { query: queryFor(names[0]), body: { names } }).catch(() => null);
  isFetchingKeys = false;
  if (store.deck && stamp === stampFor(names[0])) {
    // Such as a font, for which another would stand in on every picture.
    const lacksFile = store.deck.problems.some((each) => !each.card && breaksPictures(each));
    names.forEach((name, index) => {
      const { key, problems } = answer?.pictures[index] ?? { problems: [] };
      const cached = cacheKey(name);
      // A document with no pages, such as a box too large for the paper, says why in its own view.
      const faults = problems.filter((each) => (key || !isCard(name) ? breaksPictures(each) : each.severity === "error"));
      const isBroken = !key || faults.length > 0 || lacksFile;
      keys.set(cached, { stamp, key: (isBroken && keys.get(cached)?.key) || key, undrawn: isBroken });
      if (isCard(name)) recordDrawn(...name, problems);
      undrawn.set(cached, faults);
    });
    emit("seen");
  }
  refreshPictures();
}

async function load(element, key) {
  if (loading >= AT_ONCE || element.isLoading) return;
  const width = pixelsFor(element);
  Object.assign(element, { key, pixels: width, isLoading: true });
  loading += 1;
  const src = `/api/pictures/${key}?width=${width}`;
  const image = h("img", { src, alt: element.firstChild.alt, draggable: "false" });
  await image.decode().then(() => element.replaceChildren(image), () => {});
  element.isLoading = false;
  loading -= 1;
  refreshPictures();
}

// A microtask, so that the views first remove the pictures that no longer exist.
on("deck choices", () => queueMicrotask(refreshPictures));
