// What stands on the ground, drawn in pixels so that it stays legible at any zoom.

import { shapeColor } from "./ground.js";
import { faded, healthColor, INK } from "./palette.js";
import { ago } from "./words.js";

/** The reasons that are written on the line to a target. The map shows the others by itself. */
const CAPTIONED = ["angle", "hidden", "layers", "team", "capped"];

export function disc(pen, { x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function segment(pen, from, to, color, width, dashes = []) {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

export function drawSightLines(scene) {
  const { pen, camera, recording, figures, tick, selected, shown, storeys } = scene;
  for (const { agent, at, pose: from } of shown.sight ? figures : []) {
    for (const { target } of agent === selected ? [] : agent.rows("sight", tick)) {
      const pose = recording.byId.get(target)?.pose(tick);
      if (pose)
        segment(pen, at, camera.toScreen(pose), faded(INK.seen, 0.4 * storeys.opacityAt(from)), 1);
    }
  }
}

function drawLastKnown(scene, from, memory, named) {
  const { pen, camera, recording, radius, captions, tick, storeys } = scene;
  const rise = storeys.holds(memory) ? "" : `${recording.riseOf({ z: storeys.height }, memory)}, `;
  const at = camera.toScreen(memory);
  segment(pen, from, at, faded(INK.memory, 0.55), 1.2, [2, 4]);
  disc(pen, at, radius + 1);
  pen.fillStyle = faded(INK.memory, 0.2);
  pen.fill();
  pen.strokeStyle = INK.memory;
  pen.lineWidth = 1.5;
  pen.setLineDash([3, 3]);
  pen.stroke();
  pen.setLineDash([]);
  captions.avoid(at, radius + 1);
  const text = `last known, ${rise}${ago(recording, memory.sensedAt, tick)}`;
  if (named) captions.add(1, text, at, radius + 6, INK.memory);
}

/** Draws a line to a target that is not seen, and a cross where a wall stops it. */
function drawMiss({ pen, camera, recording, tick, captions }, figure, sighting, pose) {
  const to = camera.toScreen(pose);
  const along = (share) => ({
    x: figure.at.x + (to.x - figure.at.x) * share,
    y: figure.at.y + (to.y - figure.at.y) * share,
  });
  segment(
    pen,
    figure.at,
    to,
    faded(INK.text, sighting.outcome === "range" ? 0.25 : 0.6),
    1.3,
    [6, 5],
  );
  // The map has moved on from what the reason is about.
  if (sighting.since) return;
  if (CAPTIONED.includes(sighting.outcome)) {
    captions.add(1, sighting.reason, along(0.5), 10, INK.text);
  }
  if (sighting.outcome !== "wall") return;
  // What stops a look at another height is not on the map.
  if (sighting.rise) {
    captions.add(1, sighting.reason, along(0.5), 10, INK.text);
    return;
  }
  const senses = figure.agent.senses(tick);
  // In a side view, the line between two agents' feet is not the one that was blocked.
  if (senses?.eyeY !== 0) return;
  const dx = pose.x - figure.pose.x;
  const dy = pose.y - figure.pose.y;
  const distance = Math.hypot(dx, dy);
  const reachAt = recording.level.viewFrom(figure.pose, senses, distance);
  const share = reachAt(Math.atan2(dy, dx)) / distance;
  if (share < 1) {
    const { x, y } = along(share);
    segment(pen, { x: x - 4, y: y - 4 }, { x: x + 4, y: y + 4 }, INK.seen, 2.2);
    segment(pen, { x: x - 4, y: y + 4 }, { x: x + 4, y: y - 4 }, INK.seen, 2.2);
    captions.avoid({ x, y }, 5);
  }
  // Past the wall if there is room, so as not to cover it.
  const room = (1 - share) * distance * camera.scale > 120;
  const place = room ? (1 + share) / 2 : share;
  captions.add(1, sighting.reason, along(share < 1 ? place : 0.5), 10, INK.text);
}

/** Draws what the selected agent sees, misses and remembers. */
export function drawKnowledge(scene) {
  const { pen, camera, figures, selected, sightings, tick } = scene;
  const figure = figures.find(({ agent }) => agent === selected);
  const firstMiss = sightings.find(({ outcome }) => outcome !== "seen");
  for (const [index, sighting] of (figure ? sightings : []).entries()) {
    const pose = sighting.target?.pose(tick);
    if (pose && sighting.outcome === "seen") {
      segment(pen, figure.at, camera.toScreen(pose), INK.seen, 2);
    } else if (pose && sighting === firstMiss) {
      drawMiss(scene, figure, sighting, pose);
    }
    if (sighting.memory?.sensedAt !== undefined) {
      drawLastKnown(scene, figure.at, sighting.memory, index === 0);
    }
  }
}

function drawBody({ pen, camera }, { agent, pose, at, color, radius }) {
  if (!agent.thinks) {
    const size = radius * 1.3;
    pen.beginPath();
    pen.moveTo(at.x, at.y - size);
    pen.lineTo(at.x + size, at.y);
    pen.lineTo(at.x, at.y + size);
    pen.lineTo(at.x - size, at.y);
  } else if (pose.heading === undefined) {
    disc(pen, at, radius);
  } else {
    const heading = pose.heading * (Math.PI / 180) * camera.down;
    pen.beginPath();
    pen.arc(at.x, at.y, radius, heading + 0.95, heading - 0.95);
    pen.lineTo(at.x + 1.72 * radius * Math.cos(heading), at.y + 1.72 * radius * Math.sin(heading));
  }
  pen.closePath();
  pen.strokeStyle = INK.void;
  pen.lineWidth = 2.5;
  pen.stroke();
  pen.fillStyle = color;
  pen.fill();
}

function drawHealth(pen, { at, radius }, health) {
  const width = Math.max(12, 2.6 * radius);
  const x = Math.round(at.x - width / 2);
  const y = Math.round(at.y - 1.6 * radius - 5);
  pen.fillStyle = INK.void;
  pen.fillRect(x - 1, y - 1, width + 2, 5);
  pen.fillStyle = healthColor(health);
  pen.fillRect(x, y, width * Math.min(1, Math.max(0, health)), 3);
}

export function drawFigures(scene) {
  const { pen, camera, figures, selected, captions, shown, sightings, tick } = scene;
  const { storeys, recording } = scene;
  const hasRoom = scene.radius > 5;
  for (const figure of figures) {
    const { agent, at, activity, color, radius } = figure;
    if (at.x < -20 || at.y < -20 || at.x > camera.width + 20 || at.y > camera.height + 20) continue;
    const opacity = storeys.opacityAt(figure.pose);
    pen.globalAlpha = agent.rows("presence", tick)[0]?.hidden ? 0.4 * opacity : opacity;
    drawBody(scene, figure);
    pen.globalAlpha = opacity;
    const health = agent.health(tick);
    if (health !== undefined && (health < 1 || hasRoom)) drawHealth(pen, figure, health);
    pen.globalAlpha = 1;
    captions.avoid(at, agent === selected ? 1.8 * radius + 7 : 1.3 * radius);
    if (health !== undefined) captions.avoid({ x: at.x, y: at.y - 0.3 * radius - 6 }, 1.3 * radius);
    const rise = opacity < 1 && recording.riseOf({ z: storeys.height }, figure.pose);
    const label = rise ? `${agent.label(tick)}, ${rise}` : agent.label(tick);
    if (agent === selected) {
      disc(pen, at, 1.8 * radius + 6);
      pen.strokeStyle = INK.text;
      pen.lineWidth = 1.5;
      pen.stroke();
      const text = activity ? `${label} · ${activity}` : label;
      // Behind the agent, the caption hides none of what it is looking at.
      const facesDown = Math.sin(figure.pose.heading * (Math.PI / 180)) * camera.down > 0;
      captions.add(0, text, at, 1.8 * radius + 10, color, facesDown);
    } else if (shown.labels && agent === sightings[0]?.target) {
      captions.add(1, label, at, 1.6 * radius + 8, color, true);
    } else if (shown.labels && rise && hasRoom) {
      captions.add(4, rise, at, 1.4 * radius + 2, faded(color, 0.7));
    } else if (shown.labels && (activity || !agent.thinks) && hasRoom) {
      captions.add(3, activity ?? label, at, 1.4 * radius + 2, color);
    }
  }
}

export function addGroundCaptions({ camera, captions, sounds, drawings, shown, radius, storeys }) {
  for (const { shapes, prominent } of drawings) {
    for (const shape of shapes) {
      if (shape.text !== undefined && storeys.holds(shape)) {
        const at = camera.toScreen(shape);
        captions.add(prominent ? 2 : 4, shape.text, at, 1.4 * radius + 2, shapeColor(shape));
      }
    }
  }
  for (const sound of shown.labels
    ? sounds.filter((sound) => storeys.holds(sound)).slice(-8)
    : []) {
    const rim = camera.toScreen({ x: sound.x, y: sound.y - sound.radius * camera.down });
    captions.add(2, sound.name, rim, 3, faded(INK.sound, 1.3 - sound.age));
  }
}
