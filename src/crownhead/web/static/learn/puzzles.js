/** The puzzle page: the streak, what has been solved, and the way to the next puzzle. */

import { api, sentenceFor } from "../base/api.js";
import { find, pageData } from "../base/dom.js";
import { _ } from "../base/language.js";
import { lastGame } from "../base/last-game.js";
import { oneAtATime } from "../base/presses.js";
import { recall, remember } from "../base/storage.js";
import { CheckersExercise } from "./exercise.js";
import { followsAnother } from "./onward.js";
import { flush } from "./outbox.js";
import { progress, reportPuzzle, watchProgress } from "./progress.js";

/** The grade and themes of each of this game's puzzles. @type {{id: string, labels: Record<string, string[]>}} */
const { id, labels } = pageData("puzzle-index");
const exercise = find("checkers-exercise", CheckersExercise);
const form = find("#next-puzzle", HTMLFormElement);
const filters = ["#grade", "#theme"].map((selector) => find(selector, HTMLSelectElement));
const game = find("#game", HTMLSelectElement);
const problem = find("#puzzle-problem", HTMLElement);

function showRecord() {
  const { streak, best, solved } = progress().puzzles;
  const fits = (/** @type {string} */ each) => filters.every(({ value }) => !value || labels[each].includes(value));
  const choices = Object.keys(labels).filter(fits);
  const share = _("{solved} of {all} solved", {
    solved: choices.filter((each) => solved.includes(each)).length,
    all: choices.length,
  });
  find("#solved-mark", HTMLElement).hidden = !solved.includes(id);
  find("#streak", HTMLElement).textContent = String(streak);
  find("#best-streak", HTMLElement).textContent = String(best);
  const isThisGame = game.selectedOptions[0].defaultSelected;
  const count = choices.length ? share : _("None of that kind. Try another grade.");
  find("#solved", HTMLElement).textContent = isThisGame ? count : "";
}

/** The server chooses by the results, so it must have this one first. */
async function nextAddress() {
  problem.textContent = "";
  await flush();
  const chosen = [...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
  try {
    const next = await api("GET", `/api/puzzles/next?${new URLSearchParams([...chosen, ["after", id]])}`);
    return `/puzzles/${next.id}`;
  } catch (error) {
    problem.textContent = sentenceFor(error);
    problem.scrollIntoView({ block: "nearest" });
  }
}

/** An address that names no game is for the one chosen here last, or else for the one that the visitor plays. */
function openUsualGame() {
  const usual = recall("puzzles")?.game ?? lastGame();
  const isAnother = [...game.options].some((option) => option.value === usual && !option.defaultSelected);
  const namesNone = location.pathname === "/puzzles" && !new URLSearchParams(location.search).has("variant");
  if (isAnother && namesNone) location.replace(`/puzzles?variant=${usual}`);
}

openUsualGame();
for (const [index, filter] of filters.entries()) {
  const value = recall("puzzles")?.filters?.[index];
  if ([...filter.options].some((option) => option.value === value)) filter.value = value;
}
game.addEventListener("change", () => remember("puzzles", { ...recall("puzzles"), game: game.value }));
form.addEventListener("change", () => {
  remember("puzzles", { ...recall("puzzles"), filters: filters.map(({ value }) => value) });
  problem.textContent = "";
  showRecord();
});
form.addEventListener("submit", oneAtATime(find("button", HTMLElement, form), nextAddress));
exercise.addEventListener("slip", () => reportPuzzle({ id, clean: false, solved: false }));
exercise.addEventListener("solved", () => {
  reportPuzzle({ id, clean: !progress().puzzles.tried.includes(id), solved: true });
});
exercise.start(followsAnother());
watchProgress(showRecord);
