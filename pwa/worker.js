// The worker: a second Python that runs py/worker.py. The first message holds all that it needs to start.

const SLICE_SECONDS = 0.02;
const HEARTBEAT_MS = 500;

onmessage = async ({ data: { interpreter, source, catalog, wasm, zip, packs, ...settings } }) => {
  try {
    const { start, addPacks } = await import(interpreter);
    const pyodide = await start({
      ...settings,
      wasm: Promise.resolve(wasm),
      zip: Promise.resolve(zip),
      packs: Promise.resolve(packs),
    });
    pyodide.globals.set("catalog", catalog);
    pyodide.runPython(source, { filename: "worker.py" });
    serve(pyodide.globals.get("runner"), (packs) => {
      addPacks(pyodide, packs);
      pyodide.pyimport("sitecustomize").read_packs();
    });
  } catch (error) {
    reportError(error);
  }
};

function serve(runner, takePacks) {
  // Each slice of work is started by a message to ourselves. A cancellation can then arrive between two slices,
  // and there is no timer's 4 ms wait.
  const { port1, port2 } = new MessageChannel();
  let received = 0;
  let working = false;
  let lastBeat = 0;

  port1.onmessage = () => {
    working = runner.work(SLICE_SECONDS);
    if (working) port2.postMessage(null);
    if (!working || performance.now() - lastBeat > HEARTBEAT_MS) {
      lastBeat = performance.now();
      postMessage({ received, working });
    }
  };
  onmessage = ({ data }) => {
    if (typeof data !== "string") return takePacks(data);
    received += 1;
    runner.receive(data);
    if (!working) port2.postMessage(null);
    working = true;
  };
  postMessage({ received, working });
}
