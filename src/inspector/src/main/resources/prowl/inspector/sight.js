import { overlaps } from "./agent.js";
import { apart, figure } from "./words.js";

const MOST_TARGETS = 6;

/** For so long after a look, it speaks for the target even if that has since left the range. */
const FRESH_SAMPLES = 2;

/** A look that is older than this says nothing about now. */
const STALE_SECONDS = 5;

function tested(look) {
  const [distance, range] = apart(look.distance, look.range, 1);
  const [angle, halfAngle] = apart(look.angle, look.halfAngle, 0);
  const inRange = `${distance} away, range ${range}`;
  const inCone =
    look.halfAngle >= 180 ? "sees all round" : `${angle}° off a ${halfAngle}° half-cone`;
  const words = {
    seen: ["in sight", `${inRange} · ${inCone}`],
    wall: ["behind a wall", `${inRange} · ${inCone}`],
    angle: [inCone, inRange],
    range: ["out of range", inRange],
  };
  const [reason, detail] = words[look.name] ?? [look.name, inRange];
  return { outcome: look.name, reason, detail, testedAt: look.tick };
}

function derived(outcome, reason, detail) {
  return { outcome, reason, detail, derived: true };
}

function whyUnseen(recording, agent, target, look, tick) {
  const senses = agent.senses(tick);
  const from = agent.pose(tick);
  const to = target?.pose(tick);
  const [presence] = target?.rows("presence", tick) ?? [];
  if (!senses?.cones.length) return derived("blind", "not in sight", "This agent has no cone.");
  if (!from || !presence) return derived("gone", "not on the map", "It is gone, or not recorded.");
  if (presence.hidden) return derived("hidden", "hidden", "A hidden target is never tested.");
  if (!overlaps(presence.layers, senses.targets)) {
    return derived("ignored", "not a target", "It is on none of the target layers.");
  }
  const age = look && look.name !== "seen" ? tick - look.tick : Infinity;
  if (age <= FRESH_SAMPLES * recording.period) return tested(look);
  const distance = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z - senses.eyeHeight);
  const range = Math.max(...senses.cones.map((cone) => cone.range));
  const [far, limit] = apart(distance, range, 1);
  if (distance > range) {
    return derived("range", "out of range", `${far} away, range ${limit}. It was not tested.`);
  }
  if (age <= recording.ticksIn(STALE_SECONDS)) return tested(look);
  const causes = "No look was due yet, its team is ignored, or nearer targets filled the list.";
  return derived("untested", "not tested", `${figure(distance, 1)} away. ${causes}`);
}

/** Returns the nearest agents that this one would notice if they came close enough. */
function nearestTargets(recording, agent, tick) {
  const senses = agent.senses(tick);
  const from = agent.pose(tick);
  if (!senses || !from) return [];
  const targets = [];
  for (const other of recording.agents) {
    const [presence] = other.rows("presence", tick);
    if (other !== agent && presence && overlaps(presence.layers, senses.targets)) {
      const { x, y } = other.pose(tick);
      targets.push({ id: other.id, distance: Math.hypot(x - from.x, y - from.y) });
    }
  }
  return targets.sort((a, b) => a.distance - b.distance).map((target) => target.id);
}

/**
 * Returns what an agent makes of each target that matters, and why: from the test that it really
 * ran where there was one, and otherwise marked as derived from the sampled poses.
 */
export function sightings(recording, agent, tick) {
  const memories = agent.rows("memory", tick);
  const visible = agent.rows("sight", tick).map((row) => row.target);
  const ids = new Set([...memories.map((memory) => memory.target), ...visible]);
  for (const id of nearestTargets(recording, agent, tick)) {
    if (ids.size < MOST_TARGETS) ids.add(id);
  }
  return [...ids].map((id) => {
    const target = recording.byId.get(id);
    const look = agent
      .tracks("look")
      .find((track) => track.number === id)
      ?.dated(tick);
    let verdict = { outcome: "seen", reason: "in sight", detail: "" };
    if (!visible.includes(id)) verdict = whyUnseen(recording, agent, target, look, tick);
    else if (look?.name === "seen") verdict = tested(look);
    return { id, target, memory: memories.find((memory) => memory.target === id), ...verdict };
  });
}
