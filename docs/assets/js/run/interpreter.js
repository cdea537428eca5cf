// The page's one Python worker. It starts on first use and runs one snippet at a time.

/** @typedef {import("./worker.js").Message} Message */

/** @type {Worker | undefined} */
let worker;
/** @type {((message: Message) => void) | undefined} */
let listener;

/** @type {(code: string, onMessage: (message: Message) => void) => void} */
export function run(code, onMessage) {
  stop();
  listener = onMessage;
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => receive({ type: "failed", text: event.message ?? "" });
  }
  worker.postMessage(code);
}

export function stop() {
  if (listener) receive({ type: "stopped" });
}

/** @param {Message} message */
function receive(message) {
  listener?.(message);
  if (message.type === "stopped" || message.type === "failed") {
    // Ending the worker is the only way to interrupt it. The next run starts afresh.
    worker?.terminate();
    worker = listener = undefined;
  }
  if (message.type === "done") listener = undefined;
}
