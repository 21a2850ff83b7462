import { button, byId, el, meter, patch, styled, swatch } from "./dom.js";
import { healthColor, INK } from "./palette.js";
import { isHeldUp, walkColor } from "./walk.js";

const ROW_HEIGHT = 28;

/** Returns all that an agent can be found by: its names, its id, and what it is doing. */
function keywordsOf(agent, tick) {
  const machines = [...agent.machines.keys()];
  const trees = [...agent.trees.keys()];
  const states = machines.flatMap((machine) => agent.states(machine, tick));
  const nodes = trees.flatMap((tree) => agent.nodes(tree, tick));
  const doing = [...states, ...nodes.filter((node) => node.status === "running")];
  const walk = agent.walk(tick);
  const life = agent.life(tick);
  return [agent.label(tick), `#${agent.id}`, life?.name, life?.kind, ...machines, ...trees]
    .concat(walk ? [walk.name, walk.order, walk.reason, isHeldUp(walk) ? "held" : ""] : [])
    .concat(doing.map((part) => part.name))
    .join(" ")
    .toLowerCase();
}

/**
 * The list of agents. Only the rows in view exist, so its length costs nothing. It is one stop for
 * Tab, and the arrow keys move within it.
 */
export class Roster {
  constructor(recording, app) {
    this.recording = recording;
    this.list = byId("roster");
    this.filter = byId("filter");
    this.listed = [];
    this.filter.oninput = () => {
      this.list.scrollTop = 0;
      app.redraw();
    };
    this.filter.onkeydown = (event) => {
      const [first] = event.key === "Enter" ? this.matches(app.tick) : [];
      if (first) {
        app.select(first);
        this.list.focus();
      }
    };
    this.list.onscroll = () => app.redraw();
  }

  /** Returns the listed agent that is so many rows from this one. */
  beside(agent, rows) {
    return this.listed[this.listed.indexOf(agent) + rows] ?? agent;
  }

  /** Returns the agents that have every word of the search, those in the game first. */
  matches(tick) {
    const words = this.filter.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = this.recording.agents.filter((agent) => {
      const keywords = words.length > 0 ? keywordsOf(agent, tick) : "";
      return words.every((word) => keywords.includes(word));
    });
    const present = new Set(found.filter((agent) => agent.isPresent(tick)));
    return [...present, ...found.filter((agent) => !present.has(agent))];
  }

  /** Returns where to scroll to. The selected row stays in view, unless the user left it. */
  topFor(selected) {
    const { scrollTop, clientHeight } = this.list;
    const top = Math.min(scrollTop, Math.max(0, this.listed.length * ROW_HEIGHT - clientHeight));
    const shows = (row, from) => row >= from - 1 && row + ROW_HEIGHT <= from + clientHeight + 1;
    const place = this.listed.indexOf(selected) * ROW_HEIGHT;
    const follow = selected !== this.selected || this.place < 0 || shows(this.place, scrollTop);
    Object.assign(this, { selected, place });
    if (place < 0 || !follow || shows(place, top)) return top;
    return Math.max(0, place - ROW_HEIGHT * Math.floor(clientHeight / ROW_HEIGHT / 2));
  }

  draw({ tick, selected, activities }) {
    const { list } = this;
    this.listed = this.matches(tick);
    const top = this.topFor(selected);
    const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - 12);
    const rows = this.listed
      .slice(first, Math.ceil((top + list.clientHeight) / ROW_HEIGHT) + 2)
      .map((agent) => this.row(agent, tick, activities, agent === selected));
    const sheet = styled(el("div", rows), {
      height: `${this.listed.length * ROW_HEIGHT}px`,
      "padding-top": `${first * ROW_HEIGHT}px`,
    });
    const wanted = this.filter.value.trim();
    const nothing = rows.length === 0 && wanted && el("p.dim", `No match for “${wanted}”.`);
    patch(list, [nothing || sheet]);
    if (list.scrollTop !== top) list.scrollTop = top;
    list.setAttribute("aria-activedescendant", selected ? `agent-${selected.id}` : "");
  }

  row(agent, tick, activities, isSelected) {
    const activity = activities.get(agent);
    const health = agent.health(tick);
    const walk = agent.walk(tick);
    const row = button(
      activities.has(agent) ? "agent" : "agent.absent",
      { agent: agent.id },
      swatch(agent.thinks ? this.recording.palette.of(activity) : INK.target),
      el("span.name", agent.label(tick)),
      isHeldUp(walk)
        ? styled(el("span.activity", walk.name === "moving" ? walk.reason : walk.name), {
            color: walkColor(walk),
          })
        : el("span.activity", activity),
      health === undefined ? el("span") : meter(health, healthColor(health)),
    );
    row.setAttribute("aria-selected", isSelected);
    return Object.assign(row, { id: `agent-${agent.id}`, role: "option", tabIndex: -1 });
  }
}
