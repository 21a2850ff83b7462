/** Returns a number with few enough digits to read at a glance. */
export function figure(value, decimals = 2) {
  const tiny = value !== 0 && Math.abs(value) < 0.01;
  return String(Number(tiny ? value.toPrecision(2) : value.toFixed(decimals))).replace("-", "−");
}

/** Returns a length or a coordinate, in which a few thousandths are nothing. */
export function tenths(value) {
  return figure(Math.round(10 * value) / 10);
}

/** Returns two numbers with as many decimals as it takes to tell them apart. */
export function apart(a, b, decimals) {
  let needed = decimals;
  while (needed < 3 && a.toFixed(needed) === b.toFixed(needed)) needed++;
  return [figure(a, needed), figure(b, needed)];
}

/** Only nothing is 0%, and only all is 100%. */
export function percent(fraction) {
  const rounded = Math.round(100 * fraction);
  if (rounded === 0 && fraction > 0) return "<1%";
  return rounded === 100 && fraction < 1 ? ">99%" : `${rounded}%`;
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
  success: "the success of its move",
  failure: "the failure of its move",
  end: "the end of its move",
  swap: "a swap of its graph",
  resume: "an interruption ended",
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
