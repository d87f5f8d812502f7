// The place where texts are kept: the `Backend` of diarygames/storage/backend.py. It is JavaScript so that reading can
// go on while Python starts, and so that the rescue works without Python. It knows nothing of what the texts mean.
//
// IndexedDB is the archive, because it has room. It cannot be written at once, so each change goes to localStorage
// first, the journal, where it is safe even if the tab is killed. Every text is also held in memory for Python to read.

const PREFIX = "diarygames:";
const HAS_ARCHIVE = `${PREFIX}has-archive`;
export const FAILED_STARTS = `${PREFIX}failed-starts`;
const PLACE = `${PREFIX}place`;
const LONGEST_JOURNALED = 1e6;
// Safari has been known never to answer a request to open a database.
const LONGEST_WAIT_MS = 8000;

/** By key, without the prefix. */
export const texts = new Map();
const channel = new BroadcastChannel("diarygames");
let onChange = () => {};
let database = null;
let hasReadArchive = false;
let changedWhileReading = new Set();

/** Where storage is blocked even naming it throws, and where it is switched off it is null. */
function attempt(action, otherwise) {
  try {
    return action();
  } catch (_) {
    return otherwise;
  }
}

// The journal

const isCopy = (key) => /@[0-9a-z]+$/.test(key);
const nameIn = (key) => key.replace(/@[0-9a-z]+$/, "");
/** The theme is needed before the first paint, so the settings stay in the journal. */
const staysInJournal = (key) => nameIn(key) === "settings";

/** Earlier releases stored each thing under its name alone. Such a text is a copy like any other. */
function keyOf(stored, text) {
  if (isCopy(stored)) return stored;
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return `${stored}@old${hash.toString(36)}`;
}

const isOurs = (key) => key.startsWith(PREFIX) && key !== HAS_ARCHIVE && key !== FAILED_STARTS;

function readJournal() {
  const ours = attempt(() => Object.entries(localStorage), []).filter(([key]) => isOurs(key));
  return ours.map(([key, text]) => [keyOf(key.slice(PREFIX.length), text), text]);
}

/** Returns what was there, as localStorage's own key and text. */
function takeFromJournal(key) {
  const stored = PREFIX + (key.includes("@old") ? nameIn(key) : key);
  const text = attempt(() => localStorage.getItem(stored), null);
  if (text === null || keyOf(stored.slice(PREFIX.length), text) !== key) return [];
  localStorage.removeItem(stored);
  return [[stored, text]];
}

/** Writes all of the entries, or throws and writes none. */
function writeJournal(entries) {
  const written = [];
  try {
    for (const [key, text] of entries) {
      if (localStorage.getItem(PREFIX + key) === null) written.push(key);
      localStorage.setItem(PREFIX + key, text);
    }
  } catch (error) {
    written.forEach(takeFromJournal);
    throw error;
  }
}

// The archive

/** A failure drops the connection, which an iPhone may have closed in the background. The next use opens another. */
async function transact(mode, use) {
  const opening = (database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("diarygames");
    request.onupgradeneeded = () => request.result.createObjectStore("texts");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }));
  try {
    const transaction = (await opening).transaction("texts", mode);
    const requests = use(transaction.objectStore("texts"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return requests;
  } catch (error) {
    if (database === opening) database = null;
    throw error;
  }
}

async function archive(entries, removed) {
  await transact("readwrite", (store) => {
    for (const [key, text] of entries) store.put(text, key);
    for (const key of removed) store.delete(key);
  });
  const moved = entries.map(([key]) => key).filter((key) => !staysInJournal(key));
  moved.forEach(takeFromJournal);
  if (moved.length) attempt(() => localStorage.setItem(HAS_ARCHIVE, "yes"));
}

// Both together

function remember(entries, removed) {
  for (const key of removed) texts.delete(key);
  for (const [key, text] of entries) texts.set(key, text);
  for (const key of [...removed, ...entries.map(([key]) => key)]) changedWhileReading?.add(key);
}

function hear(entries, removed) {
  remember(entries, removed);
  onChange(JSON.stringify([entries.map(([key]) => key), removed]));
}

function announce(entries, removed) {
  removed.forEach(takeFromJournal);
  remember(entries, removed);
  channel.postMessage([entries, removed]);
}

/** The journal is read first: whatever leaves it meanwhile is in the archive by then. */
async function readAll() {
  const changed = (changedWhileReading = new Set());
  const found = new Map(readJournal());
  for (const [key, text] of found) if (!hasReadArchive) texts.set(key, text);
  try {
    const [keys, values] = await transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
    const stored = values.result;
    keys.result.forEach((key, at) => found.set(key, stored[at]));
    hasReadArchive = true;
  } catch (_) {
    if (hasArchive()) return;
  }
  const entries = [...found].filter(([key]) => !changed.has(key) && !texts.has(key));
  const removed = [...texts.keys()].filter((key) => !changed.has(key) && !found.has(key));
  if (changedWhileReading === changed) changedWhileReading = null;
  hear(entries, removed);
}

export const hasArchive = () => attempt(() => localStorage.getItem(HAS_ARCHIVE) !== null, false);

/** The texts in the journal of the thing with this name, for what is needed before the first paint. */
export function journaled(name) {
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => nameIn(key) === PREFIX + name);
  return keys.map((key) => localStorage.getItem(key));
}

let reading;

/** Resolves once everything has been read, or the archive has kept us waiting too long. */
export function ready() {
  if (!reading) {
    channel.onmessage = ({ data }) => hear(...data);
    reading = Promise.race([readAll(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }
  return reading;
}

function parseChange(change) {
  const [added, removed] = JSON.parse(change);
  return [Object.entries(added), removed];
}

const isFull = (error) => error?.name === "QuotaExceededError";

/** What Python calls. Lists and changes are JSON. */
export const storage = {
  isWhole: () => hasReadArchive || !hasArchive(),
  keys: () => JSON.stringify([...texts.keys()]),
  read: (keys) => JSON.stringify(JSON.parse(keys).map((key) => texts.get(key) ?? null)),

  /** Returns whether the journal could take the change. */
  commitAtOnce(change) {
    const [entries, removed] = parseChange(change);
    if (change.length > LONGEST_JOURNALED || !attempt(() => (writeJournal(entries), true), false)) return false;
    announce(entries, removed);
    // If this fails the change stays in the journal, and the next start moves it.
    archive(entries, removed).catch(() => {});
    return true;
  },

  /** For a change that the journal could not take. `done` gets the trouble's name, or an empty text. */
  async commit(change, done) {
    const [entries, removed] = parseChange(change);
    try {
      await archive(entries, removed);
    } catch (archiveError) {
      // Without an archive, the room of the texts that are being replaced may be just what is needed.
      const replaced = removed.flatMap(takeFromJournal);
      try {
        writeJournal(entries);
      } catch (journalError) {
        for (const [key, text] of replaced) attempt(() => localStorage.setItem(key, text));
        return done(isFull(archiveError) || isFull(journalError) ? "full" : "blocked");
      }
    }
    announce(entries, removed);
    done("");
  },

  listen(listener) {
    onChange = listener;
    const sweep = () => archive(readJournal(), []).catch(() => {});
    addEventListener("storage", ({ key, newValue }) => {
      if (key === null) readAll();
      // A tab with an earlier release writes here, and says nothing on the channel.
      else if (newValue !== null && isOurs(key) && !isCopy(key)) hear([[keyOf(key.slice(PREFIX.length), newValue), newValue]], []);
    });
    // A page that was kept for Back has heard nothing.
    addEventListener("pageshow", ({ persisted }) => persisted && readAll());
    addEventListener("diarygames:playable", () => setTimeout(sweep));
  },

  notePlace: (text) => attempt(() => sessionStorage.setItem(PLACE, JSON.stringify([location.hash, text]))),

  notedPlace() {
    const [address, text] = attempt(() => JSON.parse(sessionStorage.getItem(PLACE)), null) ?? [];
    return address === location.hash ? text : null;
  },
};
