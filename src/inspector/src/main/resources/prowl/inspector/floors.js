// The floors of a 3D level. The storey that is shown lies on top, and the others show round it.

import { faded, INK } from "./palette.js";

/** Returns a relief's layers on the storey that is shown, and those under and over it. */
export function splitByStorey(relief, storeys) {
  const { height, building } = storeys;
  const reach = Math.max(building.reach, building.thickness / 2);
  return {
    under: relief.layers.filter(({ z }) => z < height - reach),
    here: relief.layers.filter(({ z }) => Math.abs(z - height) <= reach),
    over: relief.layers.filter(({ z }) => z > height + reach),
  };
}

function fillLayers(pen, layers, colorAt) {
  for (const { z, path } of layers) {
    pen.fillStyle = colorAt(z);
    pen.fill(path);
  }
}

function strokeLayers(pen, layers, color) {
  pen.strokeStyle = color;
  for (const { path } of layers) pen.stroke(path);
}

/** The floors take long to paint, so their picture is kept until the view or the height changes. */
export function drawStoreys({ pen, camera, storeys }) {
  const { building, picture } = storeys;
  if (!building.exists) return;
  const step = building.thickness / 2;
  const height = step * Math.round(storeys.height / step);
  const view = [pen.getTransform(), pen.canvas.width, pen.canvas.height, height].join();
  if (picture.view !== view) {
    picture.view = view;
    Object.assign(picture.canvas, { width: pen.canvas.width, height: pen.canvas.height });
    const own = picture.canvas.getContext("2d");
    own.setTransform(pen.getTransform());
    paintStoreys(own, camera, { building, height });
  }
  pen.save();
  pen.resetTransform();
  if (pen.canvas.width * pen.canvas.height > 0) pen.drawImage(picture.canvas, 0, 0);
  pen.restore();
}

/** Outlines where the selected agent can walk, if it has a mesh for larger bodies. */
export function drawOwnMesh({ pen, camera, storeys, selected, tick }) {
  const rim = storeys.building.largerRims.get(selected?.rows("route", tick)[0]?.mesh);
  if (!rim) return;
  pen.lineWidth = 1.5 / camera.scale;
  strokeLayers(pen, splitByStorey(rim, storeys).here, INK.route);
}

function paintStoreys(pen, camera, storeys) {
  const { building, height } = storeys;
  const [slabs, floor, rim] = [building.slabs, building.floor, building.rim].map((relief) =>
    splitByStorey(relief, storeys),
  );
  // Higher is lighter, which makes stairs and slopes show.
  const walkable = (z) => `hsl(205 30% ${25 + (6 * (z - height)) / building.reach}%)`;
  pen.lineWidth = 0.99 / camera.scale / window.devicePixelRatio;
  fillLayers(pen, floor.over, () => INK.floorOver);
  fillLayers(pen, building.hasFloor ? floor.under : slabs.under, () => INK.floorUnder);
  strokeLayers(pen, rim.under, faded(INK.rim, 0.3));
  // Without a navigation mesh, whatever is flat and under the cut is taken for floor.
  const bare = slabs.here.filter(({ z }) => z < cutOf(storeys));
  fillLayers(pen, bare, building.hasFloor ? () => INK.slab : walkable);
  // Under the walkable floor, the cut through a stair does not pass for a wall.
  drawSection(pen, camera, storeys);
  fillLayers(pen, building.hasFloor ? floor.here : [], walkable);
  strokeLayers(pen, rim.here, faded(INK.rim, 0.55));
  pen.setLineDash([2 / camera.scale, 4 / camera.scale]);
  strokeLayers(pen, rim.over, faded(INK.rimOver, 0.5));
  pen.setLineDash([]);
}

/** Returns the height at which the walls are cut: over steps and kerbs, and under lintels. */
export function cutOf({ height, building }) {
  return height + 0.75 * building.reach;
}

function drawSection(pen, camera, storeys) {
  pen.save();
  pen.lineWidth = 1.6 / camera.scale;
  pen.strokeStyle = INK.section;
  for (const outline of storeys.building.sectionAt(cutOf(storeys))) pen.stroke(outline.edges);
  pen.restore();
}
