// Figures in space, sliced by height, so that the map can shade and hide them by storey.

/** Returns the point at a height on the line through two points. */
export function atHeight(a, b, z) {
  const share = (z - a.z) / (b.z - a.z);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z };
}

/** Returns the part of a convex figure, or of a line, that lies between two heights. */
export function sliceOf(points, low, high) {
  const keep = (figure, z, side) =>
    figure.flatMap((a, i) => {
      const b = figure[(i + 1) % figure.length];
      const [inA, inB] = [a, b].map((point) => side * (point.z - z) >= 0);
      return [...(inA ? [a] : []), ...(inA === inB ? [] : [atHeight(a, b, z)])];
    });
  return keep(keep(points, low, 1), high, -1);
}

/** Returns a triangle's area as seen from above, which is negative if it is wound clockwise. */
export function planArea([a, b, c]) {
  return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
}

/** Returns whether a triangle rises by less than so much for each unit in plan. */
export function isFlat(triangle, slope) {
  const turned = (axis) => triangle.map((point) => ({ x: point[axis], y: point.z }));
  const upright = Math.hypot(planArea(turned("x")), planArea(turned("y")));
  return upright < slope * Math.abs(planArea(triangle));
}

/** Returns the lines along which triangles cross a height. */
export function sectionOf(triangles, z) {
  const lines = [];
  for (const triangle of triangles) {
    const [a, b, c] = triangle;
    if (a.z > z === b.z > z && b.z > z === c.z > z) continue;
    const [from, to] = triangle.flatMap((point, i) => {
      const next = triangle[(i + 1) % 3];
      return point.z > z === next.z > z ? [] : [atHeight(point, next, z)];
    });
    lines.push({ x: from.x, y: from.y, x2: to.x, y2: to.y });
  }
  return lines;
}

/** Triangles or lines, as one path for each layer of height. */
export class Relief {
  constructor(figures, thickness) {
    const layers = new Map();
    for (const figure of figures) {
      // Wound alike, triangles that overlap leave no holes.
      const points = figure.length > 2 && planArea(figure) < 0 ? [...figure].reverse() : figure;
      const indices = points.map(({ z }) => Math.round(z / thickness));
      const [first, last] = [Math.min(...indices), Math.max(...indices)];
      for (let i = first; i <= last; i++) {
        if (!layers.has(i)) layers.set(i, { z: i * thickness, path: new Path2D() });
        const [low, high] = [(i - 0.5) * thickness, (i + 0.5) * thickness];
        const [start, ...rest] = first === last ? points : sliceOf(points, low, high);
        if (start) layers.get(i).path.moveTo(start.x, start.y);
        for (const { x, y } of rest) layers.get(i).path.lineTo(x, y);
      }
    }
    /** The lowest comes first. */
    this.layers = [...layers.values()].sort((a, b) => a.z - b.z);
  }
}
