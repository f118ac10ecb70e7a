// The explorer. Its whole state is the address's query, which is also what the server is asked.

import { $, afterPause, ask, latest, make, showProblems } from "./common.js";
import { Plot, colorOf, marker } from "./plot.js";

const NAMES = {
  euclidean: "Straight line (Euclidean)",
  manhattan: "Gaps added (Manhattan)",
  "squared-euclidean": "Straight line, squared",
  none: "None",
  "min-max": "0 to 1 (min-max)",
  "z-score": "Standardized (z-score)",
};
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
const fields = $("#settings").elements;
const plot = new Plot($("#plot"));

export let state = new URLSearchParams(location.search);
let working = new URLSearchParams(); // the last state that the server accepted
let drawn = null; // the query that the plot was drawn for
let scene, answer, star;

function dataQuery(query = state) {
  const rest = new URLSearchParams(query);
  rest.delete("star");
  rest.delete("regions");
  return rest.toString();
}

// Browsers limit how often the address may change.
const record = afterPause(150, () =>
  history.replaceState(null, "", `?${state}`.replaceAll("%7E", "~")),
);

function change(values) {
  for (const [key, value] of Object.entries(values)) {
    if (value === null) state.delete(key);
    else state.set(key, value);
  }
  showProblems($("#problems"));
  refresh();
}

const labeled = (label) => [marker(scene, label), scene.labels[label].name];
const cell = (...children) => make("td", {}, ...children);
const spelled = (at) => at.map((value, index) => value.toFixed(scene.axes[index].places));

function showAnswer() {
  plot.showAnswer(answer);
  $("#position").textContent = `(${spelled(answer.at).join(", ")})`;
  $("#verdict").replaceChildren(...(answer.label === null ? ["undecided"] : labeled(answer.label)));
  $("#note").textContent = answer.note;
  const votes = answer.votes.map(({ share, text }, label) => {
    const bar = make("div");
    Object.assign(bar.style, { width: `${100 * share}%`, background: colorOf(label) });
    return make("tr", {}, make("th", { scope: "row" }, ...labeled(label)), cell(bar), cell(text));
  });
  $("#votes").replaceChildren(...votes);
  const neighbors = answer.neighbors.map(({ point, distance }) => {
    const { id, label } = scene.points[point];
    return make("tr", {}, cell(id), cell(...labeled(label)), cell(distance));
  });
  $("#neighbors").replaceChildren(...neighbors);
}

function showTools() {
  const tools = [
    ["move", "Move star"],
    ...scene.labels.map((_, label) => [label, "Add ", ...labeled(label)]),
    ["remove", "Remove"],
  ];
  const choices = tools.map(([value, ...text]) =>
    make(
      "label",
      {},
      make("input", { type: "radio", name: "tool", value, checked: value === "move" }),
      make("span", {}, ...text),
    ),
  );
  $("#tools").replaceChildren(...choices);
}

function showScene(isNewData) {
  $("#title").textContent = scene.title;
  $("#caption").textContent = scene.caption;
  $("#measure").textContent = scene.measure;
  $("#drawn").hidden = !scene.drawn;
  $("#undo").hidden = !scene.settings.add && !scene.settings.remove;
  if (isNewData) {
    for (const [field, choices] of Object.entries(scene.choices)) {
      fields[field].replaceChildren(
        ...choices.map((name) => new Option(NAMES[name] ?? name, name)),
      );
    }
    showTools();
  }
  fields.k.max = scene.most_k;
  for (const name of ["k", "points", "spread"])
    $(`#${name}-value`).textContent = scene.settings[name];
  $("#frame").style.setProperty("--aspect", scene.aspect);
  plot.draw(scene);
}

function showSettings() {
  for (const name of ["data", "k", "points", "spread", "distance", "scaling"])
    fields[name].value = scene.settings[name];
}

const shade = latest(async () => {
  const query = drawn;
  try {
    const raster = fields.regions.checked ? await ask(`/api/regions?${query}`) : null;
    if (query === drawn) plot.shade(fields.regions.checked ? raster : null);
  } catch (error) {
    plot.shade(null);
    showProblems($("#problems"), error);
  }
});

const refresh = latest(async (outdated) => {
  const asked = new URLSearchParams(state);
  try {
    if (dataQuery(asked) === drawn) answer = await ask(`/api/answer?${asked}`);
    else {
      const before = scene?.settings.data;
      scene = await ask(`/api/scene?${asked}`);
      [answer, drawn] = [scene.answer, dataQuery(asked)];
      if (before !== scene.settings.data) plot.shade(null);
      showScene(before !== scene.settings.data);
      shade();
    }
    working = asked;
    if (!outdated()) {
      star = answer.at;
      showSettings();
    }
    plot.moveStar((star ??= answer.at));
    showAnswer();
    record();
  } catch (error) {
    showProblems($("#problems"), error);
    // Go back to the last state that worked and, if that is refused now too, to the first.
    if (error.unanswered || !asked.toString()) return;
    state =
      asked.toString() === working.toString()
        ? new URLSearchParams()
        : new URLSearchParams(working);
    fields.regions.checked = state.has("regions");
    refresh();
  }
});

/** The nearest grid point, as the address spells it. */
function snapped(at) {
  const cells = scene.axes.map(({ low, high, step }, index) => {
    const last = Math.floor((high - low) / step + 1e-9);
    return low + step * Math.min(Math.max(Math.round((at[index] - low) / step), 0), last);
  });
  return spelled(cells).join("_");
}

function moveStar(at) {
  const spot = snapped(at);
  if (spot === state.get("star")) return;
  star = spot.split("_").map(Number);
  plot.moveStar(star);
  change({ star: spot });
}

const tool = () => $("[name=tool]:checked").value;
const append = (key, entry) => change({ [key]: [state.get(key), entry].filter(Boolean).join("~") });

/** Use the chosen tool: add a point at `at`, or remove `point`. */
function edit(at, point) {
  if (tool() === "remove") {
    if (point) append("remove", point.row);
  } else if (tool() !== "move") append("add", `${snapped(at)}_${tool()}`);
}

plot.svg.onpointerdown = (event) => {
  if (!scene || event.button) return;
  const things = [...(tool() === "remove" ? scene.points : []), { at: star, isStar: true }];
  const found = plot.hit(event, things);
  if (tool() === "move" || found?.isStar) {
    plot.svg.setPointerCapture(event.pointerId);
    moveStar(plot.valuesAt(event));
  } else edit(plot.valuesAt(event), found);
};
plot.svg.onpointermove = (event) => {
  if (plot.svg.hasPointerCapture(event.pointerId)) moveStar(plot.valuesAt(event));
};
plot.svg.onkeydown = (event) => {
  if (!scene || event.altKey || event.metaKey) return;
  if (event.key in ARROWS) {
    const steps = ARROWS[event.key].map((way) => way * (event.shiftKey ? 10 : 1));
    moveStar(star.map((value, index) => value + steps[index] * scene.axes[index].step));
  } else if (event.key === "Enter") edit(star, scene.points[answer.neighbors[0]?.point]);
  else return;
  event.preventDefault();
};

const UNEDITED = { add: null, remove: null };
$("#settings").onsubmit = (event) => event.preventDefault();
$("#settings").oninput = ({ target: { name, value, checked } }) => {
  if (name === "data") {
    state = new URLSearchParams(fields.regions.checked ? { regions: 1 } : {});
    change({ data: value });
  } else if (name === "regions") {
    change({ regions: checked ? 1 : null });
    if (scene) shade();
  } else if (name === "points")
    change({ points: value, remove: null }); // rows are renumbered
  else change({ [name]: value });
};
$("#fresh").onclick = () => change({ seed: Math.random().toString(36).slice(2, 7), ...UNEDITED });
$("#undo").onclick = () => {
  change(UNEDITED);
  plot.svg.focus();
};
new ResizeObserver(() => {
  if (!scene) return;
  plot.draw(scene);
  plot.moveStar(star);
  plot.showAnswer(answer);
}).observe($("#frame"));

fields.regions.checked = state.get("regions") === "1";
refresh();
