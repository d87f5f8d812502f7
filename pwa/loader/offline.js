// The page's side of the offline copy and of updates. It shows both as attributes of <html>.

import { build } from "./build.js";

const root = document.documentElement;
let registration;

export async function keepOffline() {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", refresh);
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
  } catch (_) {
    return; // No service workers here (plain http, or blocked storage): the site works online.
  }
  await look();
}

/** Reload, into the new build if one is waiting. */
export function takeUpdate() {
  const waiting = registration && registration.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage({ type: "activate" });
}

// Registering again also revives a first install that was cut off.
async function look() {
  if (document.hidden && registration) return;
  try {
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = follow;
    follow();
    if (!registration.installing) await registration.update();
  } catch (_) {
    // Offline, or the browser refused. The next look tries again.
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
  // A page that no worker served may be newer than the active worker, not older.
  const newest = next || (navigator.serviceWorker.controller && !build.fresh && current);
  mark("update", newest && newest.whole && newest.id !== build.id);
}

function ask(worker) {
  if (!worker) return null;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ type: "check", page: build.id }, [port2]);
  });
}

function mark(name, ready) {
  if (ready) root.dataset[name] = "ready";
  else delete root.dataset[name];
}
