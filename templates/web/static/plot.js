// Drawing the explorer's plot. Every distance, vote and region on it comes from the server.

const COLORS = ["#d55e00", "#0072b2", "#00845f", "#a8478a", "#7a6200", "#444444"];
const MOST_NAMED = 10; // more voters' names than this would hide the points
// Outlines about as large as a circle of radius 1.
const OUTLINES = {
  circle: (r) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  square: (r) => polygon(4, [1.25 * r], 45),
  triangle: (r) => polygon(3, [1.35 * r]),
  diamond: (r) => polygon(4, [1.25 * r]),
  cross: (r) => polygon(8, [1.4 * r, 0.55 * r], 45),
  star: (r) => polygon(10, [r, 0.45 * r]),
};

function polygon(corners, radii, turn = 0) {
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = (index / corners + turn / 360) * 2 * Math.PI;
    const radius = radii[index % radii.length];
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `M${points.join("L")}z`;
}

function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const colorOf = (label) => COLORS[label % COLORS.length];

/** A label's marker, to stand beside its name. */
export function marker(scene, label) {
  const outline = shape("path", {
    d: OUTLINES[scene.labels[label].shape](1),
    fill: colorOf(label),
  });
  return shape(
    "svg",
    { class: "marker", viewBox: "-1.3 -1.3 2.6 2.6", "aria-hidden": "true" },
    outline,
  );
}

function picture(raster) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: raster.length,
    height: raster.length,
  });
  const pen = canvas.getContext("2d");
  [...raster].reverse().forEach((row, y) =>
    row.forEach((label, x) => {
      if (label < 0) return;
      pen.fillStyle = colorOf(label);
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return canvas.toDataURL();
}

export class Plot {
  #regions = shape("image", { id: "regions", opacity: 0.17, preserveAspectRatio: "none" });
  #under = shape("g", { "clip-path": "url(#inside)" });
  #voters = shape("g");
  #star = shape("path", { id: "star" });

  constructor(svg) {
    this.svg = svg;
  }

  /** Draw all that stays put, as large as the room allows. */
  draw(scene) {
    this.scene = scene;
    const room = this.svg.getBoundingClientRect();
    const type = Math.min(Math.max(Math.min(room.width / 48, room.height / 30), 12), 24);
    const [x, y] = scene.axes;
    const digits = (axis) => Math.max(...axis.ticks.map(([, text]) => text.length));
    const margin = {
      left: type * (2.4 + 0.6 * digits(y)),
      right: type * 1.3,
      top: type,
      bottom: type * 3.4,
    };
    const [across, down] = [
      room.width - margin.left - margin.right,
      room.height - margin.top - margin.bottom,
    ];
    const width = Math.max(Math.min(across, down / scene.aspect), 1);
    const height = width * scene.aspect;
    const [left, top] = [margin.left + (across - width) / 2, margin.top + (down - height) / 2];
    const area = { x: left, y: top, width, height };
    Object.assign(this, {
      area,
      type,
      radius: type * Math.min(0.45, 3.2 / Math.sqrt(scene.points.length)),
    });

    const marks = [];
    for (const [axis, length, ems] of [
      [x, width, 0.6 * digits(x) + 0.5],
      [y, height, 1.3],
    ]) {
      const every = Math.ceil((axis.ticks.length * ems * type) / length); // so numbers never touch
      axis.ticks.forEach(([value, text], index) => {
        const [px, py] = this.toScreen([value, value]);
        marks.push(
          shape("path", {
            class: "grid",
            d: axis === x ? `M${px} ${top}v${height}` : `M${left} ${py}h${width}`,
          }),
        );
        const where =
          axis === x
            ? { x: px, y: top + height + type }
            : { class: "across", x: left - type * 0.6, y: py };
        if (index % every === 0) marks.push(shape("text", where, text));
      });
    }
    const upright = `translate(${left - margin.left + type * 0.9} ${top + height / 2}) rotate(-90)`;
    for (const [name, value] of Object.entries(area)) this.#regions.setAttribute(name, value);
    this.#star.setAttribute("d", OUTLINES.star(type * 1.15));
    this.svg.style.fontSize = `${type}px`;
    this.svg.replaceChildren(
      shape("clipPath", { id: "inside" }, shape("rect", area)),
      this.#regions,
      ...marks,
      shape("rect", { class: "border", ...area }),
      shape("text", { class: "name", x: left + width / 2, y: top + height + type * 2.5 }, x.name),
      shape("text", { class: "name", transform: upright }, y.name),
      this.#under,
      ...scene.points.map((point) => this.#point(point, "point", 1)),
      this.#voters,
      this.#star,
    );
  }

  #point({ at, label }, kind, size) {
    const d = OUTLINES[this.scene.labels[label].shape](this.radius * size);
    return shape("path", {
      class: kind,
      d,
      fill: colorOf(label),
      transform: `translate(${this.toScreen(at)})`,
    });
  }

  /** Pixels for one unit of each feature. */
  get #scale() {
    const [x, y] = this.scene.axes;
    return [this.area.width / (x.high - x.low), this.area.height / (y.high - y.low)];
  }

  toScreen([across, up]) {
    const [[x, y], [xScale, yScale]] = [this.scene.axes, this.#scale];
    return [this.area.x + (across - x.low) * xScale, this.area.y + (y.high - up) * yScale];
  }

  #pointer({ clientX, clientY }) {
    const room = this.svg.getBoundingClientRect();
    return [clientX - room.left, clientY - room.top];
  }

  /** The features' values under a pointer. */
  valuesAt(event) {
    const [[px, py], [x, y], [xScale, yScale]] = [
      this.#pointer(event),
      this.scene.axes,
      this.#scale,
    ];
    return [x.low + (px - this.area.x) / xScale, y.high - (py - this.area.y) / yScale];
  }

  /** Which of `things` a pointer is on, give or take a fingertip. */
  hit(event, things) {
    const [px, py] = this.#pointer(event);
    let [found, best] = [null, Math.max(this.type * 1.2, 20)];
    for (const thing of things) {
      const [x, y] = this.toScreen(thing.at);
      const pixels = Math.hypot(x - px, y - py);
      if (pixels <= best) [found, best] = [thing, pixels];
    }
    return found;
  }

  shade(raster) {
    if (raster) this.#regions.setAttribute("href", picture(raster));
    this.#regions.style.display = raster ? "" : "none";
  }

  moveStar(at) {
    this.#star.setAttribute("transform", `translate(${this.toScreen(at)})`);
  }

  /** Where a voter's name covers least, and for choice on the side away from the star. */
  #freeSpot([x, y], [starX, starY], taken) {
    const [away, gap] = [Math.atan2(y - starY, x - starX), this.radius + this.type * 0.9];
    const spots = [0, 1, -1, 2, -2].map((turn) => [
      x + gap * Math.cos(away + turn),
      y + gap * Math.sin(away + turn),
    ]);
    const room = ([sx, sy]) =>
      Math.min(0.9 * gap, ...taken.map(([tx, ty]) => Math.hypot(tx - sx, ty - sy)));
    return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }

  showAnswer({ at, neighbors, reach }) {
    const [cx, cy] = this.toScreen(at);
    const voters = neighbors.map(({ point }) => this.scene.points[point]);
    const under = voters.map((voter) =>
      shape("path", { class: "link", d: `M${cx} ${cy}L${this.toScreen(voter.at)}` }),
    );
    if (reach) {
      const [rx, ry] = reach.radii.map((radius, index) => radius * this.#scale[index]);
      const diamond = `M${cx - rx} ${cy}L${cx} ${cy - ry} ${cx + rx} ${cy} ${cx} ${cy + ry}z`;
      under.unshift(
        reach.shape === "diamond"
          ? shape("path", { class: "reach", d: diamond })
          : shape("ellipse", { class: "reach", cx, cy, rx, ry }),
      );
    }
    const taken = [at, ...this.scene.points.map((point) => point.at)].map((each) =>
      this.toScreen(each),
    );
    const names = (voters.length > MOST_NAMED ? [] : voters).map((voter) => {
      const [x, y] = this.#freeSpot(this.toScreen(voter.at), [cx, cy], taken);
      taken.push([x, y]);
      return shape("text", { class: "id", x, y, "font-size": "85%" }, voter.id);
    });
    this.#under.replaceChildren(...under);
    this.#voters.replaceChildren(
      ...voters.map((voter) => this.#point(voter, "voter", 1.15)),
      ...names,
    );
  }
}
