/** One line of a drill. Only the first try at each move counts. */

import { find, pageData } from "../base/dom.js";
import { counted } from "../base/language.js";
import { CheckersExercise } from "./exercise.js";
import { followsAnother, leadOnward } from "./onward.js";
import { post } from "./outbox.js";

/** By step, and null for a forced move. @type {{path: string, questions: ({question: string, answers: number} | null)[]}} */
const { path, questions } = pageData("drill");
const exercise = find("checkers-exercise", CheckersExercise);
/** @type {Map<number, boolean>} */
const results = new Map();

/** @param {boolean} passed */
function answer(passed) {
  const question = questions[exercise.stepIndex];
  if (!question || results.has(exercise.stepIndex)) return;
  results.set(exercise.stepIndex, passed);
  post(path, { ...question, passed });
  find("#drill-score", HTMLElement).textContent = counted(
    "{right} of {count} move right at the first try.",
    "{right} of {count} moves right at the first try.",
    questions.filter(Boolean).length,
    { right: [...results.values()].filter(Boolean).length },
  );
}

exercise.addEventListener("slip", () => answer(false));
exercise.addEventListener("right", () => answer(true));
leadOnward();
exercise.start(followsAnother());
