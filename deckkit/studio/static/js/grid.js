// A virtual grid: however many items it has, only the rows near the viewport are in the DOM.

import { h } from "./dom.js";

const SPARE_ROWS = 1;

export class Grid {
  /**
   * `cell(availableWidth)` gives {width, height, gap, padding}. `key(item)` says when an element can be kept.
   * `create(item)` makes a focusable element, and `update(element, item)` keeps it current.
   */
  constructor(scroller, hooks) {
    Object.assign(this, hooks, { scroller, items: [], elements: new Map(), current: 0 });
    this.sheet = scroller.appendChild(h("div.grid"));
    scroller.addEventListener("scroll", () => this.draw(), { passive: true });
    scroller.addEventListener("keydown", (event) => this.step(event));
    scroller.addEventListener("focusin", ({ target }) => (this.current = target.index ?? this.current));
    new ResizeObserver(() => this.show(this.items)).observe(scroller);
  }

  /** Show these items, keeping the top one where it is, or else starting from the first. */
  show(items, { fromTop = false } = {}) {
    const { scroller } = this;
    const anchor = !fromTop && this.layout && this.items.length && this.anchor();
    this.items = items;
    if (!scroller.clientWidth || (!items.length && !this.layout)) return;
    const { width, height, gap, padding } = items.length ? this.cell(scroller.clientWidth) : this.layout;
    const span = scroller.clientWidth - 2 * padding + gap;
    const columns = Math.max(1, Math.floor(span / (width + gap) + 1e-6));
    const left = padding + (span - columns * (width + gap)) / 2;
    this.layout = { width, height, gap, padding, columns, left, pitch: height + gap };
    this.sheet.style.height = `${Math.ceil(items.length / columns) * (height + gap) - gap + 2 * padding}px`;
    const kept = anchor ? items.findIndex((item) => this.key(item) === anchor.key) : -1;
    if (kept >= 0) scroller.scrollTop = (Math.floor(kept / columns) + anchor.part) * this.layout.pitch;
    if (fromTop) scroller.scrollTop = this.current = 0;
    this.draw(true);
  }

  anchor() {
    const rows = this.scrolled / this.layout.pitch;
    const item = this.items[Math.floor(rows) * this.layout.columns];
    return item && { key: this.key(item), part: rows % 1 };
  }

  draw(everything = false) {
    const { scroller, items, layout } = this;
    if (!layout || !scroller.clientWidth) return;
    const { width, height, gap, padding, columns, left, pitch } = layout;
    this.scrolled = scroller.scrollTop;
    const rows = [this.scrolled, this.scrolled + scroller.clientHeight].map((y) => Math.floor(y / pitch));
    const first = Math.max(0, rows[0] - SPARE_ROWS) * columns;
    const near = items.slice(first, (rows[1] + 1 + SPARE_ROWS) * columns);
    const wanted = new Set(near.map(this.key));
    for (const [key, element] of this.elements) {
      if (!wanted.has(key)) this.elements.delete(key) && element.remove();
    }
    // The grid is one stop for the Tab key, and the arrows move within it.
    const stop = this.current >= first && this.current < first + near.length ? this.current : rows[0] * columns;
    let previous = null;
    near.forEach((item, offset) => {
      const index = first + offset;
      let element = this.elements.get(this.key(item));
      if (!element || everything) {
        if (!element) this.elements.set(this.key(item), (element = this.create(item)));
        // The DOM follows the items' order, for a screen reader. Moving the focused one would blur it.
        const isInPlace = element.parentNode && (element.previousSibling === previous || element === document.activeElement);
        if (!isInPlace) previous ? previous.after(element) : this.sheet.prepend(element);
        Object.assign(element.style, {
          width: `${width}px`,
          height: `${height}px`,
          left: `${Math.round(left + (index % columns) * (width + gap))}px`,
          top: `${Math.round(padding + Math.floor(index / columns) * pitch)}px`,
        });
        this.update?.(element, item);
      }
      previous = Object.assign(element, { index, tabIndex: index === stop ? 0 : -1 });
    });
  }

  reveal(index) {
    if (!this.layout || !this.items[index]) return null;
    const { scroller, layout: { padding, columns, pitch, height } } = this;
    const top = Math.floor(index / columns) * pitch;
    const least = top + height + 2 * padding - scroller.clientHeight;
    scroller.scrollTop = Math.min(top, Math.max(least, scroller.scrollTop));
    this.current = index;
    this.draw();
    return this.elements.get(this.key(this.items[index]));
  }

  step(event) {
    if (!this.layout || event.altKey || event.ctrlKey || event.metaKey) return;
    const { columns, pitch } = this.layout;
    const page = columns * Math.max(1, Math.floor(this.scroller.clientHeight / pitch));
    const by = {
      ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns,
      PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity,
    }[event.key];
    if (!by) return;
    event.preventDefault();
    this.reveal(Math.max(0, Math.min(this.items.length - 1, this.current + by)))?.focus({ preventScroll: true });
  }
}

/** Return a `cell` for captioned tiles of about `width`. `shape` is a picture's height over width. */
export function tiles(availableWidth, width, shape, { caption = 30, inPairs = false } = {}) {
  const [gap, padding] = availableWidth < 640 ? [14, 16] : [24, 32];
  const fitting = (availableWidth - 2 * padding + gap) / (width + gap);
  const columns = inPairs && fitting > 1.5 ? 2 * Math.round(fitting / 2) : Math.max(1, Math.round(fitting));
  const filled = Math.min(1.5 * width, Math.floor((availableWidth - 2 * padding + gap) / columns - gap));
  return { width: filled, height: Math.round(filled * shape) + caption, gap, padding };
}
