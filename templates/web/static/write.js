// The editor page: a spec, its drafts, and its pages as they would print.

import { $, afterPause, ask, latest, make, refusal, showProblems } from "./common.js";
import { chosen, rememberPaper, save, showPages } from "./documents.js";
import { draftDate, draftKeys, draftText, isDraft, named, newDraft } from "./drafts.js";
import { goTo, markLines, setText } from "./editor.js";

const PAUSE = 70; // milliseconds without a key before the preview is renewed
const MOST_BYTES = 500_000;
const OWN_FILE = "lesson.yaml"; // what the server's problems call this text
const STARTER = "lesson:";
const box = $("#text");
let current = STARTER; // a draft's key, or a lesson that becomes a draft at the first edit
let kept = true;

function listDrafts() {
  const options = draftKeys().map((key) => {
    const begun = draftDate(key).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return new Option(`${named(draftText(key), "title") ?? "Untitled"} (${begun})`, key);
  });
  $("#drafts").replaceChildren(...options);
  $("#drafts").hidden = !options.length;
  $("#start").value = current;
  $("#discard").disabled = !isDraft(current);
  history.replaceState(null, "", `#${current}`);
}

function keep() {
  try {
    if (isDraft(current)) localStorage.setItem(current, box.value);
    else {
      current = newDraft(box.value);
      listDrafts();
    }
    localStorage.setItem("last-draft", current);
    kept = true;
  } catch {
    kept = false; // the browser's storage is full
  }
}

function place({ file, line, column }) {
  if (!line) return "";
  if (file !== OWN_FILE) return `${file.split(/[\\/]/).at(-1)}, line ${line}: `;
  return make("button", { type: "button", onclick: () => goTo(line, column) }, `Line ${line}`);
}

function report(error) {
  showProblems($("#problems"), error, place);
  const problems = error?.problems ?? [];
  markLines(problems.filter(({ file, line }) => file === OWN_FILE && line).map(({ line }) => line));
  $("#pages").classList.toggle("stale", Boolean(error));
  $("#to-print").disabled = Boolean(error);
  const count = `${problems.length || "No"} problem${problems.length === 1 ? "" : "s"}.`;
  const earlier = error && $("#pages img") ? " The preview is the last one that worked." : "";
  const safety = !kept
    ? " This browser cannot keep your text: download it."
    : isDraft(current)
      ? " Your text is kept in this browser."
      : "";
  $("#state").textContent = count + earlier + safety;
}

const preview = latest(async (outdated) => {
  try {
    await showPages(
      await ask("/api/print", { text: box.value, paper: chosen("paper"), show: chosen("show") }),
    );
    if (!outdated()) report();
  } catch (error) {
    if (!outdated()) report(error);
  }
});

function begin(key, text) {
  current = key;
  setText(text);
  $(".editor").scrollTop = 0;
  $("#pages").replaceChildren();
  listDrafts();
  preview();
}

async function open(key) {
  if (isDraft(key)) return begin(key, draftText(key));
  box.readOnly = true; // what is typed now would be replaced when the lesson arrives
  try {
    const query = new URLSearchParams({ lesson: key.slice(STARTER.length) });
    const { text } = await ask(`/api/source?${query}`);
    if ($("#start").value === key) begin(key, text);
  } catch (error) {
    box.readOnly = false;
    $("#start").value = current;
    report(error);
  }
}

function openFirstOf(...keys) {
  const offered = new Set([
    ...draftKeys(),
    ...[...$("#start").options].map(({ value }) => value).filter((key) => !isDraft(key)),
  ]);
  const key = keys.find((each) => offered.has(each)) ?? STARTER;
  $("#start").value = key;
  return open(key);
}

function download() {
  save(
    new Blob([box.value], { type: "application/yaml" }),
    `${named(box.value, "id") ?? "lesson"}.yaml`,
  );
}

const typed = afterPause(PAUSE, preview);
box.addEventListener("input", () => {
  keep();
  typed();
});
box.addEventListener("blur", listDrafts);
$("#start").onchange = () => open($("#start").value);
$("#save").onclick = download;
$("#open").onclick = () => $("#file").click();
$("#file").onchange = async () => {
  const [file] = $("#file").files;
  try {
    if (file.size > MOST_BYTES)
      throw refusal("that file is over 500 kB", "Choose a lesson’s YAML file.");
    const bytes = await file.arrayBuffer();
    let text;
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      throw refusal(
        "that file is not UTF-8 text",
        "Save it again, choosing UTF-8 as the encoding.",
      );
    }
    begin(STARTER, text);
    keep();
  } catch (error) {
    showProblems($("#problems"), error);
  }
  $("#file").value = "";
};
$("#discard").onclick = () => {
  if (!confirm("Discard this draft? It cannot be brought back.")) return;
  localStorage.removeItem(current);
  current = STARTER;
  openFirstOf(...draftKeys());
};
$("#to-print").onclick = () => {
  const lesson = isDraft(current) ? "" : current.slice(STARTER.length);
  if (!lesson) keep();
  if (kept)
    location.href = `/print?${new URLSearchParams(lesson ? { lesson } : { draft: current })}`;
  else report();
};
$(".desk").onchange = preview;
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  download();
});
// Another tab on the same draft: follow it, so that neither overwrites the other's work.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== current || newValue === null) return;
  setText(newValue);
  typed();
});
addEventListener("beforeunload", (event) => kept || event.preventDefault());

rememberPaper();
openFirstOf(
  decodeURIComponent(location.hash.slice(1)),
  localStorage.getItem("last-draft"),
  ...draftKeys(),
);
