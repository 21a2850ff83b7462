// What lies on the ground, drawn in the ground's units: floor, cones, walls, sounds and shapes.

import { cutOf } from "./floors.js";
import { isNear, tracePath } from "./outline.js";
import { faded, INK } from "./palette.js";

const SOUND_SECONDS = 1;

/** Farther than the map can show, and near enough for a canvas to draw. */
const FAR_PIXELS = 20000;

export function drawFloor({ pen, camera, recording }) {
  const view = camera.box();
  for (const grid of recording.level.grids) {
    pen.fillStyle = INK.floor;
    pen.fillRect(grid.x, grid.y, grid.columns * grid.size, grid.rows * grid.size);
    for (const [shade, { path }] of grid.terrain) {
      pen.fillStyle = shade;
      pen.fill(path);
    }
    if (grid.size * camera.scale < 12) continue;
    pen.fillStyle = INK.rule;
    for (let column = 0; column < grid.columns; column++) {
      const x = grid.left(column);
      if (x > view.left && x < view.right) {
        pen.fillRect(x, grid.y, 1 / camera.scale, grid.rows * grid.size);
      }
    }
    for (let row = 0; row < grid.rows; row++) {
      const y = grid.top(row);
      if (y > view.top && y < view.bottom) {
        pen.fillRect(grid.x, y, grid.columns * grid.size, 1 / camera.scale);
      }
    }
  }
}

export function drawWalls({ pen, camera, recording, storeys }) {
  const { grids } = recording.level;
  const outlines = recording.level.outlinesAt(cutOf(storeys));
  pen.fillStyle = INK.wall;
  for (const grid of grids) pen.fill(grid.solid);
  // A line of at most one pixel is drawn many times faster than a wider one.
  pen.lineWidth = 0.99 / camera.scale / window.devicePixelRatio;
  pen.strokeStyle = INK.wallEdge;
  for (const grid of grids) pen.stroke(grid.edges);
  if (outlines.length < 64) pen.lineWidth = 2 / camera.scale;
  pen.strokeStyle = outlines.length < 64 ? INK.dim : INK.wallEdge;
  for (const outline of outlines) pen.stroke(outline.edges);
}

/** Returns a cone's outline. Where neighbouring rays disagree, more rays find the wall's corner. */
function conePath(pose, degrees, reachAt, degreesPerRay, tolerance) {
  const path = new Path2D();
  const add = (radians, reach) =>
    path.lineTo(pose.x + reach * Math.cos(radians), pose.y + reach * Math.sin(radians));
  const refine = (from, fromReach, to, toReach, depth) => {
    if (depth > 0 && Math.abs(fromReach - toReach) > tolerance) {
      const middle = (from + to) / 2;
      const reach = reachAt(middle);
      refine(from, fromReach, middle, reach, depth - 1);
      refine(middle, reach, to, toReach, depth - 1);
    } else {
      add(to, toReach);
    }
  };
  const rays = Math.max(1, Math.ceil(degrees / degreesPerRay));
  const step = (degrees / rays) * (Math.PI / 180);
  let radians = (pose.heading - degrees / 2) * (Math.PI / 180);
  let reach = reachAt(radians);
  if (degrees < 360) add(0, 0);
  add(radians, reach);
  for (let i = 0; i < rays; i++, radians += step) {
    const next = reachAt(radians + step);
    refine(radians, reach, radians + step, next, 4);
    reach = next;
  }
  path.closePath();
  return path;
}

function drawCone(scene, { agent, pose, color }, senses, cone, opacity) {
  const { pen, camera, recording, selected } = scene;
  const range = Math.min(cone.range, FAR_PIXELS / camera.scale);
  if (!isNear(camera.box(), pose, range)) return;
  const reachAt = recording.level.viewFrom(pose, senses, range);
  if (agent !== selected) {
    pen.fillStyle = faded(color, opacity);
    pen.fill(conePath(pose, cone.angle, reachAt, 5, 12 / camera.scale));
    return;
  }
  const path = conePath(pose, cone.angle, reachAt, 1, 3 / camera.scale);
  const glow = pen.createRadialGradient(pose.x, pose.y, 0, pose.x, pose.y, range);
  glow.addColorStop(0, faded(INK.cone, 0.42));
  glow.addColorStop(1, faded(INK.cone, 0.1));
  pen.fillStyle = glow;
  pen.fill(path);
  pen.strokeStyle = faded(INK.cone, 0.65);
  pen.lineWidth = 1 / camera.scale;
  pen.stroke(path);
}

/** Outlines how far the agent keeps a target that it already sees. */
function drawLoseSightRange({ pen, camera, recording }, { pose }, senses, cone) {
  const range = Math.min(cone.loseRange, FAR_PIXELS / camera.scale);
  const reachAt = recording.level.viewFrom(pose, senses, range);
  const path = conePath(pose, cone.angle, reachAt, 1, 3 / camera.scale);
  pen.fillStyle = faded(INK.cone, 0.06);
  pen.fill(path);
  pen.strokeStyle = faded(INK.cone, 0.65);
  pen.lineWidth = 1 / camera.scale;
  pen.setLineDash([5 / camera.scale, 4 / camera.scale]);
  pen.stroke(path);
  pen.setLineDash([]);
}

export function drawCones(scene) {
  const { tick, selected, shown, figures, camera, storeys } = scene;
  // Cones add up where they overlap, so a crowd's are fainter.
  const crowd = figures.filter(({ pose }) => isNear(camera.box(), pose, 0)).length;
  const opacity = Math.max(0.025, Math.min(0.1, 0.3 / Math.sqrt(crowd)));
  for (const figure of figures) {
    const senses = figure.agent.senses(tick);
    if (senses && storeys.holds(figure.pose) && (shown.cones || figure.agent === selected)) {
      const eye = { ...figure, pose: { ...figure.pose, y: figure.pose.y + senses.eyeY } };
      for (const cone of senses.cones) {
        if (figure.agent === selected && cone.loseRange > cone.range) {
          drawLoseSightRange(scene, eye, senses, cone);
        }
        drawCone(scene, eye, senses, cone, opacity);
      }
    }
  }
}

/** Returns the sounds that are still fading at the tick, each with its age from 0 to 1. */
export function soundsAt(recording, tick) {
  const life = Math.max(1, recording.ticksIn(SOUND_SECONDS));
  const sounds = recording.game.track("sound")?.between(tick - life + 1, tick) ?? [];
  return sounds.map((sound) => ({
    ...sound,
    ...recording.onGround(sound),
    age: (tick - sound.tick) / life,
  }));
}

export function drawSounds({ pen, camera, sounds, storeys }) {
  pen.lineWidth = 1.2 / camera.scale;
  const strength = Math.min(1, 2 / Math.sqrt(sounds.length));
  for (const sound of sounds) {
    const radius = Math.min(sound.radius, FAR_PIXELS / camera.scale);
    pen.beginPath();
    tracePath(pen, { ...sound, radius });
    tracePath(pen, { ...sound, radius: radius * Math.sqrt(sound.age) * 0.25 });
    pen.strokeStyle = faded(
      INK.sound,
      0.55 * strength * storeys.opacityAt(sound) * (1 - sound.age),
    );
    pen.stroke();
  }
}

export function shapeColor({ rgba }) {
  return `#${rgba.toString(16).padStart(8, "0")}`;
}

export function drawShapes({ pen, camera, drawings, storeys }) {
  for (const { shapes, prominent } of drawings) {
    pen.lineWidth = (prominent ? 1.6 : 0.99) / camera.scale;
    for (const shape of shapes) {
      if (shape.text === undefined) {
        const near = Math.max(
          storeys.opacityAt(shape),
          storeys.opacityAt({ z: shape.z2 ?? shape.z }),
        );
        pen.globalAlpha = (prominent ? 1 : 0.3) * near;
        pen.beginPath();
        tracePath(pen, shape);
        pen.strokeStyle = shapeColor(shape);
        pen.stroke();
      }
    }
  }
  pen.globalAlpha = 1;
}
