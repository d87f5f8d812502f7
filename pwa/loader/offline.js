// The page's side of the offline copy and of updates. It reports both in attributes of <html>, for the stylesheet.

import { build } from "./build.js";

const root = document.documentElement;
let registration;

export async function keepOffline() {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", refresh);
    document.addEventListener("visibilitychange", checkForUpdate);
    addEventListener("online", checkForUpdate);
  } catch (_) {
    return; // No service workers here (plain http, or blocked storage): the site works online.
  }
  await checkForUpdate();
}

/** Reload, into the new build if one is waiting. */
export function takeUpdate() {
  const waiting = registration && registration.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage({ type: "activate" });
}

// Registering again also resumes a first install that was cut off.
async function checkForUpdate() {
  if (document.hidden && registration) return;
  try {
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = follow;
    follow();
    if (!registration.installing) await registration.update();
  } catch (_) {
    // Offline, or the browser refused. The next check tries again.
  }
}

function follow() {
  if (registration.installing) registration.installing.onstatechange = refresh;
  refresh();
}

async function refresh() {
  if (!registration) return;
  const { active, waiting } = registration;
  const [current, next] = await Promise.all([ask(active), ask(waiting)]);
  mark("offline", current && current.whole);
  if (next && next.id === build.id) {
    // The page came from the network (a hard reload), and is already the waiting build.
    waiting.postMessage({ type: "activate" });
  }
  // The active service worker is an update only for a page that it controls: any other page may be the newer one.
  const newest = next || (navigator.serviceWorker.controller && !build.fresh && current);
  mark("update", newest && newest.whole && newest.id !== build.id);
}

function ask(worker) {
  if (!worker) return null;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ type: "check", page: build.id, language: root.lang }, [port2]);
  });
}

function mark(name, ready) {
  if (ready) root.dataset[name] = "ready";
  else delete root.dataset[name];
}
