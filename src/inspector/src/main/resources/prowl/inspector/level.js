import { overlaps } from "./agent.js";
import { Building } from "./building.js";
import { boxOf, distanceTo, isNear, Outline, union, withSpans } from "./outline.js";
import { faded, INK } from "./palette.js";

/** Returns one of four browns, which are stronger for costs above 2, 4 and 8. */
function terrainColor(cost) {
  return faded(INK.area, 0.08 + 0.1 * Math.min(4, Math.max(1, Math.ceil(Math.log2(cost)))));
}

/** A grid's cells at one moment. */
class Grid {
  constructor(layout, runs, costs) {
    Object.assign(this, layout);
    this.runs = runs;
    this.masks = new Map();
    this.solid = new Path2D();
    this.edges = new Path2D();
    for (const { row, from, to } of runs) {
      this.solid.rect(this.left(from), this.top(row), (to - from) * this.size, this.size);
    }
    this.traceEdges();
    this.terrain = new Map();
    for (const { row, from, to, cost } of costs) {
      const shade = terrainColor(cost);
      const patch = this.terrain.get(shade) ?? { path: new Path2D(), least: cost, most: cost };
      patch.path.rect(this.left(from), this.top(row), (to - from) * this.size, this.size);
      patch.least = Math.min(patch.least, cost);
      patch.most = Math.max(patch.most, cost);
      this.terrain.set(shade, patch);
    }
  }

  left(column) {
    return this.x + column * this.size;
  }

  top(row) {
    return this.y + row * this.size;
  }

  /** Returns a byte for each cell: 1 for a wall on the mask's layers. */
  cells(mask) {
    if (!this.masks.has(mask)) {
      const cells = new Uint8Array(this.columns * this.rows);
      for (const { row, from, to, layers } of this.runs) {
        if (overlaps(layers, mask))
          cells.fill(1, row * this.columns + from, row * this.columns + to);
      }
      this.masks.set(mask, cells);
    }
    return this.masks.get(mask);
  }

  traceEdges() {
    const cells = this.cells("-1");
    const edge = (column1, row1, column2, row2) => {
      this.edges.moveTo(this.left(column1), this.top(row1));
      this.edges.lineTo(this.left(column2), this.top(row2));
    };
    const isOpen = (column, row) =>
      column >= 0 && column < this.columns && cells[row * this.columns + column] === 0;
    for (const { row, from, to } of this.runs) {
      if (isOpen(from - 1, row)) edge(from, row, from, row + 1);
      if (isOpen(to, row)) edge(to, row, to, row + 1);
      for (const side of [0, 1]) {
        for (let start = from, column = from; column <= to; column++) {
          if (column === to || !isOpen(column, row + 2 * side - 1)) {
            if (column > start) edge(start, row + side, column, row + side);
            start = column + 1;
          }
        }
      }
    }
  }

  /** Walks the cells along a ray, and returns how far it gets. */
  reach(cells, eye, dx, dy, range) {
    const x = (eye.x - this.x) / this.size;
    const y = (eye.y - this.y) / this.size;
    const across = Math.abs(x) + Math.abs(y) + this.columns + this.rows;
    const limit = Math.min(range / this.size, across);
    const stepX = Math.abs(1 / dx);
    const stepY = Math.abs(1 / dy);
    let column = Math.floor(x);
    let row = Math.floor(y);
    let nextX = dx === 0 ? Infinity : (dx > 0 ? column + 1 - x : x - column) * stepX;
    let nextY = dy === 0 ? Infinity : (dy > 0 ? row + 1 - y : y - row) * stepY;
    for (let travelled = 0; travelled < limit; ) {
      if (column >= 0 && column < this.columns && cells[row * this.columns + column]) {
        return travelled * this.size;
      }
      if (nextX < nextY) {
        travelled = nextX;
        nextX += stepX;
        column += Math.sign(dx);
      } else {
        travelled = nextY;
        nextY += stepY;
        row += Math.sign(dy);
      }
    }
    return range;
  }
}

/** The walls. It holds them as of one tick, and rebuilds only the parts that differ at another. */
export class Level {
  constructor(recording) {
    const { game } = recording;
    this.game = game;
    this.building = new Building(recording);
    this.isUnknown = !["grid", "outline", "faces"].some((topic) => game.track(topic));
    this.built = new Map();
    this.grids = [];
    this.outlines = [];
  }

  seek(tick) {
    this.grids = this.game.tracks("grid").flatMap((track) => {
      const [layout] = track.at(tick);
      const own = (topic) => this.game.tracks(topic).filter((row) => row.name === track.name);
      const [walls, costs] = [own("cells"), own("costs")];
      const runs = (rows) =>
        rows.flatMap((row) => row.at(tick).map((run) => ({ ...run, row: Number(row.number) })));
      const version = [...walls, ...costs].reduce((sum, row) => sum + row.indexAt(tick), 0);
      const build = () => new Grid(layout, runs(walls), runs(costs));
      return layout ? [this.part(track, version, build)] : [];
    });
    this.version = this.game
      .tracks("outline")
      .map((track) => track.indexAt(tick))
      .join();
    this.outlines = this.game
      .tracks("outline")
      .map((track) => this.part(track, track.indexAt(tick), () => new Outline(track.at(tick))));
  }

  /** Returns the outlines that stand at a height. In a flat level, that is all of them. */
  outlinesAt(height) {
    if (!this.building.exists) return this.outlines;
    const shapes = this.part(this, this.version, () =>
      withSpans(this.outlines.flatMap(({ shapes }) => shapes)),
    );
    const here = shapes.filter(({ low, high }) => low <= height && height <= high);
    return here.length === shapes.length ? this.outlines : [new Outline(here)];
  }

  part(track, version, build) {
    if (this.built.get(track)?.version !== version)
      this.built.set(track, { version, part: build() });
    return this.built.get(track).part;
  }

  box() {
    const grids = this.grids.map((grid) =>
      boxOf({ x: grid.x, y: grid.y, x2: grid.left(grid.columns), y2: grid.top(grid.rows) }),
    );
    return [...grids, ...this.outlines.map((outline) => outline.box)].reduce(
      union,
      this.building.box,
    );
  }

  /** Returns a function from a direction, in radians, to how far the agent can see that way. */
  viewFrom(pose, senses, range) {
    const grids = this.grids.map((grid) => [grid, grid.cells(senses.obstacles)]);
    const eye = pose.z + senses.eyeHeight;
    const outlines = [...this.outlinesAt(eye), ...this.building.sectionAt(eye)];
    const shapes = (senses.obstacles === "0" ? [] : outlines)
      .filter((outline) => isNear(outline.box, pose, range))
      .flatMap((outline) => outline.shapes)
      .filter((shape) => isNear(boxOf(shape), pose, range));
    return (radians) => {
      const dx = Math.cos(radians);
      const dy = Math.sin(radians);
      let reach = range;
      for (const [grid, cells] of grids) reach = grid.reach(cells, pose, dx, dy, reach);
      for (const shape of shapes) reach = Math.min(reach, distanceTo(shape, pose, dx, dy));
      return reach;
    };
  }
}
