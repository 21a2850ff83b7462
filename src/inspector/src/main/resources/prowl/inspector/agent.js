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

  /** Call once every track has been added. A name that agents share is shown with the id. */
  finish(sharedNames) {
    for (const topic of ["state", "node"]) {
      this.tracks(topic).sort((a, b) => a.number - b.number);
    }
    this.machines = groupByName(this.tracks("state"));
    this.trees = groupByName(this.tracks("node"));
    this.runs = new Map(this.tracks("run").map((run) => [`${run.number} ${run.name}`, run]));
    for (const [tree, nodes] of this.trees) {
      // A monster file with no tree leaves a lone condition in its place, which never runs.
      const idle = nodes.length === 1 && !this.runs.has(`${nodes[0].number} ${tree}`);
      if (idle && nodes[0].rows(0)[0]?.type === "condition") this.trees.delete(tree);
    }
    const has = (topic) => this.topics.has(topic);
    // One that walks, is sensed and has no mind is the player.
    this.thinks =
      ["state", "node", "pick", "senses"].some(has) || (has("walk") && !has("presence"));
    this.sharedNames = sharedNames;
  }

  /** Returns the population, kind and given name. An id may be reused, so they depend on the tick. */
  life(tick) {
    return nearestRow(this.track("life"), tick);
  }

  /** Returns the tick on which the agent that has this id at a tick came into the game. */
  bornAt(tick) {
    const track = this.track("life");
    let index = track?.indexAt(tick) ?? -1;
    if (index > 0 && track.rows(index).length === 0) index--;
    return track?.ticks[index] ?? -Infinity;
  }

  givenName(tick) {
    return this.life(tick)?.label || nearestRow(this.track("name"), tick)?.name;
  }

  label(tick) {
    if (this.id === NOBODY) return "game";
    const given = this.givenName(tick);
    if (given && !this.sharedNames.has(given)) return given;
    const life = this.life(tick);
    return `${given || life?.role || (life?.kind ?? life?.name ?? "agent")} #${this.id}`;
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
    const next = track.ticks[index + 1];
    const start = Math.max(track.ticks[index], next - this.period);
    if (!from || !(tick > start)) return from;
    // Up to a jump, the agent is on its way to where it jumped from.
    const [takeOff] = this.track("jump")?.between(next, next) ?? [];
    const to = takeOff ?? track.rows(index + 1)[0];
    if (!to) return from;
    const share = (tick - start) / (next - start - (takeOff ? 1 : 0));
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

  /** Returns its walker's order, status and reason, with the tick that they date from. */
  walk(tick) {
    return this.track("walk")?.dated(tick);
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

  /** Returns a word for what it is doing: its innermost state, task, or walker's status. */
  activity(tick) {
    for (const machine of this.machines.keys()) {
      const state = this.states(machine, tick).at(-1);
      if (state) return state.name;
    }
    for (const tree of this.trees.keys()) {
      const node = runningLeaf(this.nodes(tree, tick));
      if (node) return node.name;
    }
    return this.machines.size + this.trees.size > 0 ? undefined : this.walk(tick)?.name;
  }
}

export function runningLeaf(nodes) {
  return nodes.findLast((node) => node.status === "running");
}

function isAtOnePoint(shape) {
  return shape.x2 === undefined;
}

/** Returns the first row that stands at a tick, or else the last that did, or else the next. */
function nearestRow(track, tick) {
  if (!track) return undefined;
  const index = track.indexAt(tick);
  return track.rows(index)[0] ?? track.rows(index - 1)[0] ?? track.rows(index + 1)[0];
}

function groupByName(tracks) {
  const groups = new Map();
  for (const track of tracks) {
    groups.set(track.name, [...(groups.get(track.name) ?? []), track]);
  }
  return groups;
}
