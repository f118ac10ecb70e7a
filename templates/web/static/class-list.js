// The class list on the print page: reading it, showing it back, and the remembered classes.

import { $, afterPause, ask, latest, make, refusal, showProblems } from "./common.js";

const MOST_BYTES = 5_000_000;
const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

let everyone = [];
let saved = [];
let source = null; // the pasted text or the chosen file
let nameWasTyped = false;
let changed;

const inSection = (student) => !$("#section").value || student.section === $("#section").value;
const folded = (name) => name.trim().replace(/\s+/g, " ").toLowerCase();
const savedAs = (name) => saved.find((each) => folded(each.name) === folded(name));

/** The part of a print order that describes the class. */
export const classOrder = () => ({
  students: everyone.filter(inSection),
  class_name: $("#class-name").value,
  versions: Number($("#shared").value) || null,
});

async function read(file, column) {
  if (file.size > MOST_BYTES) throw refusal("this file is too large", "Keep it under 5 MB.");
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(refusal("this file cannot be read", "Choose it again."));
    reader.readAsDataURL(file);
  });
  const data = reader.result.split(",")[1] ?? "";
  return ask("/api/class-list", { name: file.name, data, column });
}

function row(student) {
  const { large_print: large, tier, language } = student.edition ?? {};
  const extras = [
    student.section,
    large && "large print",
    tier,
    language && LANGUAGE_NAMES.of(language),
  ];
  const remove = make("button", { type: "button", ariaLabel: `Remove ${student.name}` }, "×");
  remove.onclick = () => {
    const place = classOrder().students.indexOf(student);
    everyone = everyone.filter((each) => each !== student);
    showStudents();
    ($("#students").querySelectorAll("button")[place] ?? $("#joiner")).focus();
  };
  const details = make("small", {}, extras.filter(Boolean).join(", "));
  return make("li", {}, make("div", {}, make("bdi", {}, student.name), details, remove));
}

function showStudents() {
  const { students } = classOrder();
  $("#list").hidden = !everyone.length && !$("#saved").value;
  $("#count").textContent = `${students.length} student${students.length === 1 ? "" : "s"}`;
  $("#students").replaceChildren(...students.map(row));
  changed();
}

/** A list that is mostly a remembered class is that class, so its students keep their sheets. */
function recognized() {
  const names = new Set(classOrder().students.map((student) => student.name));
  const shared = (each) => each.students.filter((student) => names.has(student.name)).length;
  return saved.find((each) => shared(each) * 2 > Math.max(names.size, each.students.length));
}

function selectSaved(known) {
  $("#saved").value = known?.name ?? "";
  $("#forget").disabled = !known;
}

function nameTheClass(known = recognized()) {
  if (nameWasTyped) return;
  selectSaved(known);
  const fromFile = $("#upload")
    .files[0]?.name.replace(/\.[^.]*$/, "")
    .slice(0, 60);
  const stem = $("#section").value || fromFile || "My class";
  let name = stem;
  for (let number = 2; savedAs(name); number++) name = `${stem} ${number}`;
  $("#class-name").value = known?.name ?? name;
  $("#shared").value = known?.versions ?? "";
}

function setList({ students = [], left_out: leftOut = [], notes = [] }, known) {
  everyone = students;
  const sections = [...new Set(students.map((student) => student.section).filter(Boolean))];
  $("#section").replaceChildren(
    new Option("All together", ""),
    ...sections.map((s) => new Option(s, s)),
  );
  $("#section-row").hidden = sections.length < 2;
  const skipped = leftOut.map(({ text, reason }) => `Left out: ${text} (${reason}).`);
  $("#list-notes").replaceChildren(...[...skipped, ...notes].map((text) => make("li", {}, text)));
  nameTheClass(known);
  showStudents();
}

const readSource = latest(async (outdated) => {
  try {
    const list = source ? await read(source, $("#column").value || null) : {};
    if (outdated()) return;
    showProblems($("#list-problems"));
    setList(list);
  } catch (error) {
    // The command line's option for this is a field here.
    for (const problem of error.problems ?? []) {
      if (problem.hint.includes("--name-column")) $("#column-row").hidden = false;
      problem.hint = problem.hint.replaceAll("--name-column", "the column’s heading below");
    }
    showProblems($("#list-problems"), error);
    setList({});
  }
});

function useSource(file) {
  source = file;
  $("#column").value = "";
  $("#column-row").hidden = true;
  readSource();
}

function join() {
  const name = $("#joiner").value.trim();
  if (!name) return;
  everyone = [...everyone, { name, section: $("#section").value || null }];
  $("#joiner").value = "";
  showStudents();
  $("#students").scrollTop = $("#students").scrollHeight;
}

/** List the remembered classes, with the one named `current` chosen. */
export async function listSaved(current = "") {
  saved = await ask("/api/classes");
  const options = saved.map(
    ({ name, students }) => new Option(`${name} (${students.length})`, name),
  );
  $("#saved").replaceChildren(new Option("A new class", ""), ...options);
  $("#saved-row").hidden = !saved.length;
  selectSaved(savedAs(current));
  nameWasTyped = false;
}

function chooseSaved() {
  $("#pasted").value = $("#upload").value = "";
  const known = savedAs($("#saved").value);
  nameWasTyped = false;
  showProblems($("#list-problems"));
  setList(known ?? {}, known);
}

async function forget() {
  const name = $("#saved").value;
  if (!confirm(`Forget ${name}? Its names, and who had which sheet, will be deleted.`)) return;
  try {
    await ask("/api/forget", { name });
    await listSaved();
    chooseSaved();
    $("#pasted").focus();
  } catch (error) {
    showProblems($("#list-problems"), error);
  }
}

export function startClassList(onChange) {
  changed = onChange;
  $("#pasted").oninput = afterPause(250, () => {
    $("#upload").value = "";
    const text = $("#pasted").value;
    // The byte-order mark spares the server from guessing the encoding.
    useSource(text.trim() ? new File(["\ufeff", text], "pasted list.txt") : null);
  });
  $("#upload").onchange = () => {
    $("#pasted").value = "";
    useSource($("#upload").files[0]);
  };
  $("#column").onchange = readSource;
  $("#section").onchange = () => {
    nameWasTyped = false;
    nameTheClass();
    showStudents();
  };
  $("#join").onclick = join;
  $("#joiner").onkeydown = ({ key }) => key === "Enter" && join();
  $("#saved").onchange = chooseSaved;
  $("#forget").onclick = forget;
  $("#class-name").oninput = () => (nameWasTyped = true);
  $("#class-name").onchange = $("#shared").onchange = onChange;
  listSaved().catch((error) => showProblems($("#list-problems"), error));
}
