// The games that play themselves: #demo during a long wait for a board, and each of Home's covers once.

import { play } from "./film.js";

const PATIENCE_MS = 1000;
const SECOND_COVER_MS = 1200;

const root = document.documentElement;
const all = (selector) => Array.from(document.querySelectorAll(selector));
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A later visit has the files already, and so most likely a short wait. */
export function watchForWaits(isLaterVisit) {
  const home = document.getElementById("home");
  const bar = document.getElementById("loader-bar");
  const placeholders = all(".placeholder");
  const films = new Map(all(".card[data-game]").map((card) => [card.dataset.game, card.querySelector(".film").cloneNode(true)]));
  let showing = null;
  let animations = [];
  let timer;
  let haveCoversPlayed = false;

  function wanted() {
    const isWaiting = placeholders.some((each) => !each.hidden) && root.dataset.python !== "failed";
    return isWaiting ? demoFor(location.hash) : null;
  }

  function show(demo) {
    const film = films.get(demo.dataset.game).cloneNode(true);
    demo.querySelector(".paper").replaceChildren(film);
    demo.querySelector(".seats").append(bar);
    Object.assign(demo, { id: "demo", hidden: false });
    root.dataset.demo = "";
    animations = isStill() ? [] : play(film, Array.from(demo.querySelectorAll(".captions p")));
    showing = demo;
  }

  function hide() {
    for (const animation of animations) animation.cancel();
    document.body.prepend(bar);
    showing.querySelector(".paper").replaceChildren();
    showing.removeAttribute("id");
    showing.hidden = true;
    delete root.dataset.demo;
    showing = null;
  }

  function update() {
    const demo = wanted();
    clearTimeout(timer);
    if (showing && showing !== demo) hide();
    if (demo && !showing) {
      // Once everything has arrived, the board is too near for a demo to be more than a flash.
      const isDownloading = () => !("downloaded" in root.dataset);
      if (!isLaterVisit && isDownloading()) show(demo);
      else timer = setTimeout(() => (isDownloading() || root.dataset.python === "ready") && show(demo), PATIENCE_MS);
    }
    if (!home.hidden && !haveCoversPlayed) {
      haveCoversPlayed = true;
      if (!isStill()) all(".cover .film").forEach(playOnce);
    }
  }

  // An observer hears of a change before the next paint, so the demo and the board are never seen together.
  const observer = new MutationObserver(update);
  for (const element of [root, home, ...placeholders]) observer.observe(element, { attributeFilter: ["hidden", "data-python"] });
  addEventListener("hashchange", update);
  update();
}

/** The demo of the game that an address names, or the first if only Python can tell. A page to print has none. */
function demoFor(address) {
  const [, first, second] = address.split("?")[0].split("/");
  if (first === "level" || second === "print" || (first === "games" && !second)) return null;
  // A game's link begins with its version and two counts. See diarygames/records/link/game_link.py.
  const [, mark] = (first === "link" && /^[1-3](?:[V-Za-z]*[0-9A-U]){2}(..)/.exec(second)) || [];
  const demos = all(".demo");
  return demos.find(({ dataset }) => dataset.game === first || dataset.link === mark) || demos[0];
}

function playOnce(film, place) {
  const atRest = film.cloneNode(true);
  const animations = play(film, [], place * SECOND_COVER_MS);
  animations[0].onfinish = () => film.replaceWith(atRest);
}
