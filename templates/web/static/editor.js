// A text box with line numbers, a little color, and marks on the lines that have problems.

import { $, make } from "./common.js";

const box = $("#text");
const copy = $("#lines");
let shown = [];

function colored(line) {
  const [, indent, key = "", rest, comment = ""] = line.match(
    /^(\s*(?:- )?)([\w-]+:(?= |$))?(.*?)((?<!\S)#.*)?$/s,
  );
  const span = (className, text) => make("span", { className }, text);
  return make("div", {}, indent, span("key", key), rest, span("comment", comment));
}

/** Bring the colored copy up to date, replacing only the lines that changed. */
function repaint() {
  const lines = box.value.split("\n");
  const most = Math.min(lines.length, shown.length);
  let [head, tail] = [0, 0];
  while (head < most && lines[head] === shown[head]) head++;
  while (head + tail < most && lines.at(-1 - tail) === shown.at(-1 - tail)) tail++;
  for (const stale of [...copy.children].slice(head, shown.length - tail)) stale.remove();
  const fresh = document.createDocumentFragment();
  for (const line of lines.slice(head, lines.length - tail)) fresh.append(colored(line));
  copy.insertBefore(fresh, copy.children[head] ?? null);
  shown = lines;
  box.scrollTop = 0; // the box scrolls itself to the caret just before it grows
}

export function setText(text) {
  box.value = text;
  box.readOnly = false;
  repaint();
}

export function markLines(numbers) {
  for (const line of copy.querySelectorAll(".faulty")) line.className = "";
  for (const number of numbers) copy.children[number - 1]?.classList.add("faulty");
  box.ariaInvalid = String(numbers.length > 0);
}

export function goTo(line, column) {
  const at = shown
    .slice(0, line - 1)
    .reduce((sum, each) => sum + each.length + 1, Math.max(column - 1, 0));
  box.focus({ preventScroll: true });
  box.setSelectionRange(at, at);
  copy.children[line - 1]?.scrollIntoView({ block: "center" });
}

box.addEventListener("input", repaint);
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || box.readOnly) return;
  const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
  event.preventDefault();
  // This is the only way to insert text that the browser's undo knows of.
  document.execCommand(
    "insertText",
    false,
    `\n${line.match(/^ */)[0]}${line.endsWith(":") ? "  " : ""}`,
  );
});
