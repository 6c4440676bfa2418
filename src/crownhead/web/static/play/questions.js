/** What the player is asked before a command that may end the game for good. */

import { _ } from "../base/language.js";
import { ownSide } from "./snapshot.js";
import { colourOf } from "./words.js";

/** @typedef {{kind?: string, result?: string, ply?: number}} Details A command's fields. */

/**
 * Null if the command can be undone, or is itself the answer to a question.
 * @param {import("./snapshot.js").Snapshot} game @param {string} type @param {Details} details
 */
export function questionBefore(game, type, { kind, result }) {
  if (type === "resign") {
    const title = ownSide(game) ? _("Resign this game?") : _("Resign for {side}?", { side: colourOf(game, game.turn) });
    return { title, text: _("The game will count as lost."), action: _("Resign") };
  }
  if (type === "abort") {
    const text = game.status === "waiting" ? _("Nobody will be able to join it.") : _("It ends, and nobody loses.");
    return { title: _("Abort this game?"), text, action: _("Abort") };
  }
  if (type === "claim" && result === "draw") {
    return { title: _("Call it a draw?"), text: _("You could claim the win instead."), action: _("Call it a draw") };
  }
  if (type === "offer" && kind === "draw" && game.opponent !== "local" && game.actions.includes("offer_draw")) {
    // Translators: "Offer" is the button that confirms.
    return { title: _("Offer a draw?"), text: _("If it is accepted, the game ends at once."), action: _("Offer") };
  }
  return null;
}
