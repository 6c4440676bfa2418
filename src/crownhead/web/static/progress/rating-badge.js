/** Beside the player's name: whether the game is rated, where that is news, and at its end what it did to the rating. */

import { announce } from "../base/announce.js";
import { api } from "../base/api.js";
import { find } from "../base/dom.js";
import { _, locale } from "../base/language.js";

/** @import { Snapshot } from "../play/snapshot.js" */
/** @typedef {{before: number | null, after: number}} Change */

const badge = find("#rating-badge", HTMLAnchorElement);
const signed = new Intl.NumberFormat(locale, { signDisplay: "exceptZero", useGrouping: false });

/** The state that the badge is for, and the round that was last seen going on. */
let shownFor = "";
let playing = "";

/** @param {Snapshot} game */
export async function showRatingBadge(game) {
  const state = [game.id, game.status, game.helped, game.you].join();
  if (state === shownFor) return;
  shownFor = state;
  badge.href = `/progress?variant=${game.variant}`;
  if (!game.outcome) playing = game.id;
  const isOwn = game.rated && game.you.length > 0 && game.outcome?.reason !== "aborted";
  if (!isOwn || !(game.outcome || game.helped)) return show(isOwn && game.opponent !== "computer" ? _("Rated") : "");
  show("");
  /** @type {{change: Change | null, hidden: boolean} | null} */
  const answer = await api("GET", `/api/games/${game.id}/rating`).catch(() => null);
  if (state !== shownFor) return;
  if (!answer) shownFor = ""; // The next drawing asks again.
  if (!answer || answer.hidden) return;
  // An undo can reopen a game whose result has been counted.
  // Translators: The game was undone and played on, and the rating keeps its first result.
  if (!answer.change || game.helped) return show(answer.change ? _("First result stands") : _("Not rated"));
  const { before, after } = answer.change;
  const values = { rating: String(after), change: signed.format(after - (before ?? after)).replace("-", "−") };
  show(before === null ? _("Rating {rating}", values) : _("{rating} ({change})", values), after > (before ?? after));
  badge.ariaLabel = spoken(answer.change);
  if (playing === game.id) announce(badge.ariaLabel);
}

/** @param {string} text */
function show(text, isGood = false) {
  Object.assign(badge, { hidden: !text, textContent: text, ariaLabel: null });
  badge.classList.toggle("good", isGood);
}

/** @param {Change} change */
function spoken({ before, after }) {
  const values = { rating: String(after), points: Math.abs(after - (before ?? after)) };
  if (before === null || before === after) return _("Your rating is {rating}.", values);
  return after > before
    ? _("Your rating is {rating}, up by {points}.", values)
    : _("Your rating is {rating}, down by {points}.", values);
}
