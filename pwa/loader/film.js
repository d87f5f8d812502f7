// Plays a film: the pictures of a game's positions, which screens/demo.html lays one over the other.
//
// Python holds the page's thread while it starts. So every animation here is of the transform or the opacity of an HTML
// element, and all are scheduled at the beginning: the compositor then runs them without that thread.

const MOVE_MS = 450;
const FADE_MS = 200;
const LEAD_IN_MS = 400;
const SHORTEST_CAPTION_MS = 2800;
const LAST_LOOK_MS = 1500;
const CHIP_RADIUS = 0.42;
const MOTIONS = {
  draw: { beat: 650, animate: drawLine },
  switch: { beat: 1500, animate: switchChips },
};

/** Returns the animations. With captions, the film slows down for them to be read, and repeats. */
export function play(film, captions = [], delay = 0) {
  const { beat, animate } = MOTIONS[film.dataset.motion];
  const stills = Array.from(film.children);
  const firstMoves = captions.map((caption) => Number(caption.dataset.from));
  const starts = [0];
  let now = LEAD_IN_MS;
  let readUntil = 0;
  for (let move = 1; move < stills.length; move++, now += beat) {
    if (firstMoves.includes(move)) {
      now = Math.max(now, readUntil);
      readUntil = now + SHORTEST_CAPTION_MS;
    }
    starts.push(now);
  }
  const duration = captions.length ? Math.max(now + LAST_LOOK_MS, readUntil) : now;
  const timing = { duration, delay, fill: "both", iterations: captions.length ? Infinity : 1 };
  const animations = [];

  /** Each stop is a time, a value, and perhaps the easing that leads on from there. */
  function track(element, property, ...stops) {
    const whole = [[0, stops[0][1]], ...stops, [duration, stops[stops.length - 1][1]]];
    const frames = whole.map(([time, value, easing = "linear"]) => ({ offset: time / duration, [property]: value, easing }));
    animations.push(element.animate(frames, timing));
  }

  film.classList.add("playing");
  stills.slice(1).forEach((still, at) => animate(still, stills[at], starts[at + 1], track));
  captions.forEach((caption, at) => {
    const from = at ? starts[firstMoves[at]] : 0;
    const until = starts[firstMoves[at + 1]];
    const appearing = at ? [[from, 0], [from + FADE_MS, 1]] : [[0, 1]];
    track(caption, "opacity", ...appearing, ...(until ? [[until - FADE_MS, 1], [until, 0]] : []));
  });
  return animations;
}

/** A move's start and end, as percentages of the picture from its top left, and the percentage that one step is. */
function placesOf(still) {
  const { x, y, width } = still.querySelector("svg").viewBox.baseVal;
  const [x1, y1, x2, y2] = still.dataset.move.split(" ").map(Number);
  const step = 100 / width;
  return { from: [(x1 - x) * step, (y1 - y) * step], to: [(x2 - x) * step, (y2 - y) * step], step };
}

/** The new picture is uncovered from the line's start to its end: its frame slides, and the picture in it slides back. */
function drawLine(still, _previous, start, track) {
  const { from, to } = placesOf(still);
  const axis = from[0] === to[0] ? 1 : 0;
  const hidden = (place) => (to[axis] > from[axis] ? place[axis] - 100 : place[axis]);
  const slide = (element, sign) => {
    const by = (amount) => `translate${"XY"[axis]}(${sign * amount}%)`;
    const end = start + MOVE_MS;
    track(element, "transform", [start, by(hidden(from)), "ease-in-out"], [end, by(hidden(to))], [end + 80, by(0)]);
  };
  const inner = document.createElement("div");
  inner.append(still.firstElementChild);
  still.append(inner);
  track(still, "opacity", [start - 1, 0], [start, 1]);
  slide(still, 1);
  slide(inner, -1);
}

/** Two chips, cut from the previous picture, lift and cross. The new picture then fades in over them. */
function switchChips(still, previous, start, track) {
  const { from, to, step } = placesOf(still);
  const [x1, y1, x2, y2] = still.dataset.move.split(" ").map(Number);
  const size = 2 * CHIP_RADIUS * step;
  const disc = ([left, top]) => {
    const element = Object.assign(document.createElement("div"), { className: "disc" });
    Object.assign(element.style, { left: `${left - size / 2}%`, top: `${top - size / 2}%`, width: `${size}%`, height: `${size}%` });
    still.before(element);
    track(element, "opacity", [start - 1, 0], [start, 1]);
    return element;
  };
  const end = start + FADE_MS + MOVE_MS;
  [from, to].forEach(disc);
  for (const [here, there, x, y] of [[to, from, x2, y2], [from, to, x1, y1]]) {
    const chip = disc(here);
    const picture = chip.appendChild(previous.querySelector("svg").cloneNode(true));
    picture.setAttribute("viewBox", [x - CHIP_RADIUS, y - CHIP_RADIUS, 2 * CHIP_RADIUS, 2 * CHIP_RADIUS].join(" "));
    const [across, down] = [0, 1].map((axis) => (100 * (there[axis] - here[axis])) / size);
    const at = (share, scale) => `translate(${share * across}%, ${share * down}%) scale(${scale})`;
    const lifted = [start + FADE_MS, at(0, 1.15), "ease-in-out"];
    track(chip, "transform", [start, at(0, 1)], lifted, [end, at(1, 1.15)], [end + 100, at(1, 1)]);
  }
  track(still, "opacity", [end + 100, 0], [end + 100 + FADE_MS, 1]);
}
