/** A game's players, terms and result in words. */

import { _, counted, facts, inContext } from "../base/language.js";
import { colour, unusualGameTitle } from "../base/terms.js";
import { reasonInWords } from "../board/outcome.js";
import { controlName } from "./clocks.js";
import { bottomSide, ownSide, seatIndex } from "./snapshot.js";

/** @import { Side } from "../board/geometry.js" */
/** @import { Snapshot } from "./snapshot.js" */

/** @type {Record<string, string>} */
const LEVELS = { easy: _("Easy"), medium: _("Medium"), hard: _("Hard"), expert: _("Expert") };

/** A side as a value for a message. @param {Snapshot} game @param {Side} side */
export function colourOf(game, side) {
  return colour(side, { variant: game.variant, firstSeat: game.seats[0].side });
}

/** @param {Snapshot} game @param {Side} side */
export function playerName(game, side) {
  const seat = game.seats[seatIndex(game, side)];
  if (game.opponent === "local") return String(colourOf(game, side));
  if (seat.kind === "computer") return _("Computer");
  if (seat.kind === "open") return _("Empty seat");
  return seat.name ?? (side === ownSide(game) ? _("You") : _("Guest"));
}

/** @param {Snapshot} game */
export function levelName({ level, matched, rating }) {
  return LEVELS[level ?? ""] ?? (matched ? inContext("the computer's level", "Matched") : String(rating));
}

/** What someone who is offered the free seat would agree to. @param {Snapshot} game */
export function termsOf(game) {
  return facts(
    unusualGameTitle(game.variant),
    _("You play {side}", { side: colourOf(game, game.seats[1].side) }),
    game.clock ? controlName(game.clock) : _("No clock"),
    game.deck && (game.deck === "eleven_man" ? _("11-man ballot") : _("3-move ballot")),
    game.rated && _("Rated"),
  );
}

/** Whose turn it is, as a label. @param {Snapshot} game @param {boolean} [mustJump] */
export function turnName(game, mustJump = false) {
  const side = colourOf(game, game.turn);
  return mustJump ? _("{side} must jump", { side }) : _("{side} to move", { side });
}

/** The round and the running score, the viewer's wins first. @param {Snapshot} game */
export function standing(game) {
  return facts(...standingLabels(game));
}

/** @param {Snapshot} game */
export function standingLabels(game) {
  if (game.practice) return [_("Endgame practice")];
  if (game.event) return [game.event.name, _("Round {number}", { number: game.round }), ballotName(game)];
  const near = seatIndex(game, bottomSide(game));
  return [
    unusualGameTitle(game.variant),
    inContext("a game in a series between two players", "Round {number}", { number: game.round }),
    _("Score {wins}–{losses}", { wins: game.seats[near].wins, losses: game.seats[1 - near].wins }),
    game.draws && counted("{count} drawn", "{count} drawn", game.draws),
    ballotName(game),
  ];
}

/** @param {Snapshot} game */
function ballotName({ ballot, deck }) {
  if (!ballot) return "";
  const number = String(ballot);
  return deck === "eleven_man" ? _("11-man ballot {number}", { number }) : _("Ballot {number}", { number });
}

/** Who won, or nothing while the game goes on. @param {Snapshot} game */
export function verdict(game) {
  if (!game.outcome) return "";
  const { winner, reason } = game.outcome;
  if (!winner) return reason === "aborted" ? _("Game aborted") : inContext("result", "Draw");
  return winner === ownSide(game) ? _("You win") : _("{side} wins", { side: colourOf(game, winner) });
}

/** Why the game ended. @param {Snapshot} game */
export function cause(game) {
  if (game.outcome && game.declined && game.seats[1].kind === "open") return _("The challenge was declined.");
  const shown = { variant: game.variant, firstSeat: game.seats[0].side };
  return game.outcome ? reasonInWords(game.outcome, { you: ownSide(game), shown, count: game.drawn_by }) : "";
}
