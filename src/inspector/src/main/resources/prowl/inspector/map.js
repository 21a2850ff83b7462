import { Camera } from "./camera.js";
import { Captions } from "./captions.js";
import { byId, el, patch, styled, surface, swatch } from "./dom.js";
import { drawDoors, drawLinks, markDoors } from "./doors.js";
import { drawOwnMesh, drawStoreys } from "./floors.js";
import { drawCones, drawFloor, drawShapes, drawSounds, drawWalls, soundsAt } from "./ground.js";
import { addGroundCaptions, drawFigures, drawKnowledge, drawSightLines } from "./markers.js";
import { boxOf, union } from "./outline.js";
import { candidateAt, drawPacks, packKeys } from "./packs.js";
import { INK } from "./palette.js";
import { drawWalkers } from "./routes.js";
import { Storeys } from "./storeys.js";
import { figure } from "./words.js";

/** Figures are in proportion to their bodies, up to so many times the smallest. */
const LARGEST_FIGURE = 3;

/** What is drawn in the ground's units, from the bottom up. */
const ON_THE_GROUND = [
  drawFloor,
  drawStoreys,
  drawOwnMesh,
  drawCones,
  drawWalls,
  drawDoors,
  drawSounds,
  drawShapes,
];

/** What is drawn over that, in pixels. */
const ON_TOP = [
  drawLinks,
  markDoors,
  drawPacks,
  drawWalkers,
  drawSightLines,
  drawKnowledge,
  drawFigures,
];

const LAYERS = {
  cones: "Cones",
  sight: "Sight lines",
  sounds: "Sounds",
  shapes: "Paths and drawing",
  packs: "Packs",
  labels: "Labels",
};

/** The level from above. */
export class MapView {
  constructor(recording, app) {
    this.recording = recording;
    this.app = app;
    this.canvas = byId("map");
    this.figures = [];
    this.following = true;
    this.shown = Object.fromEntries(Object.keys(LAYERS).map((layer) => [layer, true]));
    recording.level.seek(recording.end);
    this.camera = new Camera(this.canvas, recording.yUp === 1);
    this.storeys = new Storeys(recording, app);
    this.measureWorld();
    this.listenToPointer();
    this.listenToButtons();
  }

  /** Finds the box that the action stays in, and a length that is about one agent wide. */
  measureWorld() {
    const { level, agents, game, start, end } = this.recording;
    let box = level.box();
    let range = Infinity;
    this.leastRadius = Infinity;
    for (let i = 0; i <= 16; i++) {
      // Before the first tick, agents may still stand at the origin, far from the level.
      const tick = Math.min(end, start + Math.max(1, Math.round(((end - start) * i) / 16)));
      for (const agent of agents) {
        const pose = agent.pose(tick);
        if (pose) box = union(box, boxOf(pose));
        const ranges = agent.senses(tick)?.cones.map((cone) => cone.range) ?? [];
        const [body] = agent.rows("route", tick);
        if (body) this.leastRadius = Math.min(this.leastRadius, body.radius);
        if (ranges.length > 0) range = Math.min(range, Math.max(...ranges));
      }
      box = game.shapes(tick).map(boxOf).reduce(union, box);
    }
    if (box.left > box.right) box = boxOf({ x: 0, y: 0 });
    const size = Math.max(box.right - box.left, box.bottom - box.top);
    this.unit =
      level.grids[0]?.size ?? (Math.min(3 * this.leastRadius, range / 12, size / 20) || 1);
    const margin = level.grids.length > 0 ? 0 : 4 * this.unit;
    this.world = {
      left: box.left - margin,
      top: box.top - margin,
      right: box.right + margin,
      bottom: box.bottom + margin,
    };
  }

  /** Shows the whole level, unless that would make the agent too small to read. */
  frame(agent, tick) {
    this.camera.fit(this.world);
    const pose = agent?.pose(tick);
    if (!pose) return;
    const ranges = agent.senses(tick)?.cones.map((cone) => cone.loseRange) ?? [];
    const reach = Math.max((agent.track("walk") ? 16 : 8) * this.unit, ...ranges);
    const scale = Math.min(this.camera.width, this.camera.height) / (2.3 * reach);
    if (scale > 1.3 * this.camera.scale) {
      Object.assign(this.camera, { x: pose.x, y: pose.y, scale });
    }
  }

  fit() {
    this.camera.fit(this.world);
    this.app.redraw();
  }

  zoom(factor, at) {
    this.camera.zoom(factor, at);
    this.app.redraw();
  }

  setFollowing(following) {
    this.following = following;
    this.app.redraw();
  }

  listenToButtons() {
    byId("zoom-in").onclick = () => this.zoom(1.4);
    byId("zoom-out").onclick = () => this.zoom(1 / 1.4);
    byId("fit").onclick = () => this.fit();
    byId("follow").onclick = () => this.setFollowing(!this.following);
    byId("flip").onclick = () => {
      this.camera.down *= -1;
      this.app.redraw();
    };
    for (const [layer, name] of Object.entries(LAYERS)) {
      const box = Object.assign(el("input"), { type: "checkbox", checked: true });
      box.onchange = () => {
        this.shown[layer] = box.checked;
        this.app.redraw();
      };
      byId("layers").append(el("label", box, name));
    }
  }

  listenToPointer() {
    const { canvas } = this;
    const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });
    let held;
    let dragging = false;
    canvas.onpointerdown = (event) => {
      held = pointOf(event);
      dragging = false;
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      const at = pointOf(event);
      const under = this.agentAt(at);
      const { selected, tick } = this.app;
      canvas.title =
        under?.label(tick) ?? candidateAt(this.recording, this.camera, selected, tick, at) ?? "";
      canvas.classList.toggle("over", Boolean(under));
      if (held && (dragging || Math.hypot(at.x - held.x, at.y - held.y) > 3)) {
        this.camera.pan(at.x - held.x, at.y - held.y);
        held = at;
        dragging = true;
        this.setFollowing(false);
      }
    };
    canvas.onpointerup = (event) => {
      const agent = held && !dragging && this.agentAt(pointOf(event));
      if (agent) this.app.select(agent);
    };
    canvas.onlostpointercapture = () => {
      held = undefined;
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.following = false;
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0015)), pointOf(event));
    };
  }

  agentAt({ x, y }) {
    let nearest;
    let least = 12;
    for (const { agent, at, pose, radius } of this.figures) {
      // Of two that stand over each other, the one on this storey is meant.
      const distance = Math.hypot(at.x - x, at.y - y) - radius + (this.storeys.holds(pose) ? 0 : 8);
      if (distance <= least) [nearest, least] = [agent, distance];
    }
    return nearest;
  }

  /** Returns the agents on the map, with the selected one last, so that it is drawn on top. */
  figuresAt({ tick, selected, activities }, usualRadius) {
    const figures = [];
    for (const [agent, activity] of activities) {
      const pose = agent.pose(tick);
      if (pose) {
        const color = agent.thinks ? this.recording.palette.of(activity) : INK.target;
        const size = agent.rows("route", tick)[0]?.radius / this.leastRadius || 1;
        const radius = usualRadius * Math.min(LARGEST_FIGURE, Math.max(1, size));
        figures.push({ agent, pose, activity, color, radius, at: this.camera.toScreen(pose) });
      }
    }
    const rank = ({ agent, pose }) =>
      agent === selected ? 4 : Number(!agent.thinks) + 2 * this.storeys.holds(pose);
    return figures.sort((a, b) => rank(a) - rank(b));
  }

  draw(moment) {
    const { recording, camera, shown } = this;
    const { tick, selected } = moment;
    const { pen, width, height } = surface(this.canvas);
    camera.measure();
    const focus = this.following && selected?.pose(tick);
    if (focus) camera.keep(focus, this.world);
    byId("follow").setAttribute("aria-pressed", this.following);
    recording.level.seek(tick);
    this.storeys.seek(moment);
    const radius = Math.min(11, Math.max(3.5, 0.36 * this.unit * camera.scale));
    this.figures = this.figuresAt(moment, radius);
    const drawers = shown.shapes ? new Set([recording.game, ...moment.activities.keys()]) : [];
    const scene = {
      ...moment,
      pen,
      camera,
      recording,
      shown,
      storeys: this.storeys,
      figures: this.figures,
      radius,
      captions: new Captions(pen, camera),
      sounds: shown.sounds ? soundsAt(recording, tick) : [],
      drawings: [...drawers].map((agent) => ({
        shapes: agent.shapes(tick),
        prominent: agent === selected || agent === recording.game,
      })),
    };
    pen.fillStyle =
      recording.level.grids.length > 0 || recording.level.building.exists ? INK.void : INK.floor;
    pen.fillRect(0, 0, width, height);
    pen.lineJoin = "round";
    pen.save();
    camera.apply(pen);
    for (const draw of ON_THE_GROUND) draw(scene);
    pen.restore();
    for (const draw of ON_TOP) draw(scene);
    addGroundCaptions(scene);
    scene.captions.draw();
    this.storeys.draw(this.figures);
    this.drawLegend(moment);
  }

  drawLegend({ activities, selected, tick }) {
    const counts = new Map();
    for (const activity of activities.values()) {
      if (activity !== undefined) counts.set(activity, (counts.get(activity) ?? 0) + 1);
    }
    const entries = [...counts.keys()].sort().map((name) => {
      const count = el("span.dim", String(counts.get(name)));
      return el("span.entry", swatch(this.recording.palette.of(name)), name, count);
    });
    if (selected?.senses(tick)?.cones.some((cone) => cone.loseRange > cone.range)) {
      entries.push(el("span.entry", el("i.dashes"), "lose-sight range"));
    }
    const key = (color, name) =>
      el("span.entry", styled(el("i.tile"), { background: color }), name);
    if (this.recording.gridDoors.length > 0)
      entries.push(key(INK.seen, "shut"), key(INK.good, "open"));
    const terrain = this.recording.level.grids.flatMap((grid) => [...grid.terrain]);
    for (const [shade, { least, most }] of terrain.sort(([, a], [, b]) => a.least - b.least)) {
      entries.push(key(shade, `cost ${figure(least)}${most > least ? `–${figure(most)}` : ""}`));
    }
    if (this.storeys.building.storeys.length > 1) {
      entries.push(key(INK.floorOver, "above"), key(INK.floorUnder, "below"));
    }
    if (this.shown.packs) entries.push(...packKeys([...activities.keys()], tick));
    patch(byId("legend"), entries);
  }
}
