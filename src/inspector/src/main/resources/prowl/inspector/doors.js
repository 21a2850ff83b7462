// Doors, other areas and links, as they are at the tick.

import { splitByStorey } from "./floors.js";
import { faded, INK } from "./palette.js";
import { figure } from "./words.js";

/** A grid in which more cells change is being dug or rebuilt, and they are not marked as doors. */
const MOST_GRID_DOORS = 500;

function wallColumns(runs) {
  return new Set(runs.flatMap(({ from, to }) => range(from, to - 1)));
}

/** Returns the cells of the grids' doors: those of a zone's, and then the others that change. */
export function gridDoorsOf(game) {
  const named = namedCellsOf(game);
  const isNamed = ({ track, column }) =>
    named.some((it) => it.track === track && it.column === column);
  return [...named, ...changingCellsOf(game).filter((cell) => !isNamed(cell))];
}

function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function namedCellsOf(game) {
  return game.tracks("doors").flatMap((doors) => {
    const own = (topic) => game.tracks(topic).filter(({ name }) => name === doors.name);
    const [layout] = own("grid")[0].rows(0);
    const rows = new Map(own("cells").map((track) => [Number(track.number), track]));
    return doors.rows(doors.ticks.length - 1).flatMap(({ name, left, right, firstRow, lastRow }) =>
      range(firstRow, lastRow).flatMap((row) =>
        range(left, right).map((column) => ({
          name,
          track: rows.get(row),
          column,
          ...cellAt(layout, column, row),
        })),
      ),
    );
  });
}

/** Returns the cells that are walls for only a part of the recording. */
function changingCellsOf(game) {
  const doors = game.tracks("cells").flatMap((track) => {
    const grid = game.tracks("grid").find(({ name }) => name === track.name);
    // A row with no walls has no frame until it gets one.
    const frames = [...track.ticks].map((_, index) => index);
    if (track.ticks[0] > grid.ticks[0] && track.ticks[0] > track.windowStart) frames.push(-1);
    if (frames.length < 2) return [];
    const counts = new Map();
    for (const column of frames.flatMap((index) => [...wallColumns(track.rows(index))])) {
      counts.set(column, (counts.get(column) ?? 0) + 1);
    }
    const [layout] = grid.rows(0);
    return [...counts]
      .filter(([, count]) => count < frames.length)
      .map(([column]) => ({ track, column, ...cellAt(layout, column, Number(track.number)) }));
  });
  return doors.length > MOST_GRID_DOORS ? [] : doors;
}

function cellAt({ x, y, size }, column, row) {
  return { x: x + (column + 0.5) * size, y: y + (row + 0.5) * size, size };
}

function isWallAt(track, column, tick) {
  return (track?.at(tick) ?? []).some(({ from, to }) => from <= column && column < to);
}

function cellsOfDoor(gridDoors, door) {
  return gridDoors.filter(
    ({ name, track, column }) => door === (name ?? `cell (${column}, ${track.number})`),
  );
}

/** Returns what a walker reported, less a door that the game has opened since it moved. */
export function withoutOpenDoor({ level, gridDoors }, walk, tick) {
  if (walk?.door === undefined) return walk;
  const areas = level.building.areas.flatMap(({ track }) => track.at(tick));
  const cells = cellsOfDoor(gridDoors, walk.door);
  const opened =
    areas.some(({ name, shut }) => name === walk.door && !shut) ||
    (cells.length > 0 && !cells.some(({ track, column }) => isWallAt(track, column, tick)));
  return opened ? { ...walk, door: undefined } : walk;
}

/** Returns the places of the door that a walker's trace names. */
function placesOfDoor({ level, gridDoors }, name, tick) {
  const area = level.building.areas.find(({ track }) => track.at(tick)[0]?.name === name);
  if (area) return area.places;
  const cells = cellsOfDoor(gridDoors, name);
  if (cells.length > 0) return [cells[cells.length >> 1]];
  const [, column, row] = /^cell \((\d+), (\d+)\)$/.exec(name) ?? [];
  return column && level.grids.length === 1 ? [cellAt(level.grids[0], +column, +row)] : [];
}

export function drawDoors({ pen, camera, recording, storeys, tick }) {
  pen.lineWidth = 1.5 / camera.scale;
  for (const { track, column, x, y, size } of recording.gridDoors) {
    const shut = isWallAt(track, column, tick);
    pen.strokeStyle = shut ? INK.seen : INK.good;
    pen.fillStyle = faded(shut ? INK.seen : INK.good, shut ? 0.6 : 0.12);
    pen.beginPath();
    pen.rect(x - 0.46 * size, y - 0.46 * size, 0.92 * size, 0.92 * size);
    pen.fill();
    pen.stroke();
  }
  for (const area of storeys.building.areas) {
    const [state] = area.track.at(tick);
    if (!state) continue;
    const { here, under, over } = splitByStorey(area.relief, storeys);
    const strength = state.shut ? 0.65 : 0.28;
    pen.fillStyle = faded(areaColor(area, state), 0.2 * strength);
    for (const { path } of [...under, ...over]) pen.fill(path);
    pen.fillStyle = faded(areaColor(area, state), strength);
    for (const { path } of here) pen.fill(path);
  }
}

function areaColor({ isDoor }, { shut }) {
  if (shut) return INK.seen;
  return isDoor ? INK.good : INK.area;
}

function areaCaption({ isDoor }, { name, shut, cost }) {
  const state = shut ? "shut" : isDoor && "open";
  return [name, state, cost !== 1 && `cost ${figure(cost)}`].filter(Boolean).join(" · ");
}

/** Names a zone's doors and the areas on this storey, and rings the door that holds up the selected agent. */
export function markDoors({ pen, camera, recording, storeys, captions, shown, tick, walk }) {
  for (const area of shown.labels ? storeys.building.areas : []) {
    const [state] = area.track.at(tick);
    const place = area.places.find((point) => storeys.holds(point));
    if (state && place && state.name !== walk?.door) {
      captions.add(2, areaCaption(area, state), camera.toScreen(place), 10, areaColor(area, state));
    }
  }
  const named = new Map(recording.gridDoors.map((cell) => [cell.name, cell]));
  for (const [name, cell] of shown.labels ? named : []) {
    if (name === undefined || name === walk?.door) continue;
    const shut = isWallAt(cell.track, cell.column, tick);
    captions.add(
      2,
      `${name} · ${shut ? "shut" : "open"}`,
      camera.toScreen(cell),
      (cell.size * camera.scale) / 2 + 4,
      shut ? INK.seen : INK.good,
    );
  }
  const [place] = walk?.door === undefined ? [] : placesOfDoor(recording, walk.door, tick);
  if (!place) return;
  const at = camera.toScreen(place);
  pen.beginPath();
  pen.arc(at.x, at.y, 14, 0, 2 * Math.PI);
  pen.strokeStyle = faded(INK.seen, storeys.opacityAt(place));
  pen.lineWidth = 2;
  pen.stroke();
  const rise = recording.riseOf({ z: storeys.height }, place);
  captions.add(1, `${walk.door} · shut${rise && `, ${rise}`}`, at, 18, INK.seen);
}

function arrowHead(pen, from, to) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  for (const side of [-0.5, 0.5]) {
    pen.moveTo(to.x, to.y);
    pen.lineTo(to.x - 9 * Math.cos(angle + side), to.y - 9 * Math.sin(angle + side));
  }
}

export function drawLinks({ pen, camera, recording, storeys, captions, shown }) {
  for (const { kind, bothWays, points } of storeys.building.links) {
    const [from, to] = points.map((point) => camera.toScreen(point));
    const near = points.findIndex((point) => storeys.holds(point));
    pen.strokeStyle = faded(INK.link, near < 0 ? 0.25 : 1);
    pen.lineWidth = 1.6;
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    arrowHead(pen, from, to);
    if (bothWays) arrowHead(pen, to, from);
    pen.stroke();
    if (near >= 0 && shown.labels) {
      const rise = recording.riseOf(points[near], points[1 - near]);
      const way = near === 0 || bothWays ? "to" : "from";
      captions.add(2, rise ? `${kind} ${way} ${rise}` : kind, near ? to : from, 10, INK.link);
    }
  }
}
