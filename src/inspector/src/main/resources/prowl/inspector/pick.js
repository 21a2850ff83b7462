import { el, styled, swatch } from "./dom.js";
import { duration, figure, percent } from "./words.js";

const PART_COLORS = ["#6f86ad", "#4fc2b0", "#f2686f", "#e3cf62", "#b491f2", "#f59e56", "#ee8fcb"];
const NOISE = { name: "noise", color: "#566379" };
const PENALTY = { name: "repeat penalty", color: "#b0577f" };

/** Groups a pick's rows: for each candidate come its considerations, and then its score. */
function candidatesOf(rows) {
  const kinds = new Map();
  const candidates = [];
  let parts = [];
  for (const row of rows) {
    if (row.verdict === undefined) {
      if (!kinds.has(row.name)) {
        kinds.set(row.name, {
          name: row.name,
          color: PART_COLORS[kinds.size % PART_COLORS.length],
        });
      }
      parts.push({ ...row, kind: kinds.get(row.name) });
    } else {
      parts.push({ kind: NOISE, value: row.noise }, { kind: PENALTY, value: -row.penalty });
      candidates.push({ ...row, parts });
      parts = [];
    }
  }
  return candidates;
}

function isScored({ verdict }) {
  return verdict !== "cooling" && verdict !== "vetoed";
}

function total(parts, sign) {
  return parts.reduce((sum, { value }) => sum + (Math.sign(value) === sign ? value : 0), 0);
}

/** What adds is stacked from zero. What takes away runs back underneath, and ends at the score. */
function stackedBar({ parts, score }, threshold, place) {
  const pieces = [];
  let at = 0;
  for (const sign of [1, -1]) {
    for (const { kind, value, input } of parts.filter((part) => Math.sign(part.value) === sign)) {
      const [left, right] = [place(at), place(at + value)].sort((a, b) => a - b);
      const piece = styled(el(sign > 0 ? "i.adds" : "i.takes"), {
        left: `${left}%`,
        width: `${right - left}%`,
        "background-color": kind.color,
      });
      const from = input === undefined ? "" : `, from an input of ${figure(input)}`;
      piece.title = `${kind.name}: ${figure(value)}${from}`;
      pieces.push(piece);
      at += value;
    }
  }
  const line = (name, value) => styled(el(`i.${name}`), { left: `${place(value)}%` });
  return el("span.stack", pieces, line("threshold", threshold), line("score", score));
}

function candidateRow(recording, candidate, threshold, place) {
  const { name, target, verdict, score, chance, cooldown, veto } = candidate;
  const label = el(
    "span.name",
    target === undefined ? name : `${name} → ${recording.nameOf(target)}`,
  );
  label.title = `${label.textContent}: ${verdict}`;
  if (!isScored(candidate)) {
    const why =
      verdict === "cooling" ? `cooling, ${duration(cooldown)} left` : `vetoed by “${veto}”`;
    return el("div.candidate.out", label, el("span.why", why));
  }
  const standing = verdict === "picked" ? "picked" : chance > 0 ? "kept" : "out";
  return el(
    `div.candidate.${standing}`,
    label,
    stackedBar(candidate, threshold, place),
    el("span.number", figure(score)),
    el(
      "span.number.chance",
      chance > 0 ? percent(chance) : verdict.replace("below minimum", "low"),
    ),
  );
}

function ruleOf({ reason, threshold, best }) {
  switch (reason) {
    case "drawn":
      return `Drawn from those past the ${percent(threshold / best)} line, a score of ${figure(threshold)}.`;
    case "held":
      return "Kept, since nothing beat it by the switch margin.";
    case "none":
      return "Nothing could be picked.";
    default:
      return "The best score won.";
  }
}

/** Returns the elements that explain a pick, from the rows that follow its summary. */
export function pickChart(recording, pick, rows) {
  const candidates = candidatesOf(rows);
  const scored = candidates.filter(isScored);
  const high = Math.max(0, pick.threshold, ...scored.map(({ parts }) => total(parts, 1)));
  // A score can be far below zero, and must not squeeze the ones that had a chance.
  const lowest = Math.min(0, ...scored.map(({ score }) => score));
  const low = pick.best > 0 ? Math.max(lowest, -high / 4) : lowest;
  const place = (value) =>
    Math.round((1000 * (Math.max(low, value) - low)) / (high - low || 1)) / 10;
  const parts = scored.flatMap((candidate) => candidate.parts);
  const kinds = new Set(parts.filter(({ value }) => value !== 0).map(({ kind }) => kind));
  const key = [...kinds].map((kind) => {
    const inputs = new Set(parts.filter((part) => part.kind === kind).map((part) => part.input));
    const [input] = inputs;
    const shared = inputs.size === 1 && input !== undefined && kind.name !== "base";
    return el("span.entry", swatch(kind.color), kind.name, shared && el("b", figure(input)));
  });
  return [
    el(
      "div.candidate.heads",
      el("span"),
      el("span"),
      el("span.number", "score"),
      el("span.number", "chance"),
    ),
    ...candidates.map((candidate) => candidateRow(recording, candidate, pick.threshold, place)),
    el("div.key", key),
    el("p.dim", ruleOf(pick)),
  ];
}
