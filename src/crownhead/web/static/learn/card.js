/** One card. Only the first try counts: a good move passes, and a wrong one or any help does not. */

import { api, sentenceFor } from "../base/api.js";
import { confirmed } from "../base/confirm.js";
import { find, pageData } from "../base/dom.js";
import { _ } from "../base/language.js";
import { oneAtATime } from "../base/presses.js";
import { comesBack } from "./due.js";
import { CheckersExercise } from "./exercise.js";
import { followsAnother, leadOnward } from "./onward.js";
import { post } from "./outbox.js";

/** @type {{id: string, answers: number}} */
const { id, answers } = pageData("card");
const exercise = find("checkers-exercise", CheckersExercise);
const remove = find("#remove-card", HTMLElement);
let isAnswered = false;

/** @param {boolean} passed */
async function answer(passed) {
  if (isAnswered) return;
  isAnswered = true;
  const { due_in: wait } = await post(`/api/cards/${id}/answers`, { answers, passed });
  find("#comes-back", HTMLElement).textContent = comesBack(wait);
}

async function removeCard() {
  const text = _("It will come back only if you make the same mistake in another game.");
  if (!(await confirmed({ title: _("Remove this card?"), text, action: _("Remove") }))) return;
  try {
    await api("DELETE", `/api/cards/${id}`);
    return find("a[data-onward]", HTMLAnchorElement).href;
  } catch (error) {
    find("#practice-problem", HTMLElement).textContent = sentenceFor(error);
  }
}

exercise.addEventListener("slip", () => answer(false));
exercise.addEventListener("solved", () => answer(true));
remove.addEventListener("click", oneAtATime(remove, removeCard));
leadOnward();
exercise.start(followsAnother());
