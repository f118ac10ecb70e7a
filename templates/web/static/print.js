// The print page: choices on one side, the pages that they give on the other.

import { classOrder, listSaved, startClassList } from "./class-list.js";
import { $, ask, latest, make, refusal, showProblems } from "./common.js";
import { chosen, onOutput, rememberPaper, showPages } from "./documents.js";
import { draftText } from "./drafts.js";

const form = $("#order");
const fields = form.elements;
const address = new URLSearchParams(location.search);

function lesson() {
  if (address.has("lesson")) return { lesson: address.get("lesson") };
  const text = draftText(address.get("draft"));
  if (text === null)
    throw refusal("this draft is not in this browser", "Open it in the Write tab.");
  return { text };
}

function order() {
  const sheets = {
    one: () => ({}),
    versions: () => ({ versions: Number(fields.versions.value), class_name: fields.group.value }),
    named: classOrder,
  }[chosen("sheets")]();
  const teachers = fields.teacher_language.value;
  const edition = {
    large_print: fields.large_print.checked,
    tier: fields.tier.value || null,
    language: fields.language.value,
    teacher_language: teachers === fields.language.value ? null : teachers,
  };
  return { ...lesson(), paper: chosen("paper"), edition, ...sheets };
}

const lacksNames = () => chosen("sheets") === "named" && !classOrder().students.length;

function checkVersions() {
  if (chosen("sheets") === "versions" && !fields.versions.checkValidity()) {
    const { min, max } = fields.versions;
    throw refusal("that number of versions will not do", `Choose from ${min} to ${max}.`);
  }
}

function offer({ title, languages, tiers, handouts, private: others, class_sets: classSets }) {
  $("#title").textContent = title;
  $("#sheets").hidden = $("#editions").hidden = !classSets;
  for (const option of fields.tier.options)
    option.disabled = Boolean(option.value) && !tiers.includes(option.value);
  $("#languages").hidden = Object.keys(languages).length < 2;
  for (const select of [fields.language, fields.teacher_language]) {
    select.append(
      ...Object.entries(languages)
        .slice(select.length)
        .map(([code, name]) => new Option(name, code)),
    );
  }
  const button = (name) => {
    const made = make(
      "button",
      { type: "button", className: "grow", ariaLabel: `Download ${name}` },
      `↓ ${name}`,
    );
    made.dataset.save = name;
    return made;
  };
  $("#handouts").replaceChildren(...handouts.map(button));
  $("#others").replaceChildren(...others.map(button));
}

const preview = latest(async (outdated) => {
  $("#pages").ariaBusy = "true";
  showProblems($("#problems"));
  try {
    checkVersions();
    const reply = await ask("/api/print", { ...order(), show: chosen("show") });
    if (outdated()) return;
    offer(reply);
    $("#copies").textContent = lacksNames() ? "Add your class list first." : reply.copies;
    $("#notes").replaceChildren(...reply.notes.map((note) => make("li", {}, note)));
    await showPages(reply);
  } catch (error) {
    showProblems($("#problems"), error);
    $("#pages").replaceChildren();
    $("#copies").textContent = "";
  }
  $("#pages").ariaBusy = "false";
});

onOutput(async () => {
  $("#status").textContent = "Making the pages…";
  try {
    checkVersions();
    if (lacksNames())
      throw refusal("there are no names yet", "Paste your class list or choose its file.");
    const wanted = order();
    const { id, files } = await ask("/api/print", wanted);
    if (wanted.students) await listSaved(wanted.class_name);
    return [files, [id, wanted.class_name].filter(Boolean).join(" ")];
  } catch (error) {
    $("#status").textContent = "";
    showProblems($("#problems"), error);
    return null;
  }
});

function update() {
  $("#for-versions").hidden = chosen("sheets") !== "versions";
  $("#for-named").hidden = chosen("sheets") !== "named";
  $("#status").textContent = "";
  preview();
}

form.onsubmit = (event) => event.preventDefault();
document.addEventListener("change", ({ target }) => target.name && update());
rememberPaper();
startClassList(update);
update();
