// The game in progress and the few before it, in the browser's storage. Several tabs may share them.

import { load, onStored, store } from "../storage.js";

const MAX_EARLIER_GAMES = 5;

/** Tells apart the boards on one page: by the frame's `name`, or else its index among the page's frames. */
function frameId() {
  const indexes = [];
  for (let frame = window; frame !== frame.parent; frame = frame.parent) {
    const siblings = Array.from({ length: frame.parent.length }, (_, index) => frame.parent[index]);
    indexes.push(siblings.indexOf(frame));
  }
  const id = indexes.length && (window.name || (indexes.some(Boolean) && indexes.join(".")));
  return id ? `#${id}` : "";
}

const isIntact = (game) =>
  typeof game?.settings?.variant === "string" &&
  Array.isArray(game.moves) &&
  game.moves.every((move) => move?.fen && move.path && move.huffed);

/** Differs whenever a player would call it another game or position. Playing time is left out. */
const revisionOf = ({ id, moves, unsent, counting }) =>
  JSON.stringify([id, moves.map((move) => move.notation), unsent ?? null, counting]);

export class SavedGames {
  game = null;
  /** The games that the present one replaced, oldest first. */
  earlier = [];
  #key;
  #address;
  /** Of the game that this tab last read or wrote. */
  #revision;

  /** Each set of options in the URL has its own key, except that all set positions share one. */
  constructor(options, onChangedElsewhere) {
    this.#key = `game:${location.pathname}?${options.fen ? "fen" : new URLSearchParams(options)}${frameId()}`;
    this.#address = JSON.stringify(options);
    this.#adopt(this.#read());
    const check = () => this.refresh() && onChangedElsewhere();
    onStored(this.#key, check);
    // A tab that was frozen, or in the back/forward cache, has missed its storage events.
    document.addEventListener("visibilitychange", check);
  }

  #read() {
    const saved = load(this.#key);
    return saved?.address === this.#address && isIntact(saved.game) ? saved : null;
  }

  #adopt(saved) {
    if (!saved) return;
    // Release 0.2.0 saved the unsent move as `owed`.
    const { owed = null, ...game } = saved.game;
    this.game = { unsent: owed, ...game };
    this.earlier = Array.isArray(saved.earlier) ? saved.earlier.filter(isIntact) : [];
    this.#revision = revisionOf(saved.game);
  }

  /** Takes over what another tab has saved since, and returns whether there was any. */
  refresh() {
    const saved = this.#read();
    const changed = saved !== null && revisionOf(saved.game) !== this.#revision;
    if (changed) this.#adopt(saved);
    else if (saved && saved.game.id === this.game.id) this.game.ms = Math.max(this.game.ms, saved.game.ms);
    return changed;
  }

  /** Returns false, with the newer game loaded instead, if another tab has saved first. */
  save() {
    if (this.refresh()) return false;
    const { game, earlier } = this;
    this.#revision = revisionOf(game);
    store(this.#key, { address: this.#address, game, earlier });
    return true;
  }

  keepForLater(game) {
    this.earlier = [...this.earlier, game].slice(-MAX_EARLIER_GAMES);
  }
}
