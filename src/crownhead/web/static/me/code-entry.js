/** Typing a code or a recovery key, and being told what it will do before it does. */

import { api, sentenceFor } from "../base/api.js";
import { element, find } from "../base/dom.js";
import { _, counted, sentences, withNodes } from "../base/language.js";
import { oneAtATime } from "../base/presses.js";
import { sendUnsentWork, signOutHere } from "./leaving.js";
import { hasHistory, hasWayBack, historyLines } from "./summary.js";

/**
 * @typedef {object} Preview
 * @property {{nickname: string | null, games: number}} player
 * @property {import("./summary.js").Summary | null} brings
 * @property {number} games_called_off
 */

const dialog = find("#code-entry", HTMLDialogElement);
const entry = find("#code-form", HTMLFormElement);
const typed = find("#typed-code", HTMLInputElement);
const question = find("#link-question", HTMLFormElement);
const ownHistory = find("#link-history", HTMLElement);
const bring = find("[name=bring]", HTMLInputElement, question);
const problem = find("#code-problem", HTMLElement);

/** For a code that came by its QR picture. @param {string} code */
export function enterCode(code) {
  typed.value = code;
  question.reset();
  if (!dialog.open) dialog.showModal();
  entry.requestSubmit();
}

async function ask() {
  await sendUnsentWork();
  /** @type {Preview} */
  const { player, brings, games_called_off } = await api("POST", "/api/guest/devices/preview", { code: typed.value });
  if (!brings) {
    problem.textContent = _("This device already knows you. Enter the code on the other one.");
    return;
  }
  const title = find("h3", HTMLElement, question);
  const name = player.nickname && element("bdi", {}, player.nickname);
  title.replaceChildren(
    ...(name ? withNodes("Play as {name} here?", { name }) : [_("Be the same player on this device?")]),
  );
  find("#link-owner", HTMLElement).textContent = player.games
    ? counted(
        "The code brings {count} game here, with the notes and progress.",
        "The code brings {count} games here, with the notes and progress.",
        player.games,
      )
    : _("The code brings the notes and progress here. There are no games yet.");
  ownHistory.hidden = !hasHistory(brings) && !hasWayBack(brings);
  const lines = historyLines(brings).map((line) => element("li", {}, line));
  find("#link-brings", HTMLElement).replaceChildren(...lines);
  bring.onchange = () => showEffect(brings, games_called_off);
  showEffect(brings, games_called_off);
  entry.hidden = true;
  question.hidden = false;
  title.focus();
}

/** @param {import("./summary.js").Summary} brings @param {number} calledOff */
function showEffect(brings, calledOff) {
  const effect = find("#link-effect", HTMLElement);
  effect.classList.toggle("warning", !bring.checked && !hasWayBack(brings));
  if (bring.checked)
    effect.textContent = sentences(
      _("The two histories become one. This cannot be undone."),
      calledOff > 0 &&
        counted(
          "{count} game between the two is going on, and will be called off.",
          "{count} games between the two are going on, and will be called off.",
          calledOff,
        ),
    );
  else if (hasWayBack(brings)) effect.textContent = _("It is signed out here, and stays whole for its owner.");
  else effect.textContent = _("Only this browser knows that history, so nobody will reach it again.");
}

async function link() {
  if (!ownHistory.hidden && !bring.checked) {
    // A code that has run out meanwhile must not cost the history.
    await api("POST", "/api/guest/devices/preview", { code: typed.value });
    await signOutHere();
  }
  // With the cookie in hand, a reply that is lost can be asked for again.
  await api("PUT", "/api/guest", {});
  await api("POST", "/api/guest/devices", { code: typed.value });
  return "/me?linked";
}

/** @param {HTMLFormElement} form @param {() => Promise<string | void>} action */
function onSubmit(form, action) {
  const listener = oneAtATime(find(".primary", HTMLElement, form), () => {
    problem.textContent = "";
    return action().catch((error) => {
      problem.textContent = sentenceFor(error);
    });
  });
  form.addEventListener("submit", listener);
}

onSubmit(entry, ask);
onSubmit(question, link);
question.addEventListener("reset", () => {
  question.hidden = true;
  entry.hidden = false;
  problem.textContent = "";
  typed.focus();
});
typed.addEventListener("input", () => problem.replaceChildren());
dialog.addEventListener("close", () => question.reset());
