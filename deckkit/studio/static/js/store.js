// The page's shared state, its route (kept in the URL's hash), and requests to the server.

import { $$ } from "./dom.js";

export const store = {
  studio: null, // The server's decks, and the folder where new ones go.
  route: {}, // deck, view, lang, entry and closeup.
  deck: null,
  edition: "", // Names the deck, language and revision that `deck` describes.
  broken: [], // The problems that keep the deck from being read.
  offline: false,
  failure: "", // Why the server could not answer, for a reason that is not the deck's.
};

const events = new EventTarget();
export const emit = (name) => events.dispatchEvent(new Event(name));
export const on = (names, listener) =>
  names.split(" ").forEach((name) => events.addEventListener(name, () => listener()));

/** A request that failed. `status` is 0 if the server did not answer. */
export class RequestError extends Error {
  constructor(status, { message, problems = [], mayDraft = false }) {
    super(message);
    Object.assign(this, { status, problems, mayDraft });
  }
}

export async function send(url, { body, signal } = {}) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(url, { ...posting, signal }).catch(() => {
    throw new RequestError(0, { message: "The studio does not answer. Is it still running?" });
  });
  if (!response.ok) throw new RequestError(response.status, await response.json());
  return response;
}

export function deckUrl(path, query = {}) {
  const search = new URLSearchParams({ lang: store.deck?.language ?? "", ...query });
  return `/api/decks/${encodeURIComponent(store.route.deck)}/${path}?${search}`;
}

/** Request JSON about the open deck, in the language that is shown. */
export async function ask(path, { query, ...rest } = {}) {
  try {
    return await (await send(deckUrl(path, query), rest)).json();
  } catch (error) {
    if (error.status >= 500) setFailure(error.message);
    throw error;
  }
}

function setFailure(message) {
  store.failure = message;
  emit("failure");
}

on("deck choices", () => store.failure && setFailure(""));

export const isBundled = () => store.studio.decks.find(({ name }) => name === store.route.deck).bundled;

export function link(changes) {
  const wanted = Object.entries({ ...store.route, closeup: "", ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(wanted)}`;
}

export function go(changes, { replace = false, state = null } = {}) {
  history[replace ? "replaceState" : "pushState"](state, "", link(changes));
  return applyRoute();
}

export async function loadStudio() {
  store.studio = await (await send("/api/studio")).json();
}

/** Read the route from the URL, and load the deck and language that it names. */
export async function applyRoute() {
  const before = store.route;
  const route = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!$$("nav a").some(({ dataset }) => dataset.view === route.view)) route.view = "cards";
  if (!store.studio.decks.some(({ name }) => name === route.deck)) route.deck = store.studio.decks[0].name;
  store.route = route;
  if (route.deck !== before.deck) Object.assign(store, { deck: null, edition: "", broken: [] });
  if (route.deck !== before.deck || route.lang !== before.lang) await reload();
  if (route.deck !== before.deck) watch();
  emit("route");
}

let loading = null;
let revision = 0;

export function reload() {
  const request = ask("deck", { query: { lang: store.route.lang ?? "" } }).then((deck) => {
    if (loading !== request) return loading;
    const edition = JSON.stringify([store.route.deck, deck.language, deck.revision]);
    revision = deck.revision;
    if (edition === store.edition && !store.offline) return;
    Object.assign(store, { deck: deck.cards ? deck : null, broken: deck.broken, edition, offline: false });
    emit("deck");
  }, goOffline);
  return (loading = request);
}

function goOffline() {
  store.offline = true;
  emit("offline");
}

let watching = null;

async function watch() {
  watching?.abort();
  const { signal } = (watching = new AbortController());
  while (!signal.aborted) {
    try {
      // A browser allows few connections to one server, so a hidden tab gives up its own.
      if (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
      const latest = await ask("revision", { query: { after: store.offline ? 0 : revision }, signal });
      if (latest.revision !== revision || store.offline) await reload();
    } catch {
      if (!signal.aborted) goOffline();
    }
    if (store.offline) await new Promise((wake) => setTimeout(wake, 1000));
  }
}
