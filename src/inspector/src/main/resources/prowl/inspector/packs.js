// What packs decide: a spot query's candidates, slots, and attack turns.

import { button, el, recordedTag, styled } from "./dom.js";
import { disc, segment } from "./markers.js";
import { faded, INK } from "./palette.js";
import { ago, figure, plural } from "./words.js";

/** The commonest reasons get the colours that are easiest to tell apart. */
const VETO_COLORS = [INK.seen, INK.link, INK.sound, INK.memory, INK.area, INK.target];

/** Most candidates on a small floor fail for this, and it tells the least. */
const OFF_THE_GROUND = "off the ground";

const NOT_INPUTS = ["name", "x", "y", "z", "score"];

const TURNS = {
  holding: "Holds a turn on ",
  waiting: "Waits for a turn on ",
  aside: "Too far, but keeps its place in the queue for ",
};

/** Runs from a dull blue for the worst score to a bright green for the best. */
function scoreColor(share) {
  return `hsl(${Math.round(225 - 125 * share)} 70% ${Math.round(42 + 20 * share)}%)`;
}

/** Returns an agent's standing query, with a colour for each candidate and each veto. */
function queryOf(agent, tick) {
  const [claim] = agent.rows("claim", tick);
  if (!claim) return undefined;
  const rows = agent.rows("spots", tick).filter(({ name }) => name === claim.name);
  const scored = rows.filter(({ veto }) => veto === undefined).sort((a, b) => b.score - a.score);
  const counts = new Map();
  for (const { veto } of rows) {
    if (veto !== undefined) counts.set(veto, (counts.get(veto) ?? 0) + 1);
  }
  const reasons = [...counts.keys()].filter((reason) => reason !== OFF_THE_GROUND);
  reasons.sort((a, b) => counts.get(b) - counts.get(a));
  const [best, worst] = [scored[0]?.score, scored.at(-1)?.score];
  const colorOf = ({ veto, score }) =>
    veto === undefined
      ? scoreColor(best > worst ? (score - worst) / (best - worst) : 1)
      : (VETO_COLORS[reasons.indexOf(veto)] ?? INK.dim);
  return { claim, rows, scored, counts, colorOf };
}

function inputsOf(row) {
  return Object.entries(row)
    .filter(([field]) => !NOT_INPUTS.includes(field))
    .map(([field, value]) => `${field} ${figure(value)}`);
}

function candidateText(row) {
  return row.veto === undefined
    ? [`score ${figure(row.score)}`, ...inputsOf(row)].join(" · ")
    : `ruled out: ${row.veto}`;
}

/** Describes the candidate under a point of the screen, if there is one. */
export function candidateAt(recording, camera, agent, tick, point) {
  const gap = (row) => {
    const at = camera.toScreen(recording.onGround(row));
    return Math.hypot(at.x - point.x, at.y - point.y);
  };
  const rows = (agent && queryOf(agent, tick)?.rows) ?? [];
  const [row] = rows.filter((each) => gap(each) < 8).sort((a, b) => gap(a) - gap(b));
  return row && candidateText(row);
}

function drawCandidates({ pen, camera, recording, storeys }, { rows, colorOf }) {
  for (const row of rows) {
    const place = recording.onGround(row);
    const { x, y } = camera.toScreen(place);
    pen.globalAlpha = storeys.opacityAt(place) * (row.veto === undefined ? 1 : 0.65);
    if (row.veto === undefined) {
      disc(pen, { x, y }, 4.5);
      pen.fillStyle = colorOf(row);
      pen.fill();
    } else {
      segment(pen, { x: x - 3, y: y - 3 }, { x: x + 3, y: y + 3 }, colorOf(row), 1.4);
      segment(pen, { x: x - 3, y: y + 3 }, { x: x + 3, y: y - 3 }, colorOf(row), 1.4);
    }
  }
  pen.globalAlpha = 1;
}

/** Marks a place that an agent has been given, tied to where the agent is. */
function markPlace({ pen, camera, recording, storeys, radius }, from, row, color) {
  const place = recording.onGround(row);
  const at = camera.toScreen(place);
  const ink = faded(color, 0.85 * storeys.opacityAt(place));
  const size = radius + 2;
  segment(pen, from, at, ink, 1, [2, 3]);
  pen.strokeStyle = ink;
  pen.lineWidth = 1.3;
  pen.strokeRect(at.x - size, at.y - size, 2 * size, 2 * size);
  return at;
}

export function drawPacks(scene) {
  const { pen, figures, selected, shown, storeys, captions, tick } = scene;
  if (!shown.packs) return;
  const query = selected && queryOf(selected, tick);
  if (query) drawCandidates(scene, query);
  for (const { agent, at, pose, radius } of figures) {
    const [[claim], [slot], [turn]] = ["claim", "slot", "turn"].map((it) => agent.rows(it, tick));
    if (slot?.x !== undefined) markPlace(scene, at, slot, INK.rim);
    if (claim?.x !== undefined) {
      const spot = markPlace(scene, at, claim, INK.good);
      if (agent === selected) captions.add(1, claim.name, spot, scene.radius + 8, INK.good);
    }
    if (turn?.name === "holding") {
      const ink = faded(INK.cone, storeys.opacityAt(pose));
      const target = figures.find((other) => other.agent.id === turn.target);
      if (target) segment(pen, at, target.at, ink, 3);
      disc(pen, at, radius + 4);
      pen.strokeStyle = ink;
      pen.lineWidth = 2.5;
      pen.stroke();
    }
  }
}

/** Returns the legend's entries for what is on the map. */
export function packKeys(agents, tick) {
  const key = (color, name, topic, test) =>
    agents.some((agent) => agent.rows(topic, tick).some(test)) &&
    el("span.entry", styled(el("i.tile"), { background: color }), name);
  return [
    key(INK.rim, "slot", "slot", ({ x }) => x !== undefined),
    key(INK.good, "spot", "claim", ({ x }) => x !== undefined),
    key(INK.cone, "has a turn", "turn", ({ name }) => name === "holding"),
  ].filter(Boolean);
}

function queryLines({ recording, agent, tick }, { claim, rows, scored, counts, colorOf }) {
  const line = (row, text) =>
    el(
      "p.dim",
      styled(el("b", row.veto === undefined ? "● " : "× "), { color: colorOf(row) }),
      text,
    );
  const chosen = scored.find(({ x, y, z }) => x === claim.x && y === claim.y && z === claim.z);
  const verb = claim.reason === "held" ? "Keeps" : "Takes";
  const answer =
    claim.x === undefined
      ? `No spot left for “${claim.name}”`
      : `${verb} its spot for “${claim.name}” at ${recording.placeOf(recording.onGround(claim))}`;
  const asked = agent.track("spots")?.dated(tick)?.tick;
  return [
    el("p.cause", el("b", answer), recordedTag()),
    rows.length > 0 &&
      el("p.dim", `${plural(rows.length, "candidate")}, as of ${ago(recording, asked, tick)}`),
    chosen && line(chosen, `${scored.length} scored. This one: ${candidateText(chosen)}`),
    ...[...counts]
      .sort((a, b) => b[1] - a[1])
      .map(([veto, count]) => line({ veto }, `${count} ruled out: ${veto}`)),
  ];
}

export function packSection(view) {
  const { recording, agent, tick } = view;
  const [[slot], [turn]] = [agent.rows("slot", tick), agent.rows("turn", tick)];
  const query = queryOf(agent, tick);
  if (!slot && !turn && !query) return undefined;
  const who = (id) =>
    recording.byId.get(id)?.track("pose")
      ? button("who", { agent: id }, recording.nameOf(id, tick))
      : recording.nameOf(id, tick);
  const place = slot?.x === undefined ? "Has no slot yet" : "Has a slot";
  const side = slot?.name === "ring" ? "round" : "behind";
  return el(
    "section.pack",
    el("h3", "Pack"),
    turn && el("p.cause", el("b", TURNS[turn.name], who(turn.target))),
    slot?.anchor === agent.id
      ? el("p.cause", el("b", `Leads a ${slot.name}`))
      : slot && el("p.cause", el("b", `${place} in a ${slot.name} ${side} `, who(slot.anchor))),
    query ? queryLines(view, query) : [],
  );
}
