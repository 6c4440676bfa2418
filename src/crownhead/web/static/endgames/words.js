/** The tables' verdicts as sentences. */

import { _, counted, inContext } from "../base/language.js";
import { colour } from "../base/terms.js";

/** @import { Ending, Verdict } from "./tables.js" */

/** A distance as players count it, in the winner's moves. @param {number} plies */
export function movesIn(plies) {
  return Math.ceil(plies / 2);
}

/** A heading, such as "Red wins in 17 moves". @param {Pick<Verdict, "winner" | "plies">} verdict */
export function verdictInWords({ winner, plies }) {
  if (!winner) return _("A draw with best play");
  const side = colour(winner);
  if (!plies) return _("{side} has won", { side });
  // Translators: A heading. The one with {side} is a clause.
  return counted("{winner} wins in {count} move", "{winner} wins in {count} moves", movesIn(plies), { winner: side });
}

/** A heading with its full stop, for running text and for speech. @param {string} heading */
export function asSentence(heading) {
  return _("{heading}.", { heading });
}

/** What one move is worth to the side that makes it, such as "Wins in 17". @param {Verdict} verdict */
export function worthInWords({ result, plies }) {
  if (plies === null) return inContext("verb", "Draws");
  const moves = movesIn(plies);
  // Translators: Said of a move. {moves} is a number of moves, and there is little room.
  return result === "win" ? _("Wins in {moves}", { moves }) : _("Loses in {moves}", { moves });
}

/** The warning that the tables' win would not stand in a game, or "". @param {Ending} ending */
export function countWarning({ count_runs_out: plies, quiet_ply_limit: limit }) {
  if (!plies) return "";
  return counted(
    "But the {limit}-move count would run out first, {count} move into the best line: a draw.",
    "But the {limit}-move count would run out first, {count} moves into the best line: a draw.",
    movesIn(plies),
    { limit: movesIn(limit) },
  );
}
