/** The game that the visitor chose last on the home page. Until they choose, the server offers their language's. */

import { recall } from "./storage.js";

/** Selects it, unless another has been chosen in this list already. Says whether that changed the list.
 * @param {HTMLSelectElement} games */
export function selectLastGame(games) {
  const last = [...games.options].find(({ value }) => value === recall("choices")?.variant);
  if (!last || last.selected || !games.selectedOptions[0].defaultSelected) return false;
  last.selected = true;
  return true;
}
