// A way to all that is stored when Python will not start. It writes the file of diarygames/storage/export.py.

import { saveText } from "./files.js";

const PREFIX = "diarygames:";
const GAME = `${PREFIX}game:`;
const FAILED_STARTS = `${PREFIX}failed-starts`;

/** Note a failed start, and return how many there have been in a row. */
export function countFailedStart() {
  try {
    const count = (Number(localStorage.getItem(FAILED_STARTS)) || 0) + 1;
    localStorage.setItem(FAILED_STARTS, count);
    return count;
  } catch (_) {
    // Full storage cannot count, and is no reason to hold the export back.
    return Infinity;
  }
}

export function forgetFailedStarts() {
  try {
    localStorage.removeItem(FAILED_STARTS);
  } catch (_) {
    // Blocked storage holds no count.
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== FAILED_STARTS);
  } catch (_) {
    return []; // Blocked storage holds nothing.
  }
}

export const hasAnything = () => storedKeys().length > 0;

/** Each text goes unread, so that a damaged one is rescued too. */
export function exportAll() {
  const [games, other] = [Object.create(null), Object.create(null)];
  for (const key of storedKeys().sort()) {
    if (key.startsWith(GAME)) games[key.slice(GAME.length)] = localStorage.getItem(key);
    else other[key.slice(PREFIX.length)] = localStorage.getItem(key);
  }
  saveText("diary-games.txt", JSON.stringify({ diarygames: 2, games, other }));
}
