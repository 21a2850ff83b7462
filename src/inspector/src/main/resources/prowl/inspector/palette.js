export const INK = {
  void: "#0b0e13",
  floor: "#131820",
  rule: "#1a202a",
  wall: "#333d4d",
  wallEdge: "#566379",
  text: "#dde3ec",
  dim: "#8f9bad",
  target: "#f4f7fb",
  cone: "#f5d67b",
  seen: "#ff7468",
  memory: "#ffa85c",
  sound: "#5cb8f0",
  good: "#62d19a",
};

export const FONT = 'system-ui, "Segoe UI", "Liberation Sans", sans-serif';

// Names that most games share get the colour that one would expect. Others take what is left.
const HUES = [
  ["#6f9bd8", /idle|rest|wait|guard|recover/i],
  ["#4fc2b0", /wander|patrol|roam|move|return/i],
  ["#f59e56", /chase|trace|hunt|pursue|approach/i],
  ["#b491f2", /hit|stun|hurt|flee/i],
  ["#e3cf62", /search|investigate|suspicious|look|choose/i],
  ["#f2686f", /attack|strike|bite|fight|perform/i],
  ["#7f8896", /die|dead|death/i],
  ["#8fce6b"],
  ["#ee8fcb"],
  ["#62cbe8"],
  ["#c9a27e"],
  ["#9aa4f5"],
];

/** Gives each state and task one colour for the whole recording. */
export class Palette {
  constructor(agents) {
    this.colors = new Map();
    const names = new Set();
    for (const agent of agents) {
      for (const track of agent.tracks("state")) {
        for (const row of track.between(-Infinity, Number.MAX_VALUE)) names.add(row.name);
      }
      for (const track of agent.tracks("node")) {
        const [node] = track.rows(0);
        if (node?.type === "task" || node?.type === "wait") names.add(node.name);
      }
    }
    this.free = new Set(HUES);
    for (const name of [...names].sort()) {
      const hue = [...this.free].find(([, pattern]) => pattern?.test(name));
      if (hue) this.take(name, hue);
    }
    for (const name of [...names].sort()) this.of(name);
  }

  of(name) {
    if (name === undefined) return INK.dim;
    if (!this.colors.has(name)) {
      this.take(name, [...this.free].at(-1) ?? HUES[this.colors.size % HUES.length]);
    }
    return this.colors.get(name);
  }

  take(name, hue) {
    this.free.delete(hue);
    this.colors.set(name, hue[0]);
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
