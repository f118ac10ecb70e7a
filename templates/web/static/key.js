// The marking page: a sheet's code in, its key out.

import { $, ask, latest, showProblems } from "./common.js";
import { chosen, onOutput, rememberPaper, showPages } from "./documents.js";
import { draftKeys, draftText } from "./drafts.js";

const MOST_DRAFTS = 20;
const { code } = $("#lookup").elements;
let found = null;

const find = latest(async () => {
  found = null;
  $("#found").hidden = true;
  $("#pages").replaceChildren();
  $("#status").textContent = "Looking…";
  showProblems($("#problems"));
  try {
    const drafts = draftKeys().slice(0, MOST_DRAFTS).map(draftText);
    found = await ask("/api/key", { code: code.value, paper: chosen("paper"), drafts });
    await showPages(found);
    $("#found").hidden = false;
    $("#status").textContent = `The key to sheet ${found.code} of “${found.title}”.`;
    code.select();
  } catch (error) {
    $("#status").textContent = "";
    showProblems($("#problems"), error);
  }
});

$("#lookup").onsubmit = (event) => {
  event.preventDefault();
  find();
};
$("#lookup").onchange = ({ target }) => target.name === "paper" && found && find();
onOutput(() => [found.files, `${found.id} ${found.code}`]);
rememberPaper();
// The form was sent before this script had loaded, or a link names the code.
code.value ||= new URLSearchParams(location.search).get("code") ?? "";
if (code.value) find();
