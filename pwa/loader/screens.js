// The page before Python: the chosen theme, and the static screen that the address names.

import { watchForWaits } from "./demo.js";
import { hasArchive, journaled } from "./storage.js";

export const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** Resolves after the next frame, or at once in a background tab, which draws no frames. */
export function painted() {
  return new Promise((resolve) => {
    if (document.hidden) resolve();
    document.addEventListener("visibilitychange", resolve, { once: true });
    requestAnimationFrame(() => setTimeout(resolve));
  });
}

function storedSettings() {
  try {
    return JSON.parse(journaled("settings")[0]) || {};
  } catch (_) {
    return {}; // No settings, or no storage.
  }
}

export function applyTheme() {
  const { theme } = storedSettings();
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

function hasPlayed() {
  try {
    return hasArchive() || Object.keys(localStorage).some((key) => /^diarygames:(game:|progress|results)/.test(key));
  } catch (_) {
    return false; // No storage: a newcomer.
  }
}

function hasOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch (_) {
    return false; // Service workers are missing or blocked.
  }
}

/** Home looks different to a returning player. Choosing the look now keeps Home from changing under a finger. */
function arrangeHome() {
  const settings = storedSettings();
  document.getElementById("home").classList.toggle("returning", hasPlayed());
  for (const card of document.querySelectorAll(".card[data-game]")) {
    card.classList.toggle("known", settings[`knows-${card.dataset.game}`] === true);
  }
}

export function followAddress() {
  const onChange = () => {
    showScreen();
    scrollTo(0, 0);
  };
  arrangeHome();
  showScreen();
  addEventListener("hashchange", onChange);
  watchForWaits(hasPlayed() || hasOfflineCopy());
  addEventListener("diarygames:playable", () => removeEventListener("hashchange", onChange));
}

function showScreen() {
  const path = location.hash.split("?")[0] || "#/";
  const screens = Array.from(document.querySelectorAll(".screen[data-route]"));
  const fit = (screen) => Math.max(...screen.dataset.route.split(/\s+/).map((route) => closeness(route, path)));
  const best = screens.reduce((best, screen) => (fit(screen) > fit(best) ? screen : best), screens[0]);
  for (const screen of screens) screen.hidden = screen !== best;
}

// An exact match wins, then the longest prefix. An address that matches nothing gets the home screen.
function closeness(route, path) {
  if (route === path) return Infinity;
  if (route.endsWith("*") && path.startsWith(route.slice(0, -1))) return route.length;
  return route === "#/" ? 0 : -1;
}
