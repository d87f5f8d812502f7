// Decodes the files that tools/site/xz.py compressed, on the page and in the service worker.

import { XzReadableStream } from "xz-decompress";

const SLICE_MS = 8;

/**
 * The decoded form of a stream of bytes. A damaged or shortened stream ends in an error.
 * The library decodes one stream at a time, so a stream that stalls holds up every later one.
 */
export function decode(stream) {
  let sliceStart = performance.now();
  // Without these pauses, a file that has already arrived would be decoded in one task, and input would wait.
  async function transform(chunk, controller) {
    controller.enqueue(chunk);
    if (performance.now() - sliceStart < SLICE_MS) return;
    await nextTask();
    sliceStart = performance.now();
  }
  return new XzReadableStream(stream).pipeThrough(new TransformStream({ transform }));
}

// A timer would wait 4 ms, and a whole second in a tab that is in the background.
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
