// Pictures of cards and pages. Only those on screen are drawn, and each stays until its next is ready.

import { choices } from "./choices.js";
import { h, setVariables } from "./dom.js";
import { noteSeen, undrawn } from "./problems.js";
import { ask, emit, on, store } from "./store.js";

const BATCH = 8;
const AT_ONCE = 3; // Of the six connections that a browser allows.
const WIDTH_STEP = 20;

const visible = new Set();
const keys = new Map(); // What each name last looked like.
let isAsking = false;
let loading = 0;

const isCard = ([kind]) => kind === "front" || kind === "back";
const queryFor = (name) => (isCard(name) ? {} : choices);
const stampFor = (name) => store.edition + JSON.stringify(queryFor(name));
const memoFor = (name) => JSON.stringify([store.route.deck, store.deck.language, name]);

const sight = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) visible[isIntersecting ? "add" : "delete"](target);
  pump();
});
const growth = new ResizeObserver(() => pump());

class Picture extends HTMLElement {
  connectedCallback() {
    sight.observe(this);
    growth.observe(this);
  }

  disconnectedCallback() {
    sight.unobserve(this);
    growth.unobserve(this);
    visible.delete(this);
  }
}
customElements.define("deck-picture", Picture);

/** A page, by a name such as ["rules", 3], with its size in millimetres. */
export function picture(name, [width, height], alt = "") {
  const element = Object.assign(h("deck-picture", {}, h("img", { alt, draggable: "false" })), { name });
  return setVariables(element, { w: width, h: height });
}

/** Show an image that has bleed as a cut card. */
export function asCard(element, [width, height]) {
  return setVariables(h("div.card", {}, element), { w: width, h: height, ...store.deck.guides });
}

export const sizeOf = (card) => store.deck.sets.find(({ name }) => name === card.set).size;
export const cardPicture = (side, card, alt) => asCard(picture([side, card.id], sizeOf(card), alt), sizeOf(card));

export function pixelsFor(element) {
  return Math.ceil((element.offsetWidth * devicePixelRatio) / WIDTH_STEP) * WIDTH_STEP;
}

function pump() {
  if (!store.deck || store.offline) return;
  // An open close-up comes first.
  const wanted = [...visible].sort((a, b) => !!b.closest("dialog") - !!a.closest("dialog"));
  const unnamed = [];
  for (const element of wanted) {
    const memo = keys.get(memoFor(element.name));
    const isCurrent = memo?.stamp === stampFor(element.name);
    if (!isCurrent) unnamed.push(element.name);
    element.classList.toggle("undrawn", isCurrent && memo.undrawn);
    // An unchanged picture keeps its key, so an old one is shown only for want of any.
    if (!memo?.key || (!isCurrent && element.key)) continue;
    if (element.key === memo.key && element.pixels >= pixelsFor(element)) continue;
    load(element, memo.key);
  }
  if (unnamed.length && !isAsking) {
    identify(unnamed.filter((name) => isCard(name) === isCard(unnamed[0])).slice(0, BATCH));
  }
}

async function identify(names) {
  const stamp = stampFor(names[0]);
  isAsking = true;
  const answer = await ask("pictures", { query: queryFor(names[0]), body: { names } }).catch(() => null);
  isAsking = false;
  if (store.deck && stamp === stampFor(names[0])) {
    names.forEach((name, index) => {
      const { key, problems } = answer?.pictures[index] ?? { problems: [] };
      const memo = memoFor(name);
      keys.set(memo, { stamp, key: key ?? keys.get(memo)?.key, undrawn: !key });
      if (isCard(name)) noteSeen(...name, problems);
      if (!key) undrawn.set(memo, problems);
    });
    emit("seen");
  }
  pump();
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
  pump();
}

// After the views have heard, and have taken away the pictures that are no more.
on("deck choices", () => queueMicrotask(pump));
