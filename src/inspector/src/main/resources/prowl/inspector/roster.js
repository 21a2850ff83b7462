import { button, byId, el, meter, patch, styled, swatch } from "./dom.js";
import { healthColor, INK } from "./palette.js";

const ROW_HEIGHT = 28;

/** The list of agents. Only the rows in view exist, so its length costs nothing. */
export class Roster {
  constructor(recording, app) {
    this.recording = recording;
    this.list = byId("roster");
    this.listed = [];
    byId("filter").oninput = () => {
      this.list.scrollTop = 0;
      app.redraw();
    };
    this.list.onscroll = () => app.redraw();
  }

  /** Returns the listed agent that is so many rows from this one. */
  beside(agent, rows) {
    return this.listed[this.listed.indexOf(agent) + rows] ?? agent;
  }

  draw({ tick, selected, activities }) {
    const { list } = this;
    const wanted = byId("filter").value.trim().toLowerCase();
    this.listed = this.recording.agents.filter((agent) =>
      `${agent.label} ${activities.get(agent) ?? ""}`.toLowerCase().includes(wanted),
    );
    this.listed.sort((a, b) => activities.has(b) - activities.has(a));
    let top = Math.min(
      list.scrollTop,
      Math.max(0, this.listed.length * ROW_HEIGHT - list.clientHeight),
    );
    const place = this.listed.indexOf(selected) * ROW_HEIGHT;
    const outOfView = place < top || place + ROW_HEIGHT > top + list.clientHeight;
    const reveal = selected !== this.revealed && place >= 0 && outOfView;
    if (reveal)
      top = Math.max(0, place - ROW_HEIGHT * Math.floor(list.clientHeight / ROW_HEIGHT / 2));
    this.revealed = selected;
    const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - 12);
    const rows = this.listed
      .slice(first, Math.ceil((top + list.clientHeight) / ROW_HEIGHT) + 2)
      .map((agent) => this.row(agent, tick, activities, agent === selected));
    const sheet = styled(el("div", rows), {
      height: `${this.listed.length * ROW_HEIGHT}px`,
      "padding-top": `${first * ROW_HEIGHT}px`,
    });
    patch(list, [sheet]);
    if (reveal) list.scrollTop = top;
  }

  row(agent, tick, activities, isSelected) {
    const activity = activities.get(agent);
    const health = agent.health(tick);
    const row = button(
      activities.has(agent) ? "agent" : "agent.absent",
      { agent: agent.id },
      swatch(agent.thinks ? this.recording.palette.of(activity) : INK.target),
      el("span.name", agent.label),
      el("span.activity", activity),
      health === undefined ? el("span") : meter(health, healthColor(health)),
    );
    row.setAttribute("aria-pressed", isSelected);
    return row;
  }
}
