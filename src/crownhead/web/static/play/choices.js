/** The new-game form: what is chosen, what that means, and the request that it makes. */

import { find, pageData } from "../base/dom.js";
import { _ } from "../base/language.js";
import { lastGame } from "../base/last-game.js";
import { recall, remember } from "../base/storage.js";
import { rulesLink } from "../base/terms.js";
import { clockRequest, isSlow } from "./clocks.js";
import { restoreStrength, showStrength, strengthNote, strengthRequest } from "./strength.js";

/** @typedef {Record<"variant" | "opponent" | "level" | "rating" | "rated" | "friendClock" | "friendDays" | "randomClock" | "randomDays" | "firstMove" | "opening", string>} Choices */

/** @type {Record<string, string>} */
const FRIEND_CLOCKS = {
  "15s": _("Play by private link, with 15 seconds a move."),
  "30s": _("Play by private link, with 30 seconds a move."),
  "60s": _("Play by private link, with 60 seconds a move."),
  "1d": _("Play by private link, with 1 day a move."),
  "3d": _("Play by private link, with 3 days a move."),
  "7d": _("Play by private link, with 7 days a move."),
  none: _("Play by private link, and take as long as you like."),
  "3+2": _("Play by private link, with 3 minutes each, plus 2 seconds a move."),
  "10+5": _("Play by private link, with 10 minutes each, plus 5 seconds a move."),
};

/** @type {Record<string, string>} */
const RANDOM_CLOCKS = {
  "15s": _("Play whoever is waiting, with 15 seconds a move."),
  "30s": _("Play whoever is waiting, with 30 seconds a move."),
  "60s": _("Play whoever is waiting, with 60 seconds a move."),
  "1d": _("Play whoever is waiting, with 1 day a move. You need not stay here."),
  "3d": _("Play whoever is waiting, with 3 days a move. You need not stay here."),
  "7d": _("Play whoever is waiting, with 7 days a move. You need not stay here."),
  "3+2": _("Play whoever is waiting, with 3 minutes each, plus 2 seconds a move."),
  "10+5": _("Play whoever is waiting, with 10 minutes each, plus 5 seconds a move."),
};

const SLOW = "86400s";

/** @type {Record<string, string>} */
const START_LABELS = { friend: _("Invite a friend"), random: _("Find an opponent") };

/** @type {Record<string, {deck: string, note: string}>} */
const BALLOTS = {
  ballot: { deck: "three_move", note: _("A random tournament opening, played from both sides over two rounds.") },
  eleven_man: {
    deck: "eleven_man",
    note: _("Each side loses a man and moves another, by lot. It is played from both sides over two rounds."),
  },
};

/**
 * The game that the address names, the usual one of the page's language, and how each game opens.
 * @type {{preset: string | null, suggested: string, openings: Record<string, {moves: import("../board/placement.js").MoveView[], hasBallots: boolean}>}}
 */
const { preset, suggested, openings } = pageData("first-view");

export const form = find("#lobby", HTMLFormElement);
const gameChoice = find("#variant", HTMLSelectElement);
const usualGame = find("#usual-game", HTMLButtonElement);

export function chosen() {
  const choices = /** @type {Choices} */ (Object.fromEntries(new FormData(form)));
  return { ...choices, opening: openings[choices.variant].hasBallots ? choices.opening : "free" };
}

/** The clock's name. Choosing a slow one opens a second row, of days. @param {Choices} choices */
export function clockOf({ opponent, friendClock, friendDays, randomClock, randomDays }) {
  const [clock, days] = opponent === "friend" ? [friendClock, friendDays] : [randomClock, randomDays];
  return clock === SLOW ? days : clock;
}

export function openingMoves() {
  return openings[chosen().variant].moves;
}

/** Restores the last choices, and then any that the address names, such as `/?level=hard`. */
export function restoreChoices() {
  const wanted = { ...recall("choices"), ...Object.fromEntries(new URLSearchParams(location.search)) };
  for (const input of form.querySelectorAll("input")) if (wanted[input.name] === input.value) input.checked = true;
  const asksForBallot = (new URLSearchParams(location.search).get("opening") ?? "") in BALLOTS;
  const variant = preset ?? (asksForBallot ? usualGame.value : lastGame());
  if (variant && Object.hasOwn(openings, variant)) gameChoice.value = variant;
  restoreStrength(wanted);
  const { firstMove, opening, level, rated } = chosen();
  find("details", HTMLDetailsElement, form).open =
    firstMove !== "alternate" || opening in BALLOTS || !level || Boolean(rated);
}

/** An online opponent is not remembered, so that the next visit opens on a board that is ready to play. */
export function rememberChoices() {
  const choices = chosen();
  remember("choices", { ...choices, opponent: choices.opponent === "local" ? "local" : "computer", rated: undefined });
}

/** A game that a link chose is remembered once it is played. */
export function rememberGame() {
  const { variant } = chosen();
  if (variant !== (lastGame() ?? suggested)) remember("choices", { ...recall("choices"), variant });
}

export function showChoices() {
  const choices = chosen();
  const ballot = BALLOTS[choices.opening];
  for (const part of form.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(choices.opponent));
  }
  for (const days of form.querySelectorAll("fieldset:has([name$=Days])")) {
    days.toggleAttribute("hidden", !isSlow(clockOf(choices)));
  }
  // A ballot is played from both sides, so the first move has to alternate.
  find("fieldset:has([name=firstMove])", HTMLElement, form).hidden = Boolean(ballot);
  find("fieldset:has([name=opening])", HTMLElement, form).hidden = !openings[choices.variant].hasBallots;
  Object.assign(find("#ballot-note", HTMLElement), { hidden: !ballot, textContent: ballot?.note ?? "" });
  for (const summary of form.querySelectorAll("[data-summary]")) {
    summary.toggleAttribute("hidden", summary.getAttribute("data-summary") !== choices.variant);
  }
  find("#game-rules", HTMLAnchorElement).href = rulesLink(choices.variant);
  showStrength(choices);
  usualGame.hidden = choices.variant === usualGame.value;
  find("#start", HTMLElement).textContent = START_LABELS[choices.opponent] ?? _("Start game");
  find("#choice-note", HTMLElement).textContent = noteOn(choices);
}

/** The body of `POST /api/games`. @param {Choices} choices */
export function requestFor(choices) {
  const { variant, opponent, firstMove, opening, rated } = choices;
  const ballot = opening in BALLOTS;
  return {
    variant,
    opponent,
    ballot,
    ...(ballot && { deck: BALLOTS[opening].deck }),
    first_move: ballot ? "alternate" : firstMove,
    ...(opponent === "computer" && strengthRequest(choices)),
    ...(opponent === "friend" && { ...clockRequest(clockOf(choices)), rated: Boolean(rated) }),
  };
}

/** @param {Choices} choices */
function noteOn(choices) {
  const { opponent } = choices;
  if (opponent === "computer") return strengthNote(choices);
  if (opponent === "local") return _("Two players take turns on this device.");
  if (opponent === "friend" && choices.rated && clockOf(choices) === "none") {
    return _("Play by private link. As the game is rated, each move must come within three days.");
  }
  return (opponent === "friend" ? FRIEND_CLOCKS : RANDOM_CLOCKS)[clockOf(choices)];
}

usualGame.addEventListener("click", () => {
  gameChoice.value = usualGame.value;
  gameChoice.focus();
  form.dispatchEvent(new Event("change"));
});
