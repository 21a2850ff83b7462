// Walkers on the map: their bodies, the ways ahead of them, and what holds them up.

import { disc, segment } from "./markers.js";
import { faded, INK } from "./palette.js";
import { sliceOf } from "./relief.js";
import { isHeldUp, walkColor } from "./walk.js";

/** Draws a route dashed, and solid where it runs on the storey that is shown. */
function drawRoute({ pen, camera, storeys }, points, color, prominent) {
  const { height, building } = storeys;
  const line = (a, b, ...style) => segment(pen, camera.toScreen(a), camera.toScreen(b), ...style);
  for (let i = 1; i < points.length; i++) {
    const leg = [points[i - 1], points[i]];
    const here = building.exists
      ? sliceOf(leg, height - building.reach, height + building.reach)
      : leg;
    if (prominent && !leg.every((point) => storeys.holds(point))) {
      line(...leg, faded(color, 0.6), 1.4, [5, 4]);
    }
    for (const end of here.slice(1)) {
      line(here[0], end, faded(color, prominent ? 1 : 0.3), prominent ? 2.2 : 1);
    }
  }
}

function markGoal({ pen, camera, recording, storeys, captions }, walk) {
  const goal = recording.onGround(walk);
  const at = camera.toScreen(goal);
  pen.strokeStyle = faded(INK.route, storeys.holds(goal) ? 1 : 0.6);
  pen.lineWidth = 1.6;
  for (const radius of [2, 7]) {
    disc(pen, at, radius);
    pen.stroke();
  }
  const rise = recording.riseOf({ z: storeys.height }, goal);
  captions.avoid(at, 7);
  captions.add(1, rise ? `${walk.point}, ${rise}` : walk.point, at, 12, INK.route);
}

function markOther({ pen, figures, captions }, from, walk) {
  const other = figures.find(({ agent }) => agent.id === walk.by);
  if (!other) return;
  segment(pen, from, other.at, INK.memory, 2);
  disc(pen, other.at, 1.8 * other.radius + 3);
  pen.stroke();
  const words = {
    "in the way": "in the way",
    "giving way": "goes first",
    crowded: "got there first",
  };
  captions.add(1, words[walk.reason], other.at, 1.8 * other.radius + 8, INK.memory);
}

export function drawWalkers(scene) {
  const { pen, camera, figures, storeys, selected, shown, tick } = scene;
  for (const { agent, pose, at, color, radius } of figures) {
    const [body, ...points] = agent.rows("route", tick);
    const walk = agent.walk(tick);
    const prominent = agent === selected;
    if (points.length > 0 && (prominent || shown.shapes)) {
      const ink = walk?.reason === "no path" ? INK.memory : INK.route;
      drawRoute(scene, [pose, ...points], ink, prominent);
    }
    const held = isHeldUp(walk);
    if (body && (held || (body.solid && body.radius * camera.scale > radius + 2))) {
      disc(pen, at, Math.max(radius + 3, body.radius * camera.scale));
      pen.strokeStyle = faded(
        held ? walkColor(walk) : color,
        (held ? 1 : 0.5) * storeys.opacityAt(pose),
      );
      pen.lineWidth = held ? 2 : 1;
      pen.stroke();
    }
    if (prominent && walk?.point && walk.name !== "arrived") markGoal(scene, walk);
    if (prominent && walk?.by) markOther(scene, at, walk);
  }
}
