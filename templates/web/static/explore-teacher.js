// What only the teacher's explorer can do: make a worksheet, and share with the class.

import { $, ask, showProblems } from "./common.js";
import { newDraft } from "./drafts.js";
import { state } from "./explore.js";

const reporting = (action) => () => action().catch((error) => showProblems($("#problems"), error));

async function share(choice) {
  const { qr, is_lesson: isLesson, shared } = await ask(`/api/share?${state}`, choice);
  $("#qr").src = qr;
  $("#lesson-data-row").hidden = !isLesson;
  $("#lesson-data").checked = shared;
  $("#opens").textContent = shared
    ? "The link opens what is on your screen now. Devices must be on the same network as this computer."
    : "The link opens the made-up data only.";
}

$("#make").onclick = reporting(async () => {
  const { text } = await ask(`/api/spec?${state}`);
  location.href = `/write#${newDraft(text)}`;
});
$("#share").onclick = reporting(async () => {
  if ($("#qr")) await share({});
  $("#sharing").showModal();
});
$("#sharing").onchange = reporting(() => share({ lesson_data: $("#lesson-data").checked }));
