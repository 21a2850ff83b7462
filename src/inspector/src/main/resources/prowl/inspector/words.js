import { INK } from "./palette.js";

/** Returns a number with few enough digits to read at a glance. */
export function figure(value, decimals = 2) {
  const tiny = value !== 0 && Math.abs(value) < 0.01;
  return String(Number(tiny ? value.toPrecision(2) : value.toFixed(decimals))).replace("-", "−");
}

/** Returns two numbers with as many decimals as it takes to tell them apart. */
export function apart(a, b, decimals) {
  let needed = decimals;
  while (needed < 3 && a.toFixed(needed) === b.toFixed(needed)) needed++;
  return [figure(a, needed), figure(b, needed)];
}

export function percent(fraction) {
  return `${Math.round(100 * fraction)}%`;
}

export function clock(seconds, decimals) {
  const rounded = Number(seconds.toFixed(decimals));
  const rest = (rounded % 60).toFixed(decimals);
  return `${Math.floor(rounded / 60)}:${rest.padStart(decimals > 0 ? decimals + 3 : 2, "0")}`;
}

export function duration(seconds) {
  return `${seconds.toFixed(seconds < 0.095 ? 2 : 1)} s`;
}

export function ago(recording, then, now) {
  return then === now ? "this tick" : `${duration((now - then) * recording.dt)} ago`;
}

export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const CAUSES = {
  start: "the machine started",
  change: "the game changed state",
  revert: "a revert",
  restart: "a restart",
  reset: "a reset",
  timeout: "a timeout",
  script: "its script",
};

export function causeOf(state) {
  if (state.trigger !== undefined) return `${state.cause} “${state.trigger}”`;
  return CAUSES[state.cause] ?? state.cause;
}

export function hearingOf(event) {
  const [distance, reach] = apart(event.distance, event.reach, 1);
  const walls = event.obstacles > 0 ? ` through ${plural(event.obstacles, "wall")}` : "";
  return `${distance} away, and it carried ${reach}${walls}`;
}

function perceived(recording, event) {
  const target = recording.nameOf(event.target);
  switch (event.name) {
    case "found":
      return [`Saw ${target}`, INK.seen];
    case "lost":
      return [`Lost sight of ${target}`, INK.memory];
    case "heard":
      return [`Heard “${event.tag}” from ${target}`, INK.sound];
    case "damaged":
      return [`Took ${figure(event.strength)} damage from ${target}`, INK.seen];
    case "called":
      return [`${recording.nameOf(event.source)} called about ${target}`, INK.sound];
    case "stimulated":
      return [`Sensed “${event.tag}” from ${target}`, INK.sound];
    case "forgotten":
      return [`Forgot ${target}`, INK.dim];
    case "alerted":
      return [`Became alerted to ${target}`, INK.seen];
    default:
      return [`Became ${event.name} of ${target}`, event.name === "unaware" ? INK.dim : INK.cone];
  }
}

/** Returns a sentence and a colour for an event. */
function describe(recording, event) {
  switch (event.kind) {
    case "STATE_ENTERED":
      return [`Entered ${event.name}: ${causeOf(event)}`, recording.palette.of(event.name)];
    case "CHANGE_REFUSED":
      return [`Refused to enter ${event.name}: ${event.reason}`, INK.dim];
    case "SIGNAL_DROPPED":
      return [`No state took the signal “${event.name}”`, INK.dim];
    case "PICKED":
      return [event.name ? `Picked ${event.name}` : "Picked nothing", INK.good];
    case "USED":
      return [`${event.result === "used" ? "Used" : "Failed to use"} ${event.name}`, INK.text];
    case "LISTENED":
      return [`Missed “${event.name}”: ${hearingOf(event)}`, INK.wallEdge];
    case "PERCEIVED":
      return perceived(recording, event);
    default:
      return [`${event.kind} ${event.name}`, INK.dim];
  }
}

/** Returns all that happened to an agent in the window, in order, in words. */
export function storyOf(recording, agent) {
  const { start, end } = recording;
  const picks = agent.tracks("pick").flatMap((track) =>
    [...track.ticks].flatMap((tick, index) => {
      const [winner] = track.rows(index);
      return winner && tick >= start ? [{ kind: "PICKED", name: winner.name, tick }] : [];
    }),
  );
  return [...(agent.track("event")?.between(start, end) ?? []), ...picks]
    .filter((event) => !event.heard)
    .sort((a, b) => a.tick - b.tick)
    .map((event) => {
      const [text, color] = describe(recording, event);
      const minor = event.kind === "LISTENED" || event.name === "heard";
      return { tick: event.tick, text, color, minor };
    });
}
