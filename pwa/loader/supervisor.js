// Starts the Python worker, carries its messages, and gives it up when it fails, dies or goes silent.

// Counted in ticks of a timer, not by the clock, so that a phone that suspends the app loses no worker.
const SECONDS_TO_START = 20;
const SECONDS_OF_SILENCE = 6;

/** `parts` resolves to what the worker starts from. The caller adds each later pack to `arrived`, by its name. */
export function superviseWorker(url, parts, arrived, onMessage, onLost) {
  let worker;
  let state = "unstarted"; // then "starting", "ready" and perhaps "lost"
  let sent = 0;
  let silence = 0;
  let timer = null;
  const queue = [];
  const given = new Set();

  // Packs that have arrived since the last job are sent first, because this job may need them.
  function post(message) {
    const fresh = Object.entries(arrived).filter(([name]) => !given.has(name));
    for (const [name] of fresh) given.add(name);
    if (fresh.length > 0) worker.postMessage(Object.fromEntries(fresh));
    worker.postMessage(message);
  }

  function watch(busy) {
    if (busy && timer === null) {
      silence = 0;
      timer = setInterval(tick, 1000);
    } else if (!busy) {
      clearInterval(timer);
      timer = null;
    }
  }

  function tick() {
    silence += 1;
    if (silence > (state === "ready" ? SECONDS_OF_SILENCE : SECONDS_TO_START)) lose("it does not answer");
  }

  function lose(reason) {
    if (state === "lost") return;
    state = "lost";
    watch(false);
    if (worker) worker.terminate();
    console.warn("The computer will think on the page, because its worker failed:", reason);
    onLost();
  }

  // Text is a job's message. Anything else is a heartbeat: how many messages it has read, and if it is busy.
  function receive({ data }) {
    silence = 0;
    if (typeof data === "string") return onMessage(data);
    state = "ready";
    for (const message of queue.splice(0)) post(message);
    watch(data.working || data.received < sent);
  }

  function start() {
    if (state !== "unstarted") return;
    state = "starting";
    parts()
      .then((message) => {
        worker = new Worker(url, { type: "module" });
        worker.onmessage = receive;
        worker.onerror = (event) => {
          event.preventDefault();
          lose(event.message || "it could not be loaded");
        };
        for (const name of Object.keys(arrived)) given.add(name);
        worker.postMessage({ ...message, packs: { ...message.packs, ...arrived } });
        watch(true);
      })
      .catch(lose);
  }

  function send(message) {
    start();
    sent += 1;
    if (state !== "ready") return void queue.push(message);
    post(message);
    watch(true);
  }

  return { start, send };
}
