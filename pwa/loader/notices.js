// The loader's messages: progress, a failed start, and an unexpected error. Their words are in loader.html.

import { build } from "./build.js";
import { DownloadError } from "./downloads.js";
import { keepOffline, takeUpdate } from "./offline.js";
import { countFailedStart, exportAll, forgetFailedStarts, hasAnything } from "./rescue.js";
import { parsed } from "./screens.js";

const SECONDS_WITHOUT_PROGRESS = 20;

const root = document.documentElement;
const part = (name) => document.getElementById(`loader-${name}`);

let stall;
let failedStarts;
let shown = null;

export function showProgress(fraction) {
  if (root.dataset.python !== "starting") return;
  hideFailure("slow");
  clearTimeout(stall);
  stall = setTimeout(() => showFailure("slow"), SECONDS_WITHOUT_PROGRESS * 1000);
  if (fraction >= 1) root.dataset.downloaded = "";
  // The last tenth stands for starting Python.
  if (part("bar")) part("bar").value = 0.9 * fraction;
}

export function showPlayable() {
  root.dataset.python = "ready";
  clearTimeout(stall);
  forgetFailedStarts();
  hideFailure(shown);
}

/** An error that nobody handled: a failed start before the app is playable, and a notice after. */
export function report(error) {
  console.error(error);
  if (root.dataset.python === "ready") showFailure("unexpected", error);
  else if (root.dataset.python === "starting") showFailure(error instanceof DownloadError ? "download" : "start", error);
}

export async function showFailure(cause, error) {
  clearTimeout(stall);
  const running = root.dataset.python === "ready";
  if (!running && cause !== "slow") root.dataset.python = "failed";
  // Look for a newer build, which may mend the fault. Retry then switches to that build.
  if (cause === "start" || cause === "download") keepOffline();
  if (!running && !failedStarts) failedStarts = countFailedStart();
  shown = cause;
  await parsed;
  if (shown !== cause) return;

  const notice = part("notice");
  for (const line of notice.querySelectorAll("[data-cause]")) line.hidden = line.dataset.cause !== cause;
  part("details").hidden = !error;
  part("text").textContent = error ? describe(error) : "";
  part("close").hidden = !running;
  part("export").hidden = true;
  if (!running && failedStarts >= 2) hasAnything().then((has) => (part("export").hidden = !has));
  const isNew = notice.hidden;
  notice.hidden = false;
  if (isNew && cause === "unexpected") notice.scrollIntoView({ block: "nearest" });
}

export function hideFailure(cause) {
  if (shown !== cause) return;
  shown = null;
  if (part("notice")) part("notice").hidden = true;
}

function describe(error) {
  // Safari and Firefox leave the message out of the stack. Python's message is a whole traceback.
  const stack = error.name === "PythonError" || error instanceof DownloadError ? "" : error.stack || "";
  const message = error.message || String(error);
  const text = stack.includes(message) ? stack : `${message}\n${stack}`;
  return `${text.trim()}\n\nBuild ${build.id}\n${navigator.userAgent}`;
}

async function copyDetails() {
  getSelection().selectAllChildren(part("text"));
  try {
    await navigator.clipboard.writeText(part("text").textContent);
  } catch (_) {
    // The text is selected, so the player can copy it by hand.
  }
}

parsed.then(() => {
  part("retry").onclick = takeUpdate;
  part("export").onclick = exportAll;
  part("copy").onclick = copyDetails;
  part("close").onclick = () => hideFailure(shown);
});
