// The balance lab works without this. It shows that a study is running, and where a fault is.

const run = document.getElementById("run");
if (run instanceof HTMLButtonElement) {
  const label = run.textContent;
  run.form?.addEventListener("submit", () => {
    run.disabled = true;
    run.textContent = "Playing the games…";
  });
  // The Back button can bring the page back just as it was left.
  window.addEventListener("pageshow", () => {
    run.disabled = false;
    run.textContent = label;
  });
}

const editor = document.querySelector("textarea");
const line = Number(editor?.dataset.line);
if (editor && line) {
  const lines = editor.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  editor.focus({ preventScroll: true });
  editor.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  editor.scrollTop = (editor.scrollHeight * line) / lines.length - editor.clientHeight / 2;
}
