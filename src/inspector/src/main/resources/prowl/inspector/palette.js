export const INK = {
  void: "#0b0e13",
  floor: "#11151c",
  rule: "#181e27",
  wall: "#2b3442",
  wallEdge: "#566379",
  text: "#dde3ec",
  dim: "#8f9bad",
  target: "#f4f7fb",
  cone: "#f5d67b",
  seen: "#ff7468",
  memory: "#ffa85c",
  sound: "#5cb8f0",
  good: "#62d19a",
  slab: "#1d2935",
  floorUnder: "#16212c",
  floorOver: "#1f1d29",
  rim: "#7fb2cc",
  rimOver: "#b3a3cf",
  section: "#a9b6c9",
  area: "#c9a27e",
  link: "#cf9bf5",
  route: "#62cbe8",
};

export const STATUS_COLORS = {
  idle: "#6f9bd8",
  moving: "#4fc2b0",
  arrived: "#8fce6b",
  blocked: INK.seen,
  unreachable: INK.memory,
};

export const STAGE_COLORS = { UNAWARE: INK.dim, SUSPICIOUS: INK.cone, ALERTED: INK.seen };

export const FONT = 'Inter, system-ui, "Segoe UI", "Liberation Sans", sans-serif';

// Names that most games share get the colour that one would expect. Others take what is left.
const HUES = [
  ["#6f9bd8", /idle|rest|wait|guard|recover|watch/i],
  ["#4fc2b0", /wander|patrol|roam|mov|walk|sneak/i],
  ["#f59e56", /chas|trac|hunt|pursu|approach/i],
  ["#b491f2", /hit|stun|hurt|flee|reel/i],
  ["#e3cf62", /search|investigat|suspici|look|choos/i],
  ["#f2686f", /attack|strik|bit[ei]|fight|perform/i],
  ["#7f8896", /die|dying|dead|death/i],
  ["#8fce6b"],
  ["#ee8fcb"],
  ["#62cbe8"],
  ["#c9a27e"],
  ["#9aa4f5"],
];

/** Colours this far apart in Oklab are told apart at a glance. */
const DISTINCT = 0.1;

/** Returns a #rrggbb colour in Oklab, where distance follows what the eye sees. */
function oklab(color) {
  const rgb = [1, 3, 5].map((at) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  const mix = (values) => (weights) => weights.reduce((sum, by, i) => sum + by * values[i], 0);
  const cones = [
    [0.4122, 0.5363, 0.0514],
    [0.2119, 0.6807, 0.1074],
    [0.0883, 0.2817, 0.63],
  ].map(mix(rgb));
  return [
    [0.2105, 0.7936, -0.0041],
    [1.978, -2.4286, 0.4506],
    [0.0259, 0.7828, -0.8087],
  ].map(mix(cones.map(Math.cbrt)));
}

const SPARE_LEVELS = ["30", "60", "90", "c0", "f0"];

/** For a brain with many states. Each is light enough for dark text, and none is the players' white. */
const SPARE_HUES = SPARE_LEVELS.flatMap((r) =>
  SPARE_LEVELS.flatMap((g) => SPARE_LEVELS.map((b) => `#${r}${g}${b}`)),
).filter((color) => oklab(color)[0] > 0.6 && oklab(color)[0] < 0.9);

/** Returns how far a colour is from the nearest of some others. */
function colorGap(color, others) {
  const here = oklab(color);
  return Math.min(...others.map((other) => Math.hypot(...oklab(other).map((x, i) => x - here[i]))));
}

/** Returns the first of the usual colours that stands out from those taken, or else the one that does most. */
function freshHue(taken) {
  const usual = HUES.map(([color]) => color).reverse();
  const distinct = usual.find((color) => colorGap(color, taken) >= DISTINCT);
  if (distinct) return distinct;
  const gaps = SPARE_HUES.map((color) => colorGap(color, taken));
  return SPARE_HUES[gaps.indexOf(Math.max(...gaps))];
}

/** Returns the names of the states in each machine, and of the tasks in each tree. */
function namesByBrain(agents) {
  const brains = new Map();
  const add = (brain, name) => brains.set(brain, (brains.get(brain) ?? new Set()).add(name));
  for (const agent of agents) {
    for (const track of agent.tracks("state")) {
      for (const row of track.between(-Infinity, Infinity)) add(track.name, row.name);
    }
    for (const track of agent.tracks("node")) {
      const [node] = track.rows(0);
      if (node?.type === "task" || node?.type === "wait") add(track.name, node.name);
    }
  }
  return [...brains.values()].map((names) => [...names].sort());
}

/** Gives each state and task one colour throughout, unlike that of the others in its brain. */
export class Palette {
  constructor(agents) {
    this.hues = new Map();
    for (const names of namesByBrain(agents)) {
      const taken = () => [...new Set(names.map((name) => this.hues.get(name)))].filter(Boolean);
      const unnamed = () => names.filter((name) => !this.hues.has(name));
      for (const name of unnamed()) {
        const hue = HUES.find(
          ([color, pattern]) => pattern?.test(name) && colorGap(color, taken()) >= 0.8 * DISTINCT,
        );
        if (hue) this.hues.set(name, hue[0]);
      }
      for (const name of unnamed()) this.hues.set(name, freshHue(taken()));
    }
  }

  of(name) {
    return (
      this.hues.get(name) ?? (Object.hasOwn(STATUS_COLORS, name) ? STATUS_COLORS[name] : INK.dim)
    );
  }
}

/** Returns a #rrggbb colour with an opacity from 0 to 1. */
export function faded(color, opacity) {
  const alpha = Math.round(255 * Math.min(1, Math.max(0, opacity)));
  return color + alpha.toString(16).padStart(2, "0");
}

export function healthColor(fraction) {
  if (fraction > 0.5) return INK.good;
  return fraction > 0.25 ? INK.cone : INK.seen;
}
