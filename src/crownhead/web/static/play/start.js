/** Starting a game in a way that survives a second press and a lost reply. */

import { api } from "../base/api.js";
import { becomeGuest } from "../base/guest.js";
import { randomKey } from "../base/random-key.js";

/** @import { Snapshot } from "./snapshot.js" */

/** Each request that this page has sent, with its key, and its reply unless that failed.
 * @type {Map<string, {key: string, game?: Promise<Snapshot>}>} */
const sent = new Map();

/** Until the page is left, the same request always gives the same game. Rejects with an ApiError.
 * @param {object} request The body of `POST /api/games`. @returns {Promise<Snapshot>} */
export function startGame(request) {
  const text = JSON.stringify(request);
  const attempt = sent.get(text) ?? { key: randomKey() };
  sent.set(text, attempt);
  attempt.game ??= becomeGuest()
    .then(() => api("POST", "/api/games", { ...request, key: attempt.key }))
    .catch((error) => {
      attempt.game = undefined;
      throw error;
    });
  return attempt.game;
}

addEventListener("pagehide", () => sent.clear());
