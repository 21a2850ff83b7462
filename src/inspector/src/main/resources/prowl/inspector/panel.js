import { NOBODY } from "./agent.js";
import { button, byId, el, meter, patch, styled, swatch } from "./dom.js";
import { healthColor, INK } from "./palette.js";
import { pickChart } from "./pick.js";
import { ago, causeOf, clock, duration, figure, hearingOf, percent } from "./words.js";

const STAGE_COLORS = { UNAWARE: INK.dim, SUSPICIOUS: INK.cone, ALERTED: INK.seen };
const SOUND_MEMORY_SECONDS = 3;
const RECENT_EVENTS = 6;

function section(name, title, note, ...content) {
  return el(`section.${name}`, el("h3", title, note && el("span.note", note)), ...content);
}

function tag(isDerived) {
  const element = isDerived
    ? el("span.tag.derived", "derived")
    : el("span.tag.recorded", "recorded");
  element.title = isDerived
    ? "Worked out by this page from sampled poses. The agent never tested it."
    : "The values that the agent really used.";
  return element;
}

function heading({ recording, agent, tick }) {
  const health = agent.health(tick);
  const pose = agent.pose(tick);
  const facts = [
    agent.id !== NOBODY && !agent.label.endsWith(`#${agent.id}`) && `#${agent.id}`,
    !agent.isPresent(tick) && "not in the game at this time",
    pose && `x ${figure(pose.x, 1)}, ${recording.plane === "XY" ? "y" : "z"} ${figure(pose.y, 1)}`,
  ];
  return el(
    "section.heading",
    el("h2", agent.label, el("span.note", facts.filter(Boolean).join(" · "))),
    health !== undefined &&
      el(
        "div.gauge",
        el("span", "health"),
        meter(health, healthColor(health)),
        el("span.number", percent(health)),
      ),
  );
}

function stateSections({ recording, agent, tick }) {
  return [...agent.machines.keys()].map((machine) => {
    const states = agent.states(machine, tick);
    const leaf = states.at(-1);
    if (!leaf) return undefined;
    const outer = states.slice(0, -1).map((state) => el("span.outer", state.name));
    const chip = styled(el("span.chip", leaf.name), {
      background: recording.palette.of(leaf.name),
    });
    const known = leaf.cause !== undefined;
    const held = `${known ? "for" : "for at least"} ${duration((tick - leaf.tick) * recording.dt)}`;
    const why = known
      ? [leaf.from ? `From ${leaf.from}, by ` : "Because ", el("b", causeOf(leaf))]
      : ["It was already in this state when the recorder first saw it."];
    return section(
      "state",
      "State",
      agent.machines.size > 1 && machine,
      el("div.path", outer, chip, button("link", { tick: leaf.tick }, held)),
      el("p.cause", el("span", why), known && tag(false)),
    );
  });
}

function sightingCard({ recording, tick }, sighting) {
  const { id, target, memory, outcome, reason, detail, derived, testedAt } = sighting;
  const name = recording.nameOf(id);
  const age =
    tick - testedAt > recording.period ? ` · tested ${ago(recording, testedAt, tick)}` : "";
  return el(
    "div.card",
    el(
      "p.verdict",
      el(
        "span",
        target?.track("pose") ? button("who", { agent: id }, name) : name,
        " is ",
        el(outcome === "seen" ? "b.reason.seen" : "b.reason", reason),
      ),
      tag(derived),
    ),
    el("p.dim", detail + age),
    memory &&
      el(
        "div.gauge",
        styled(el("span", memory.stage.toLowerCase()), { color: STAGE_COLORS[memory.stage] }),
        meter(memory.awareness, STAGE_COLORS[memory.stage]),
        el("span.number", percent(memory.awareness)),
      ),
    memory?.sensedAt !== undefined &&
      el(
        "p.dim",
        `Last known by ${memory.sense.toLowerCase()}, ${ago(recording, memory.sensedAt, tick)}`,
      ),
  );
}

function soundCard({ recording, agent, tick }) {
  const sound = agent
    .track("event")
    ?.between(tick - recording.ticksIn(SOUND_MEMORY_SECONDS), tick)
    .findLast((event) => event.kind === "LISTENED");
  if (!sound) return undefined;
  const verdict = el(sound.heard ? "b.heard" : "b", sound.heard ? "heard" : "not heard");
  return el(
    "div.card",
    el("p.verdict", el("span", `“${sound.name}” was `, verdict), tag(false)),
    el("p.dim", `${hearingOf(sound)} · ${ago(recording, sound.tick, tick)}`),
  );
}

function sensesSection(view) {
  const cards = [
    ...view.sightings.map((sighting) => sightingCard(view, sighting)),
    soundCard(view),
  ];
  return cards.some(Boolean) && section("senses", "Senses", "", cards);
}

function pickSections({ recording, agent, tick }) {
  return agent.tracks("pick").map((track) => {
    const index = track.indexAt(tick);
    const [, pick, ...rows] = track.rows(index);
    if (!pick) return undefined;
    const pickedAt = track.ticks[index];
    const use = agent
      .tracks("use")
      .find(({ name }) => name === pick.name)
      ?.dated(tick);
    const fate = use?.tick >= pickedAt ? ` · ${use.result} ${ago(recording, use.tick, tick)}` : "";
    const when = button("link", { tick: pickedAt }, ago(recording, pickedAt, tick) + fate);
    return section(
      "pick",
      "Last pick",
      agent.tracks("pick").length > 1 && track.name,
      el("p.verdict", el("span", el("b", pick.name || "nothing"), " ", when), tag(false)),
      pickChart(recording, pick, rows),
    );
  });
}

function treeSections({ recording, agent, tick }) {
  return [...agent.trees.keys()].map((tree) => {
    const rows = agent.nodes(tree, tick).map((node) => {
      const running = node.status === "running";
      const status = running ? duration((tick - node.tick) * recording.dt) : node.status;
      const row = el(
        `div.node.${running ? "running" : "resting"}`,
        el("span.name", node.name, !node.name.startsWith(node.type) && el("span.type", node.type)),
        el(node.status === "failure" ? "span.status.failed" : "span.status", status),
      );
      return styled(row, { "--depth": node.depth });
    });
    return rows.length > 0 && section("tree", "Behaviour tree", agent.trees.size > 1 && tree, rows);
  });
}

function entryText(recording, { value }) {
  if (typeof value === "number") return figure(value, 3);
  if (value === "" || value === NOBODY) return "—";
  // An id reaches the page as text, so this only hints at whose it is.
  const label = recording.byId.get(value)?.label;
  if (!label) return value;
  return label.endsWith(`#${value}`) ? label : `${value} (${label})`;
}

function tableSection({ recording, agent, tick }, topic, title) {
  const cells = agent
    .tracks(topic)
    .flatMap((track) => track.at(tick))
    .filter((row) => topic !== "value" || row.name !== "health")
    .flatMap((row) => [el("dt", row.name), el("dd", entryText(recording, row))]);
  return cells.length > 0 && section(topic, title, "", el("dl", cells));
}

function storySection({ recording, story, tick }) {
  const rows = [];
  for (let i = story.findLastIndex((event) => event.tick <= tick); i >= 0; i--) {
    const event = story[i];
    // Sounds come in streams, and would push out everything else.
    if (event.minor && rows.length > 0) continue;
    const time = el("span.time", clock(recording.seconds(event.tick), 2));
    rows.push(
      button("event", { tick: event.tick }, time, swatch(event.color), el("span", event.text)),
    );
    if (rows.length === RECENT_EVENTS) break;
  }
  return rows.length > 0 && section("story", "Leading up to this", "", rows);
}

/** Shows what the selected agent was doing at one tick, and why. */
export function drawPanel(recording, { tick, selected: agent, sightings, story }) {
  if (!agent) {
    patch(byId("panel"), [el("section", el("p.dim", "No agent was recorded."))]);
    return;
  }
  const view = { recording, agent, tick, sightings, story };
  const sections = [
    heading(view),
    stateSections(view),
    pickSections(view),
    sensesSection(view),
    treeSections(view),
    tableSection(view, "board", "Blackboard"),
    tableSection(view, "value", "Values"),
    storySection(view),
  ];
  patch(byId("panel"), sections.flat().filter(Boolean));
}
