// Ids and layer masks have 64 bits, so they stay text, and become BigInts only to be compared.

export const NOBODY = "-9223372036854775808";

export function overlaps(layers, mask) {
  return (BigInt(layers) & BigInt(mask)) !== 0n;
}

/** Everything that was recorded of one id. Each question takes the tick that it is about. */
export class Agent {
  constructor(id, period) {
    this.id = id;
    this.period = period;
    this.topics = new Map();
  }

  add(track) {
    if (!this.topics.has(track.topic)) this.topics.set(track.topic, []);
    this.topics.get(track.topic).push(track);
  }

  /** Call once every track has been added. */
  finish() {
    for (const topic of ["state", "node"]) {
      this.tracks(topic).sort((a, b) => a.number - b.number);
    }
    this.machines = groupByName(this.tracks("state"));
    this.trees = groupByName(this.tracks("node"));
    this.runs = new Map(this.tracks("run").map((run) => [`${run.number} ${run.name}`, run]));
    const life = firstRow(this.track("life"));
    const given = life?.label || firstRow(this.track("name"))?.name;
    this.population = life?.name;
    this.thinks = ["state", "node", "pick", "senses"].some((topic) => this.topics.has(topic));
    this.label = this.id === NOBODY ? "game" : given || `${this.population ?? "agent"} #${this.id}`;
  }

  tracks(topic) {
    return this.topics.get(topic) ?? [];
  }

  track(topic) {
    return this.topics.get(topic)?.[0];
  }

  rows(topic, tick) {
    return this.track(topic)?.at(tick) ?? [];
  }

  isPresent(tick) {
    const track = this.track("life") ?? this.track("pose");
    return !track || track.at(tick).length > 0;
  }

  /** Between two samples the pose is interpolated. With none, it is where the agent drew itself. */
  pose(tick) {
    const track = this.track("pose");
    if (!track) return this.id === NOBODY ? undefined : this.shapes(tick).find(isAtOnePoint);
    const index = track.indexAt(tick);
    const [from] = track.rows(index);
    const end = track.ticks[index + 1];
    const start = Math.max(track.ticks[index], end - this.period);
    if (!from || !(tick > start)) return from;
    const [to] = track.rows(index + 1);
    if (!to) return from;
    const share = (tick - start) / (end - start);
    const turn = ((to.heading - from.heading + 540) % 360) - 180;
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      z: from.z + (to.z - from.z) * share,
      heading: from.heading + turn * share,
    };
  }

  senses(tick) {
    const [settings, ...cones] = this.rows("senses", tick);
    return settings && { ...settings, cones };
  }

  shapes(tick) {
    return this.tracks("drawing").flatMap((track) => track.at(tick));
  }

  health(tick) {
    const track = this.tracks("value").find((value) => value.name === "health");
    return track?.at(tick)[0]?.value;
  }

  /** Returns a machine's active states, outermost first. */
  states(machine, tick) {
    return this.machines
      .get(machine)
      .map((track) => track.dated(tick))
      .filter(Boolean);
  }

  /** Returns a tree's nodes, parents first, each with its depth and its last status. */
  nodes(tree, tick) {
    const nodes = new Map();
    for (const track of this.trees.get(tree)) {
      const [node] = track.at(tick);
      if (node) {
        const run = this.runs.get(`${track.number} ${tree}`)?.dated(tick);
        const depth = (nodes.get(node.parent)?.depth ?? -1) + 1;
        nodes.set(Number(track.number), { ...node, ...run, depth });
      }
    }
    return [...nodes.values()];
  }

  /** Returns one word for what the agent is doing: its innermost state, or its running task. */
  activity(tick) {
    for (const machine of this.machines.keys()) {
      const state = this.states(machine, tick).at(-1);
      if (state) return state.name;
    }
    for (const tree of this.trees.keys()) {
      const node = runningLeaf(this.nodes(tree, tick));
      if (node) return node.name;
    }
    return undefined;
  }
}

export function runningLeaf(nodes) {
  return nodes.findLast((node) => node.status === "running");
}

function isAtOnePoint(shape) {
  return shape.x2 === undefined;
}

function firstRow(track) {
  for (let i = 0; i < (track?.ticks.length ?? 0); i++) {
    if (track.rows(i).length > 0) return track.rows(i)[0];
  }
  return undefined;
}

function groupByName(tracks) {
  const groups = new Map();
  for (const track of tracks) {
    groups.set(track.name, [...(groups.get(track.name) ?? []), track]);
  }
  return groups;
}
