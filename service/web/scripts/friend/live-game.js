// A stored game, kept up to date by long polls and by the responses to the player's own actions.

import { TIMEOUT_MS, api } from "../api.js";
import { asGuest, guestId } from "./guest.js";

// A poll that is silently dropped hides the opponent's move until it times out, while the player's clock runs.
const CLOCKED_POLL = { waitMs: 4000, timeoutMs: TIMEOUT_MS.move };

/** The visitor's colour in a game, or null. */
export const colorIn = ({ players }) =>
  ["black", "white"].find((color) => guestId() && players[color]?.id === guestId()) ?? null;

export class LiveGame {
  game = null;
  /** The game's moves as the API's played moves; `game.moves` has only their notation. */
  moves = [];
  /** When `game` arrived, by `performance.now`, since the device's date may be wrong. */
  receivedAt = 0;
  /** `{cause, since}` while the polls fail. */
  failure = null;
  #onChange;
  #queue = Promise.resolve();

  /** `onChange` is awaited after each response, one call at a time. */
  constructor(id, onChange) {
    this.path = `games/${id}`;
    this.#onChange = onChange;
  }

  /** Takes in a response, unless a later version has already arrived. */
  receive(game) {
    const receivedAt = performance.now();
    const done = this.#queue.then(async () => {
      if (this.game && game.version < this.game.version) return;
      const moves = await this.#playedMoves(game);
      // After a takeback the moves may not match. The next poll brings the game as it now is.
      if (!moves) return;
      Object.assign(this, { game, moves, receivedAt, failure: null });
      await this.#onChange();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #playedMoves({ moves, last_moves, ply }) {
    const match = (played) =>
      played.length === ply && played.every((move, at) => move.notation === moves[at]);
    const known = [...this.moves.slice(0, ply - last_moves.length), ...last_moves];
    if (match(known)) return known;
    const fetched = (await api(`${this.path}/moves`)).items.slice(0, ply);
    return match(fetched) && fetched;
  }

  async refresh() {
    await this.receive(await api(this.path));
  }

  /** Polls until nothing more can happen. A finished game may still get a rematch. */
  async follow() {
    const isFinal = ({ outcome, rematch_id, tournament_id, source, started_at }) =>
      outcome && (rematch_id || tournament_id || source === "import" || !started_at);
    const onFailure = (cause) => (this.failure = { since: performance.now(), ...this.failure, cause });
    while (!(this.game && isFinal(this.game))) {
      const { version, clock, status } = this.game ?? {};
      const pace = clock && status === "active" && colorIn(this.game) && CLOCKED_POLL;
      await this.receive(await api(this.path, null, { after: version, onFailure, ...pace }));
    }
  }

  /** Sends one of the game's actions. */
  send(action, fields = {}, signal) {
    return asGuest(`${this.path}/${action}`, fields, { signal, timeoutMs: TIMEOUT_MS.move });
  }
}
