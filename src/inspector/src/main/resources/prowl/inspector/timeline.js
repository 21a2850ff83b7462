import { runningLeaf } from "./agent.js";
import { byId, surface } from "./dom.js";
import { FONT, faded, healthColor, INK, STAGE_COLORS } from "./palette.js";
import { walkColor, walkText } from "./walk.js";
import { clock, percent } from "./words.js";

const BACKDROP = "#11151c";
const GUTTER = 78;
const MARGIN = 16;
const OVERVIEW = 18;
const RULER = OVERVIEW + 24;
const MARKS_HEIGHT = 21;
const LANE_GAP = 5;
const FIRST_SPAN_SECONDS = 30;
const STEPS_IN_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

/** Every lane has room for its title, and a wide one for the names of its bands. */
const leastHeight = (lane) => (lane.weight < 3 ? 8 : 13);

/** Returns the stretches of time over which nameAt stays the same. */
function bandsOf(recording, tracks, nameAt) {
  const { start, end } = recording;
  const changes = tracks.flatMap((track) => [...track.ticks]).filter((tick) => tick > start);
  const ticks = [...new Set([start, ...changes])].sort((a, b) => a - b);
  const bands = [];
  ticks.forEach((from, index) => {
    const to = ticks[index + 1] ?? end + 1;
    const name = nameAt(from);
    const last = bands.at(-1);
    if (last && last.name === name && last.to === from) last.to = to;
    else if (name !== undefined) bands.push({ from, to, name });
  });
  return bands;
}

/** Returns a lane with the highest awareness of any target, if that ever is a matter of degree. */
function awarenessLanes(recording, agent) {
  const keenest = (tick) =>
    agent.rows("memory", tick).reduce((a, b) => (a?.awareness >= b.awareness ? a : b), undefined);
  const wordsAt = (tick) => {
    const memory = keenest(tick);
    if (!memory) return undefined;
    const target = recording.nameOf(memory.target, tick);
    return `awareness of ${target} ${percent(memory.awareness)}, ${memory.stage.toLowerCase()}`;
  };
  const bands = bandsOf(recording, agent.tracks("memory"), wordsAt).map((band) => {
    const { awareness, stage } = keenest(band.from);
    return { ...band, share: awareness, color: STAGE_COLORS[stage] };
  });
  return bands.some(({ share }) => share < 1) ? [{ title: "awareness", weight: 3, bands }] : [];
}

function lanesOf(recording, agent) {
  const lanes = [];
  const colored = (bands) =>
    bands.map((band) => ({ ...band, color: recording.palette.of(band.name) }));
  for (const [machine, tracks] of agent.machines) {
    const bands = bandsOf(recording, tracks, (tick) => agent.states(machine, tick).at(-1)?.name);
    lanes.push({ title: "state", weight: 3, bands: colored(bands) });
  }
  for (const tree of agent.trees.keys()) {
    const taskAt = (tick) => runningLeaf(agent.nodes(tree, tick))?.name;
    lanes.push({
      title: "task",
      weight: 3,
      bands: colored(bandsOf(recording, agent.tracks("run"), taskAt)),
    });
  }
  if (agent.track("walk")) {
    const wordsAt = (tick) => agent.walk(tick) && walkText(recording, agent.walk(tick), tick);
    const bands = bandsOf(recording, agent.tracks("walk"), wordsAt).map((band) => ({
      ...band,
      color: walkColor(agent.walk(band.from)),
    }));
    lanes.push({ title: "walking", weight: 3, bands });
  }
  if (agent.track("senses")) {
    const knowledgeAt = (tick) => {
      if (agent.rows("sight", tick).length > 0) return "sees";
      return agent.rows("memory", tick).length > 0 ? "remembers" : undefined;
    };
    const tracks = [...agent.tracks("sight"), ...agent.tracks("memory")];
    const bands = bandsOf(recording, tracks, knowledgeAt).map((band) => ({
      ...band,
      color: band.name === "sees" ? INK.seen : faded(INK.memory, 0.4),
    }));
    lanes.push({ title: "target", weight: 1, bands }, ...awarenessLanes(recording, agent));
  }
  const health = agent.tracks("value").filter((track) => track.name === "health");
  if (health.length > 0) {
    const bands = bandsOf(recording, health, (tick) => agent.health(tick)).map((band) => ({
      ...band,
      name: `health ${percent(band.name)}`,
      share: Math.min(1, Math.max(0, band.name)),
      color: faded(healthColor(band.name), 0.55),
    }));
    lanes.push({ title: "health", weight: 1.3, bands });
  }
  return lanes;
}

/**
 * The selected agent's states as bands and its events as marks, under a playhead. A strip above
 * them always shows the whole recording.
 */
export class Timeline {
  constructor(recording, app) {
    this.recording = recording;
    this.canvas = byId("timeline");
    this.whole = Math.max(1, recording.end - recording.start);
    this.span = Math.min(this.whole, recording.ticksIn(FIRST_SPAN_SECONDS));
    this.from = recording.start;
    this.lanes = [];
    this.least = 0;
    this.story = [];
    this.canvas.setAttribute("aria-valuemin", recording.start);
    this.canvas.setAttribute("aria-valuemax", recording.end);
    this.listen(app);
  }

  show(agent, story) {
    this.lanes = agent ? lanesOf(this.recording, agent) : [];
    this.story = story;
    this.least = this.lanes.reduce((sum, lane) => sum + leastHeight(lane) + LANE_GAP, 0);
    // It only grows, so that the map does not jump from one agent to the next.
    const needed = RULER + this.least + MARKS_HEIGHT;
    if (needed > this.canvas.clientHeight) this.canvas.style.height = `${needed}px`;
  }

  center(tick) {
    this.from = tick - this.span / 2;
  }

  listen(app) {
    const { canvas } = this;
    let inOverview = false;
    const scrub = ({ offsetX }) => {
      const share = (offsetX - GUTTER) / this.length;
      if (inOverview) this.center(this.recording.start + share * this.whole);
      app.pauseAt(inOverview ? Math.round(this.from + this.span / 2) : this.tickAt(offsetX));
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      inOverview = event.offsetY < OVERVIEW;
      const mark = this.eventAt(event);
      if (mark) app.pauseAt(mark.tick);
      else scrub(event);
    };
    canvas.onpointermove = (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) scrub(event);
      byId("hover").textContent = this.hintAt(event);
    };
    canvas.onpointerleave = () => {
      byId("hover").textContent = "";
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(event.deltaY * (event.deltaMode ? 0.06 : 0.002)), app.tick);
      app.redraw();
    };
  }

  /** Zooms about the playhead, which is always kept in view. */
  zoom(factor, tick) {
    const span = Math.min(this.whole, Math.max(30, this.span * factor));
    this.from = tick - ((tick - this.from) * span) / this.span;
    this.span = span;
  }

  tickAt(x) {
    return Math.round(this.from + ((x - GUTTER) / this.length) * this.span);
  }

  xOf(tick) {
    return GUTTER + ((tick - this.from) / this.span) * this.length;
  }

  eventAt({ offsetX, offsetY }) {
    if (offsetY < this.marksTop) return undefined;
    const off = (event) => Math.abs(this.xOf(event.tick) - offsetX) + (event.minor ? 2 : 0);
    return this.story.filter((event) => off(event) < 5).sort((a, b) => off(a) - off(b))[0];
  }

  hintAt(pointer) {
    const event = this.eventAt(pointer);
    const tick = event?.tick ?? this.tickAt(pointer.offsetX);
    const lane = this.lanes.findLast(({ top }) => top <= pointer.offsetY);
    const band = lane?.bands.find(({ from, to }) => from <= tick && tick < to);
    const text = pointer.offsetY < this.marksTop ? band?.name : event?.text;
    return text === undefined ? "" : `${clock(this.recording.seconds(tick), 2)}  ${text}`;
  }

  draw({ tick }) {
    const { pen, width, height } = surface(this.canvas);
    const { start } = this.recording;
    this.length = width - GUTTER - MARGIN;
    if (tick < this.from - this.span / 8 || tick > this.from + 1.125 * this.span) this.center(tick);
    this.from = Math.min(tick, Math.max(tick - this.span, this.from));
    this.from = Math.min(start + this.whole - this.span, Math.max(start, this.from));
    this.marksTop = height - MARKS_HEIGHT;
    pen.fillStyle = BACKDROP;
    pen.fillRect(0, 0, width, height);
    pen.font = `11px ${FONT}`;
    pen.textBaseline = "middle";
    this.drawOverview(pen, tick);
    this.drawRuler(pen);
    const weights = this.lanes.reduce((sum, lane) => sum + lane.weight, 0);
    const spare = Math.max(0, this.marksTop - RULER - this.least);
    let top = RULER;
    for (const lane of this.lanes) {
      const laneHeight = leastHeight(lane) + Math.floor(Math.min(5, spare / weights) * lane.weight);
      this.drawLane(pen, Object.assign(lane, { top }), laneHeight);
      top += laneHeight + LANE_GAP;
    }
    this.drawMarks(pen);
    const x = Math.round(this.xOf(tick));
    pen.fillStyle = INK.target;
    pen.fillRect(x - 1, OVERVIEW + 12, 2, height - OVERVIEW - 16);
    pen.beginPath();
    pen.roundRect(x - 5, OVERVIEW + 12, 10, 10, 3);
    pen.fill();
    this.canvas.setAttribute("aria-valuenow", tick);
  }

  drawOverview(pen, tick) {
    const xOf = (at) =>
      GUTTER + Math.min(1, (at - this.recording.start) / this.whole) * this.length;
    this.drawTitle(pen, "whole run", 7);
    pen.fillStyle = INK.rule;
    pen.fillRect(GUTTER, 4, this.length, 6);
    for (const { from, to, color } of this.lanes[0]?.bands ?? []) {
      pen.fillStyle = faded(color.slice(0, 7), 0.55);
      pen.fillRect(xOf(from), 4, xOf(to) - xOf(from), 6);
    }
    pen.strokeStyle = INK.dim;
    pen.beginPath();
    pen.roundRect(xOf(this.from), 1.5, xOf(this.from + this.span) - xOf(this.from), 11, 3);
    pen.stroke();
    pen.fillStyle = INK.target;
    pen.fillRect(xOf(tick) - 1, 2, 2, 10);
  }

  drawRuler(pen) {
    const { dt } = this.recording;
    const first = this.recording.seconds(this.from);
    const least = (70 / this.length) * this.span * dt;
    const step = STEPS_IN_SECONDS.find((seconds) => seconds >= least) ?? least;
    pen.textAlign = "center";
    for (let i = Math.ceil(first / step - 1e-6); i * step <= first + this.span * dt + 1e-6; i++) {
      const x = Math.round(this.xOf(this.from + (i * step - first) / dt));
      pen.fillStyle = INK.dim;
      pen.fillText(clock(i * step, step < 1 ? 1 : 0), x, OVERVIEW + 9);
      pen.fillStyle = INK.wall;
      pen.fillRect(x, OVERVIEW + 17, 1, 4);
    }
  }

  drawTitle(pen, title, y) {
    pen.textAlign = "right";
    pen.fillStyle = INK.dim;
    pen.fillText(title, GUTTER - 12, y);
    pen.textAlign = "left";
  }

  drawLane(pen, { title, top, bands }, height) {
    this.drawTitle(pen, title, top + height / 2);
    pen.fillStyle = INK.rule;
    pen.fillRect(GUTTER, top, this.length, height);
    for (const { from, to, name, color, share } of bands) {
      const left = Math.round(Math.max(GUTTER, this.xOf(from)));
      const width = Math.round(Math.min(GUTTER + this.length, this.xOf(to))) - left;
      if (width < 0) continue;
      pen.fillStyle = color;
      const filled = height * (share ?? 1);
      pen.fillRect(left, top + height - filled, Math.max(1, width), filled);
      if (
        share === undefined &&
        height > 12 &&
        width > 20 &&
        pen.measureText(name).width < width - 8
      ) {
        pen.fillStyle = INK.void;
        pen.fillText(name, left + 5, top + height / 2 + 0.5);
      }
    }
  }

  drawMarks(pen) {
    const middle = this.marksTop + 7;
    this.drawTitle(pen, "events", middle);
    for (const { tick, color, minor } of this.story) {
      if (tick >= this.from && tick <= this.from + this.span) {
        const half = minor ? 2 : 6;
        pen.fillStyle = color;
        pen.fillRect(Math.round(this.xOf(tick)) - 1, middle - half, 2, 2 * half);
      }
    }
  }
}
