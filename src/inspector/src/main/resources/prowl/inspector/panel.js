import { NOBODY } from "./agent.js";
import { button, byId, el, meter, patch, recordedTag, styled, swatch } from "./dom.js";
import { packSection } from "./packs.js";
import { healthColor } from "./palette.js";
import { pickChart } from "./pick.js";
import { sightingCard, soundCard } from "./senses.js";
import { walkSection } from "./walk.js";
import { ago, causeOf, clock, duration, figure, percent, plural } from "./words.js";

const RECENT_EVENTS = 6;
const DECISION_TOPICS = ["state", "node", "pick", "board", "value"];

function section(name, title, note, ...content) {
  return el(`section.${name}`, el("h3", title, note && el("span.note", note)), ...content);
}

function heading({ recording, agent, tick }) {
  const health = agent.health(tick);
  const pose = agent.pose(tick);
  const facts = [
    agent.id !== NOBODY && !agent.label(tick).endsWith(`#${agent.id}`) && `#${agent.id}`,
    !agent.isPresent(tick) && "not in the game at this time",
    pose && recording.placeOf(pose),
  ];
  return el(
    "section.heading",
    el("h2", agent.label(tick), el("span.note", facts.filter(Boolean).join(" · "))),
    health !== undefined &&
      el(
        "div.gauge",
        el("span", "health"),
        meter(health, healthColor(health)),
        el("span.number", percent(health)),
      ),
  );
}

function unknownCause(agent, machine, leaf) {
  const swapped = agent
    .track("event")
    ?.between(leaf.tick, leaf.tick)
    .some(({ kind, name }) => kind === "GRAPH_SWAPPED" && name === machine);
  return swapped
    ? "It kept this state when its graph was swapped."
    : "It was already in this state when the recorder first saw it.";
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
      : [unknownCause(agent, machine, leaf)];
    const aside = agent
      .tracks("suspended")
      .filter(({ name }) => name === machine)
      .flatMap((track) => track.at(tick))
      .map(({ name }) => name);
    return section(
      "state",
      "State",
      agent.machines.size > 1 && machine,
      el("div.path", outer, chip, button("link", { tick: leaf.tick }, held)),
      el("p.cause", el("span", why), known && recordedTag()),
      aside.length > 0 && el("p.dim.aside", `Interrupted, and set aside: ${aside.join(", ")}`),
    );
  });
}

/** Says what the game must do, for an agent of which no decision was recorded. */
function hintSection({ agent }) {
  if (DECISION_TOPICS.some((topic) => agent.track(topic))) return undefined;
  let hint;
  if (agent.track("met")) {
    hint = "It is not among the recorder's agents(…), so its decisions were not recorded.";
  } else if (agent.track("route") && !agent.thinks) {
    // A body with neither senses nor a mind is a player.
    return undefined;
  } else if (agent.track("life")) {
    hint = `It reported no decisions. To see its states, trees and picks, name them as an Agent’s
      parts, or make it Traceable and pass the tracer on to them.`;
  } else if (agent.track("senses")) {
    hint = `It reported no decisions. To see them, spawn it in a population under the id that it
      has in the perception, and make it Traceable.`;
  }
  return hint && el("section.untraced", el("p.hint", hint));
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
    const used = use?.scorer === track.name && use.tick >= pickedAt + pick.afterUse;
    const again = agent.tracks("repick").find(({ name }) => name === track.name);
    const when = button(
      "link",
      { tick: pickedAt },
      ago(recording, pickedAt, tick),
      again?.at(tick)[0]?.after === pickedAt && " and again since",
      used && ` · ${use.result} ${ago(recording, use.tick, tick)}`,
    );
    return section(
      "pick",
      "Last pick",
      agent.tracks("pick").length > 1 && track.name,
      el("p.verdict", el("span", el("b", pick.name || "nothing"), " ", when), recordedTag()),
      pickChart((id) => recording.nameOf(id, pickedAt), pick, rows),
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

function entryText(recording, { value }, tick) {
  if (typeof value === "number") return figure(value, 3);
  if (value === "" || value === NOBODY) return "—";
  // An id reaches the page as text, so this only hints at whose it is.
  const label = recording.byId.get(value)?.label(tick);
  if (!label) return value;
  return label.endsWith(`#${value}`) ? label : `${value} (${label})`;
}

function tableSection({ recording, agent, tick }, topic, title) {
  const cells = agent
    .tracks(topic)
    .flatMap((track) => track.at(tick))
    .filter((row) => topic !== "value" || row.name !== "health")
    .flatMap((row) => [el("dt", row.name), el("dd", entryText(recording, row, tick))]);
  return cells.length > 0 && section(topic, title, "", el("dl", cells));
}

/** Lists the latest events. Each run of minor sounds takes one row, or they would fill the list. */
function storySection({ recording, agent, story, tick }) {
  const born = agent.bornAt(tick);
  const entries = [];
  let i = story.findLastIndex((event) => event.tick <= tick);
  for (let major = 0; story[i]?.tick >= born && major < RECENT_EVENTS; i--) {
    if (story[i].minor && entries.at(-1)?.minor) entries.at(-1).earlier++;
    else entries.push({ ...story[i], earlier: 0 });
    if (!story[i].minor) major++;
  }
  const rows = entries.map(({ tick, color, text, minor, earlier }) =>
    button(
      minor ? "event.minor" : "event",
      { tick },
      el("span.time", clock(recording.seconds(tick), 2)),
      swatch(color),
      el("span", text, earlier > 0 && `, after ${plural(earlier, "more sound")}`),
    ),
  );
  return rows.length > 0 && section("story", "Leading up to this", "", rows);
}

/** Shows what the selected agent was doing at one tick, and why. */
export function drawPanel(recording, { tick, selected: agent, sightings, story, walk }) {
  if (!agent) {
    const text = recording.agents.length > 0 ? "Choose an agent." : "No agent was recorded.";
    patch(byId("panel"), [el("section", el("p.dim", text))]);
    return;
  }
  const view = { recording, agent, tick, sightings, story, walk };
  const sections = [
    heading(view),
    hintSection(view),
    stateSections(view),
    packSection(view),
    walkSection(view),
    pickSections(view),
    sensesSection(view),
    treeSections(view),
    tableSection(view, "board", "Blackboard"),
    tableSection(view, "value", "Values"),
    storySection(view),
  ];
  patch(byId("panel"), sections.flat().filter(Boolean));
}
