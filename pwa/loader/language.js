// Chooses the language, and translates the page before it is first painted. tools/site/languages.py writes the files.

import { build } from "./build.js";
import { journaled } from "./storage.js";

const ENGLISH = "en";
const LONGEST_WAIT_MS = 20000;
const root = document.documentElement;

let catalog = "";

/** The first of the browser's languages that the app has. */
function ofTheBrowser() {
  const offered = [ENGLISH, ...Object.keys(build.languages)];
  const base = (tag) => tag.toLowerCase().split("-")[0];
  const nearest = (tag) => offered.find((ours) => ours === tag) || offered.find((ours) => base(ours) === base(tag));
  return (navigator.languages || []).map(nearest).find(Boolean) || ENGLISH;
}

/** Two tabs may each have left a copy of the settings. The one in which the language was changed most often stands. */
function stored() {
  try {
    const changes = (copy) => (copy.changes || {}).language || 0;
    const copies = journaled("settings").map((text) => JSON.parse(text));
    return copies.sort((one, other) => changes(other) - changes(one))[0].language;
  } catch (_) {
    return ""; // No settings, or no storage.
  }
}

/** The language that a value of the setting means. */
const meantBy = (setting) => ([ENGLISH, ...Object.keys(build.languages)].includes(setting) ? setting : ofTheBrowser());

function download(tag) {
  const read = (response) => (response.ok ? response.json() : null);
  const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, null));
  return Promise.race([fetch(build.languages[tag].words, { priority: "high" }).then(read), tooLate]).catch(() => null);
}

/** Resolves once the page is in its language. If that language cannot be had, the page stays English. */
export async function translatePage(parsed) {
  const tag = meantBy(stored());
  if (tag === ENGLISH) return parsed;
  root.dataset.translating = "";
  try {
    const [words] = await Promise.all([download(tag), parsed]);
    if (!words) return;
    for (const element of marked(document)) translate(element, ...words.page[element.getAttribute("data-text")]);
    document.querySelector('link[rel="manifest"]').href = build.languages[tag].manifest;
    catalog = JSON.stringify(words.python);
    root.lang = tag;
  } finally {
    delete root.dataset.translating;
  }
}

function marked(within) {
  const inTemplates = Array.from(within.querySelectorAll("template"), (template) => marked(template.content));
  return Array.from(within.querySelectorAll("[data-text]")).concat(...inTemplates);
}

function translate(element, content, attributes = {}) {
  if (content) refill(element, content);
  for (const name of Object.keys(attributes)) element.setAttribute(name, attributes[name]);
}

/** A part is a text, or one of the element's children by its number, with new parts of its own if it has words. */
function refill(element, parts) {
  const children = Array.from(element.children);
  const nodeOf = ([number, inside]) => {
    const child = number === null ? Object.assign(document.createElement("span"), { translate: false }) : children[number];
    if (inside) refill(child, inside);
    return child;
  };
  const nodes = parts.map((part) => (typeof part === "string" ? part : nodeOf(part)));
  element.textContent = "";
  element.append(...nodes);
}

/** What Python calls. */
export const language = {
  catalog: () => catalog,
  meantBy,
  atNextStart: () => meantBy(stored()),
  /** Resolves to whether a reload would find the language. A waiting update has other files, which are on the server. */
  fetch: async (tag) => tag === ENGLISH || Boolean(await download(tag)) || ("update" in root.dataset && navigator.onLine),
};
