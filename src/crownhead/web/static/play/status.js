/** The two lines that say how the game stands, the tab's title, and the state of the connection. */

import { element, find } from "../base/dom.js";
import { _, FACT_SEPARATOR, facts, sentences, withNodes } from "../base/language.js";
import { computerIsReady, FIRST_START } from "../base/readiness.js";
import { rulesLink, unusualGameTitle } from "../base/terms.js";
import { drawWarning } from "../board/draws.js";
import { openingName } from "../board/openings.js";
import { allCapture } from "../board/placement.js";
import { controlName } from "./clocks.js";
import { Countdown } from "./countdown.js";
import { ownSide, plays } from "./snapshot.js";
import { cause, standingLabels, turnName, verdict } from "./words.js";

/** @import { LiveGame } from "./live-game.js" */
/** @import { Snapshot } from "./snapshot.js" */

/** @type {Record<string, string>} */
const LESSONS = {
  blocked: "winning",
  repetition: "draws",
  forty_moves: "draws",
  no_progress: "draws",
  ending_count: "draws",
  one_piece_each: "draws",
};

const OPENING_PLIES = 12;

const headline = find("#headline", HTMLElement);
const detail = find("#detail", HTMLElement);
const connection = find("#connection", HTMLElement);

/** @param {LiveGame} live @param {number | null} viewedPly Null at the present position. */
export function showStatus(live, viewedPly) {
  const { game } = live;
  headline.textContent = live.isHeldUp ? _("Your move is not sent yet") : headlineOf(game);
  document.title = facts(headline.textContent, "Crownhead");
  const lines =
    viewedPly !== null && !game.outcome ? [_("An earlier position. Touch the board to return.")] : detailOf(live);
  const words = lines.map((part) => (typeof part === "string" ? part : part.textContent)).join("");
  if (words !== detail.textContent || detail.querySelector("count-down")) detail.replaceChildren(...lines);
  const trouble = troubleOf(live);
  if (trouble !== connection.textContent) connection.textContent = trouble;
}

/** @param {Snapshot} game */
export function headlineOf(game) {
  if (game.outcome) return verdict(game);
  if (game.status === "waiting") return game.you.length ? awaited(game) : _("A seat is free");
  const jump = allCapture(game.legal);
  if (game.turn === ownSide(game)) return jump ? _("Your move: you must jump") : _("Your move");
  return computerActivity(game)?.shown ?? turnName(game, jump);
}

/** @param {Snapshot} game */
function awaited({ opponent, challenge }) {
  if (challenge) return _("Waiting for an answer");
  return opponent === "random" ? _("Waiting for an opponent") : _("Waiting for your friend");
}

/** What the computer is doing, while its opponent waits for its move. @param {Snapshot} game */
export function computerActivity(game) {
  if (game.opponent !== "computer" || game.outcome || plays(game, game.turn) || !game.you.length) return null;
  return computerIsReady()
    ? { shown: _("Computer is thinking…"), spoken: _("Computer is thinking.") }
    : { shown: _("Computer is getting ready…"), spoken: _("Computer is getting ready.") };
}

/** @param {LiveGame} live @returns {(Node | string)[]} */
function detailOf({ game, arrived, stoppedAt }) {
  /** @param {string} topic */
  const why = (topic) => [" ", element("a", { href: rulesLink(game.variant, topic) }, _("Why?"))];
  if (game.outcome) return [cause(game), ...(game.outcome.reason in LESSONS ? why(LESSONS[game.outcome.reason]) : [])];
  if (game.status === "waiting")
    return factNodes(unusualGameTitle(game.variant), game.clock ? controlName(game.clock) : _("No clock"));
  if (game.first_move_ms !== null) {
    const time = new Countdown().set(game.first_move_ms, { since: arrived.snapshot, until: stoppedAt });
    return withNodes("{time} left for the first move", { time });
  }
  if (game.draw_count) return [drawWarning(game.draw_count), ...why("draws")];
  if (game.opponent === "computer" && !computerIsReady()) return [FIRST_START];
  const opening = isOpening(game) && openingName(game.opening);
  return factNodes(!game.you.length && _("You are watching"), ...standingLabels(game), opening);
}

/** As `facts`, for a line that should break between them. @param {Parameters<typeof facts>} labels */
function factNodes(...labels) {
  const shown = labels.filter(Boolean).map((label) => element("span", { class: "fact" }, String(label)));
  return shown.flatMap((node, index) => (index ? [FACT_SEPARATOR, node] : [node]));
}

/** The name says little before the reply to the first move, and is old news in the middle game. @param {Snapshot} game */
function isOpening({ ply }) {
  return ply > 1 && ply <= OPENING_PLIES;
}

/** @param {LiveGame} live */
function troubleOf({ disconnected, turnedAway, game, isHeldUp }) {
  if (turnedAway || !disconnected) return turnedAway;
  const isTimed = game.you.length > 0 && game.clock?.running;
  const clocks = navigator.onLine ? _("The clocks wait for it.") : _("The clock is still running.");
  const comfort = isTimed ? clocks : _("Your game is saved.");
  const trouble = navigator.onLine ? _("The server is not answering.") : _("Your connection is down.");
  return sentences(
    trouble,
    isHeldUp ? _("Your move will be sent when it is back.") : sentences(_("Reconnecting…"), comfort),
  );
}
