import { boxOf, EMPTY_BOX, Outline, union } from "./outline.js";
import { isFlat, planArea, Relief, sectionOf } from "./relief.js";

/** As a share of a body's height. The floors over and under a body are farther off than this. */
const STOREY_REACH = 0.8;
const STEEPEST_FLOOR = 1.2;
const LEVEL_SLOPE = 0.1;
/** As a multiple of the square of that reach. */
const LEAST_STOREY = 4;
const LAYERS_IN_REACH = 4;
const MOST_LAYERS = 400;
const KEPT_SECTIONS = 96;
const SECTION_BATCH = 32;

function chunksOf(items, size) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, i) => items.slice(i * size, (i + 1) * size));
}

function lastRows(track) {
  return track.rows(track.ticks.length - 1);
}

/** Reads the rows that MeshPlan.java writes. */
function figuresOf(track) {
  const figures = [];
  for (const row of lastRows(track).slice(1)) {
    if (row.figure) figures.push({ ...row, part: track.name, points: [] });
    else figures.at(-1).points.push(row);
  }
  return figures;
}

function middleOf(points) {
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y"), z: mean("z") };
}

/** Returns the heights with the most level floor, highest first. Among hills, all floor counts. */
function storeysOf(floor, reach) {
  const areaOf = (list) => list.reduce((sum, triangle) => sum + Math.abs(planArea(triangle)), 0);
  const level = floor.filter((triangle) => isFlat(triangle, LEVEL_SLOPE));
  const triangles = areaOf(level) > areaOf(floor) / 3 ? level : floor;
  const bins = new Map();
  for (const triangle of triangles) {
    const { z } = middleOf(triangle);
    const key = Math.round((LAYERS_IN_REACH * z) / reach);
    const { area = 0, moment = 0 } = bins.get(key) ?? {};
    const more = Math.abs(planArea(triangle));
    if (more > 0) bins.set(key, { area: area + more, moment: moment + more * z });
  }
  const heights = [];
  for (const { area, moment } of [...bins.values()].sort((a, b) => b.area - a.area)) {
    // A landing or a table top is no storey.
    if (heights.length > 0 && area < LEAST_STOREY * reach ** 2) break;
    if (heights.every((z) => Math.abs(z - moment / area) > reach)) heights.push(moment / area);
  }
  return heights.sort((a, b) => b - a);
}

/** Returns about how tall a body is, in a game whose unit of length may be anything. */
function guessHeight({ agents, end }, box) {
  const senses = agents.map((agent) => agent.senses(end)).filter(Boolean);
  const most = (values) => values.reduce((a, b) => Math.max(a, b), 0);
  const size = Math.max(box.right - box.left, box.bottom - box.top);
  const range = most(senses.flatMap(({ cones }) => cones.map((cone) => cone.range)));
  const eye = most(senses.map(({ eyeHeight }) => eyeHeight));
  return Math.max(0, 1.2 * eye || Math.min(range / 6 || Infinity, size / 10)) || 1;
}

/** The parts of a level that have heights: mesh worlds and navigation meshes. They never change. */
export class Building {
  constructor(recording) {
    const { game } = recording;
    // The mesh for the smallest body reaches wherever those for larger ones do.
    const radiusOf = (track) => lastRows(track)[0].radius;
    const meshes = [...game.tracks("floor")].sort((a, b) => radiusOf(a) - radiusOf(b));
    const widest = meshes.filter((track) => radiusOf(track) === radiusOf(meshes[0]));
    const figures = widest.flatMap(figuresOf);
    const named = (name) => figures.filter(({ figure }) => figure === name);
    const pointsOf = (list) => list.map(({ points }) => points);
    const walkable = pointsOf(named("face"));
    this.triangles = game.tracks("faces").flatMap((track) => chunksOf(lastRows(track), 3));
    this.links = named("link");
    this.sections = new Map();

    const points = [...this.triangles, ...walkable].flat();
    this.exists = points.length > 0;
    this.hasFloor = walkable.length > 0;
    this.box = points.map(boxOf).reduce(union, EMPTY_BOX);
    const [baked] = widest.map((track) => lastRows(track)[0]);
    this.reach = STOREY_REACH * (baked?.height ?? guessHeight(recording, this.box));
    const extreme = points.reduce((most, { z }) => Math.max(most, Math.abs(z - points[0].z)), 0);
    this.thickness = Math.max(this.reach / LAYERS_IN_REACH, extreme / MOST_LAYERS);

    const flat = this.triangles.filter((triangle) => isFlat(triangle, STEEPEST_FLOOR));
    this.slabs = new Relief(flat, this.thickness);
    // With Y up, the map's axes are a mirror image of the game's.
    const up = recording.plane === "XY" ? 1 : -1;
    const floor = this.hasFloor ? walkable : flat.filter((triangle) => up * planArea(triangle) > 0);
    this.floor = new Relief(floor, this.thickness);
    this.rim = new Relief(pointsOf(named("rim")), this.thickness);
    this.storeys = storeysOf(floor.length > 0 ? floor : flat, this.reach);
    const areas = game
      .tracks("area")
      .filter((area) => widest.some(({ name }) => name === area.name));
    this.areas = this.areasOf(areas, named("face"));
    this.largerRims = new Map(
      meshes.slice(widest.length).map((track) => {
        const rim = figuresOf(track).filter(({ figure }) => figure === "rim");
        return [Number(track.name), new Relief(pointsOf(rim), this.thickness)];
      }),
    );
  }

  areasOf(tracks, faces) {
    const byKey = new Map(tracks.map((track) => [`${track.name} ${track.number}`, []]));
    for (const { part, area, points } of faces) byKey.get(`${part} ${area}`)?.push(points);
    return tracks.map((track) => {
      const own = byKey.get(`${track.name} ${track.number}`);
      const bySize = (a, b) => Math.abs(planArea(b)) - Math.abs(planArea(a));
      return {
        track,
        relief: new Relief(own, this.thickness),
        places: own.sort(bySize).map(middleOf),
        isDoor: track.between(-Infinity, Infinity).some((row) => row.shut),
      };
    });
  }

  /** Returns the outlines of the walls at about this height. */
  sectionAt(height) {
    const step = this.thickness / 2;
    const key = Math.floor(height / step);
    if (!this.sections.has(key)) {
      if (this.sections.size === KEPT_SECTIONS) {
        this.sections.delete(this.sections.keys().next().value);
      }
      const lines = sectionOf(this.triangles, (key + 0.5) * step);
      const outlines = chunksOf(lines, SECTION_BATCH).map((batch) => new Outline(batch));
      this.sections.set(key, outlines);
    }
    return this.sections.get(key);
  }
}
