// Runs Python off the page's thread, so that an endless loop can be stopped.

/**
 * @typedef {{ type: "loading", loaded: number, total: number }
 *   | { type: "output" | "failed", text: string }
 *   | { type: "running" | "capped" | "done" | "stopped" }} Message
 */

const RUNTIME = new URL("../../runtime/", import.meta.url);
const MOST_OUTPUT = 20_000;
const RUNNER = `
import linecache, sys, traceback, numpy

def run(code):
    linecache.cache["snippet"] = (len(code), None, code.splitlines(True), "snippet")
    try:
        with numpy.printoptions():  # one snippet's settings must not reach the next
            exec(compile(code, "snippet", "exec"), {"__name__": "__main__"})
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        # The libraries' own frames would push the message out of sight.
        report.stack[:] = [frame for frame in report.stack if frame.filename == "snippet"]
        report.print(chain=False)
    sys.stdout.flush()
    sys.stderr.flush()

run`;

/** @type {(message: Message) => void} */
const tell = (message) => self.postMessage(message);

/** @param {string} name */
async function request(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/** Every large file, by its address. Pyodide itself would report no progress. */
async function download() {
  /** @type {Record<string, number>} */
  const sizes = await (await request("sizes.json")).json();
  const total = Object.values(sizes).reduce((a, b) => a + b);
  let loaded = 0;
  tell({ type: "loading", loaded, total });
  const files = Object.keys(sizes).map(async (name) => {
    const counter = new TransformStream({
      transform(chunk, stream) {
        tell({ type: "loading", loaded: loaded += chunk.length, total });
        stream.enqueue(chunk);
      },
    });
    const body = new Response((await request(name)).body?.pipeThrough(counter));
    const address = new URL(name, RUNTIME).href;
    return /** @type {const} */ ([address, await body.arrayBuffer()]);
  });
  return new Map(await Promise.all(files));
}

let printed = 0;
const decoder = new TextDecoder();

/** @param {Uint8Array} bytes */
function write(bytes) {
  if (printed <= MOST_OUTPUT) {
    const text = decoder.decode(bytes, { stream: true });
    tell({ type: "output", text: text.slice(0, MOST_OUTPUT - printed) });
    printed += text.length;
    if (printed > MOST_OUTPUT) tell({ type: "capped" });
  }
  return bytes.length;
}

/** @returns {Promise<(code: string) => void>} */
async function start() {
  const files = await download();
  // Hand Pyodide the files that have just arrived. The .wasm needs this type.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = (address) =>
    Promise.resolve(new Response(files.get(String(address)), { headers }));

  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide.mjs", RUNTIME).href);
  const pyodide = await loadPyodide({ indexURL: RUNTIME.href });
  for (const [address, content] of files) {
    if (address.endsWith(".whl")) pyodide.unpackArchive(content, "wheel");
  }
  files.clear();
  pyodide.setStdin({ error: true });
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  return pyodide.runPython(RUNNER);
}

/** @type {ReturnType<typeof start> | undefined} */
let python;

self.onmessage = async ({ data: code }) => {
  try {
    const run = await (python ??= start());
    printed = 0;
    tell({ type: "running" });
    run(code);
    tell({ type: "done" });
  } catch (error) {
    tell({ type: "failed", text: String(error) });
  }
};
