// A way to the saved games when Python will not start.

const GAME = "diarygames:game:";
const FAILED_STARTS = "diarygames:failed-starts";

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

/** Each game's stored text by its id, unread, so that a damaged one is rescued too. */
export function savedGames() {
  const games = Object.create(null);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(GAME)) games[key.slice(GAME.length)] = localStorage.getItem(key);
    }
  } catch (_) {
    // Blocked storage holds no games.
  }
  return games;
}

export function exportGames() {
  const file = new Blob([JSON.stringify({ diarygames: 1, games: savedGames() })], { type: "text/plain" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "diary-games.txt" }).click();
}
