/** The game that the visitor chose last on the home page. Until they choose, the server offers their language's. */

import { recall } from "./storage.js";

/** The choices that release 0.1.0 stored name no game, since it had only this one. */
const RELEASED_GAME = "english";

/** @returns {string | undefined} */
export function lastGame() {
  const choices = recall("choices");
  return choices ? (choices.variant ?? RELEASED_GAME) : undefined;
}

/** Selects it, unless another has been chosen in this list already. Says whether that changed the list.
 * @param {HTMLSelectElement} games */
export function selectLastGame(games) {
  const last = [...games.options].find(({ value }) => value === lastGame());
  if (!last || last.selected || !games.selectedOptions[0].defaultSelected) return false;
  last.selected = true;
  return true;
}
