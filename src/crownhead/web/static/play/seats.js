/** The strips at the two ends of the board: who plays, what they have taken and won, and their clock. */

import { chip, element, find, icon } from "../base/dom.js";
import { _, counted } from "../base/language.js";
import { geometryOf, opponentOf } from "../board/geometry.js";
import { allCapture, readFen } from "../board/placement.js";
import { Countdown } from "./countdown.js";
import { isOnline, ownSide, plays, seatIndex } from "./snapshot.js";
import { colourOf, levelName, playerName, turnName } from "./words.js";

/** @import { Side } from "../board/geometry.js" */
/** @import { LiveGame } from "./live-game.js" */
/** @import { Snapshot } from "./snapshot.js" */

const LOW_TIME_MS = 10_000;

const ratingBadge = find("#rating-badge", HTMLElement);
const strips = ["#bottom-seat", "#top-seat"].map((selector) => {
  const parts = { player: element("div", { class: "player" }), clock: new Countdown() };
  const root = find(selector, HTMLElement);
  root.prepend(parts.player);
  root.append(parts.clock);
  return { root, ...parts };
});

/** @param {LiveGame} live @param {Side} bottom @param {string} fen The position on show. */
export function showSeats(live, bottom, fen) {
  const game = live.isHeldUp ? live.confirmed : live.game;
  for (const [index, side] of [bottom, opponentOf(bottom)].entries()) {
    const { root, player, clock } = strips[index];
    const toMove = game.status === "playing" && game.turn === side;
    const name = element("p", { class: "name" }, element("bdi", {}, playerName(game, side)), ...badges(live, side));
    const about = element("p", { class: "about" }, role(game, side, toMove), ...taken(game, side, fen));
    root.classList.toggle("to-move", toMove);
    player.replaceChildren(
      chip(side, game.outcome?.winner === side ? "king" : "man"),
      element("div", {}, name, about),
      ...wins(game, side),
    );
    if (ownSide(game) === side && ratingBadge.parentElement !== root) player.after(ratingBadge);
    showClock(clock, live, side);
  }
}

/** On one device the player's name is the colour, which is then not said twice.
 * @param {Snapshot} game @param {Side} side @param {boolean} toMove */
function role(game, side, toMove) {
  const mustJump = allCapture(game.legal);
  if (game.opponent !== "local") return toMove ? turnName(game, mustJump) : String(colourOf(game, side));
  if (!toMove) return "";
  // Translators: A badge beside the name of the player whose turn it is.
  return mustJump ? _("Must jump") : _("To move");
}

/** @param {LiveGame} live @param {Side} side */
function badges({ game, presence, disconnected }, side) {
  const index = seatIndex(game, side);
  const { kind } = game.seats[index];
  if (kind === "computer") return [element("span", { class: "badge" }, levelName(game))];
  if (!isOnline(game) || kind === "open" || plays(game, side) || !presence[index] || disconnected) return [];
  const { connected } = presence[index];
  return [element("span", { class: connected ? "badge good" : "badge" }, connected ? _("Online") : _("Away"))];
}

/** @param {Snapshot} game @param {Side} side @param {string} fen */
function taken(game, side, fen) {
  const victim = opponentOf(side);
  /** @param {string} position */
  const left = (position) =>
    [...readFen(position, geometryOf(game.variant)).pieces.values()].filter((piece) => piece.side === victim).length;
  const count = left(game.start_fen) - left(fen);
  const pile = Array.from({ length: count }, () => chip(victim));
  return count
    ? [
        element(
          "span",
          { class: "taken", role: "img", "aria-label": counted("{count} taken", "{count} taken", count) },
          ...pile,
          element("span", {}, String(count)),
        ),
      ]
    : [];
}

/** @param {Snapshot} game @param {Side} side */
function wins(game, side) {
  if (!game.seats.some((seat) => seat.wins)) return [];
  const count = game.seats[seatIndex(game, side)].wins;
  return [
    element(
      "span",
      { class: "wins", role: "img", "aria-label": _("Rounds won: {count}", { count }), title: _("Rounds won") },
      icon("crown"),
      String(count),
    ),
  ];
}

/** @param {Countdown} face @param {LiveGame} live @param {Side} side */
function showClock(face, { confirmed, arrived, stoppedAt }, side) {
  const { clock } = confirmed;
  face.hidden = !clock;
  if (!clock) return void face.set(0);
  const running = clock.running === side;
  face.set(clock[`${side}_ms`], {
    since: running ? arrived.snapshot : undefined,
    until: stoppedAt,
    lowMs: Math.min(LOW_TIME_MS, ((clock.per_move ?? clock.base ?? 0) * 1000) / 3),
    warn: running && plays(confirmed, side),
  });
}
