// The loader: what must work before Python, or without it. It runs in the head, before the first paint.

import { translatePage } from "./language.js";
import { keepOffline, takeUpdate } from "./offline.js";
import { report, showFailure, showPlayable } from "./notices.js";
import { missingFeature, startPython } from "./python.js";
import { applyTheme, followAddress, parsed } from "./screens.js";

document.documentElement.dataset.python = "starting";
applyTheme();
const translated = translatePage(parsed);
parsed.then(followAddress);

addEventListener("error", (event) => {
  // Without an error object it is another origin's script (an extension's) or a notice from the browser.
  if (event.error) report(event.error);
});
addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener("diarygames:playable", showPlayable);
addEventListener("click", ({ target }) => {
  if (target.closest && target.closest('[data-action="update"]')) takeUpdate();
});

const missing = missingFeature();
if (missing) {
  showFailure(missing);
} else {
  // The downloads start once the page is parsed, because they would slow its arrival. The offline copy is made
  // after the downloads, so that it finds the files in the browser's cache.
  translated.then(startPython).then(keepOffline, report);
}
