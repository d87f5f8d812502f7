// A way to all that is stored when Python will not start. It writes the file of diarygames/storage/export.py.

import { saveText } from "./files.js";
import { FAILED_STARTS, ready, texts } from "./storage.js";

const GAME = "game:";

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

export const hasAnything = () => ready().then(() => texts.size > 0);

/** Each text goes unread, so that a damaged one is rescued too. A thing's first copy goes under its name alone. */
export function exportAll() {
  const [games, other] = [Object.create(null), Object.create(null)];
  for (const key of [...texts.keys()].sort()) {
    const [part, copy] = key.startsWith(GAME) ? [games, key.slice(GAME.length)] : [other, key];
    const name = copy.slice(0, copy.lastIndexOf("@"));
    part[name in part ? copy : name] = texts.get(key);
  }
  saveText("diary-games.txt", JSON.stringify({ diarygames: 3, games, other }));
}
