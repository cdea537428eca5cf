// The Run, Stop and Reset buttons of one snippet.
import { find, say } from "../dom.js";
import { run, stop } from "./interpreter.js";

/** @param {Element} root */
export function mountSnippet(root) {
  const original = find(root, ".highlight", HTMLElement);
  const editor = find(root, ".editor", HTMLElement);
  const code = find(root, "textarea", HTMLTextAreaElement);
  const output = find(root, "samp", HTMLElement);
  const progress = find(root, "progress", HTMLProgressElement);
  const [runButton, stopButton, resetButton] = ["run", "stop", "reset"]
    .map((name) => find(root, `[name=${name}]`, HTMLButtonElement));
  let capped = false;

  /** @param {boolean} editing */
  function edit(editing) {
    original.hidden = editing;
    editor.hidden = resetButton.hidden = !editing;
    output.textContent = "";
    fitRows();
  }

  function fitRows() {
    code.rows = code.value.split("\n").length;
  }

  /** @param {import("./worker.js").Message} message */
  function onMessage(message) {
    progress.hidden = message.type !== "loading";
    stopButton.hidden = ["done", "stopped", "failed"].includes(message.type);
    capped ||= message.type === "capped";
    if ("text" in message) output.append(message.text);
    if (message.type === "loading") {
      progress.value = message.loaded / message.total;
      say(root, "loading", `(${Math.round(message.total / 1e6)} MB)`);
    } else if (message.type !== "output") {
      say(root, capped && message.type === "done" ? "capped" : message.type);
    }
  }

  runButton.onclick = () => {
    run(code.value, onMessage);
    edit(true);
    capped = stopButton.hidden = false;
    say(root, "loading");
  };
  stopButton.onclick = () => {
    stop();
    runButton.focus();
  };
  resetButton.onclick = () => {
    if (!stopButton.hidden) stop();
    code.value = code.defaultValue;
    edit(false);
    say(root, "");
    runButton.focus();
  };
  code.oninput = fitRows;
  code.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) runButton.click();
  };
}
