const KEY = "prowl-moment";

/** Browsers limit how often a page may change its address. */
const PAUSE_MILLISECONDS = 350;

/** Storage may be turned off, and then a reload makes do with the address. */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Keeps the address a link to the moment shown, and brings a reload back to that very tick. */
export class Address {
  constructor() {
    const [left, shown] = withStorage((storage) => JSON.parse(storage.getItem(KEY))) ?? [];
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    // The hash is no guide: a page that plays may change it after the reload has begun.
    if (reloaded && left === location.pathname && shown) history.replaceState(null, "", shown);
    window.onpagehide = () =>
      withStorage((storage) =>
        storage.setItem(KEY, JSON.stringify([location.pathname, this.wanted])),
      );
  }

  /** Returns what the address asks for, and drops any change that was waiting to overwrite it. */
  read() {
    this.wanted = undefined;
    return new URLSearchParams(location.hash.slice(1));
  }

  point(agent, tick) {
    this.wanted = `#agent=${agent.id}&tick=${tick}`;
    if (!this.timer) this.write();
  }

  write() {
    this.timer = undefined;
    if (!this.wanted || this.wanted === location.hash) return;
    history.replaceState(null, "", this.wanted);
    this.timer = setTimeout(() => this.write(), PAUSE_MILLISECONDS);
  }
}
