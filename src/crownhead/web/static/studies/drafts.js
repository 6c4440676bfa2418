/** Edits that the server has not confirmed. Each is kept under a key of its own, so that no tab writes over another's. */

import { randomKey } from "../base/random-key.js";
import { forget, keysFrom, recall, remember } from "../base/storage.js";
import { listed } from "./work.js";

/** @import { Work } from "./work.js" */
/** @typedef {{id: string, version: number, origin: string, base: Work | null, work: Work, unanswered?: number[]}} Edit
 * `base` is the work as it was at that version, and `unanswered` has the fingerprints of what has been sent since. */
/** @typedef {Edit & {format: number, made: number}} Draft */

const FORMAT = 1;
const PREFIX = "draft.";
const RELEASED_KEY = "analysis";
const RELEASED_BLANK = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
const LONGEST_ORIGIN = 2000;

/** Gives its key, or "" if the browser has no room. A draft never changes: a later one takes its place.
 * @param {Edit} edit @param {string} [replaced] The key of the one before. */
export function keepDraft(edit, replaced, made = Date.now()) {
  const key = PREFIX + randomKey();
  if (!remember(key, { format: FORMAT, made, ...edit })) return "";
  if (replaced) forget(replaced);
  return key;
}

/** With their keys, oldest first. @returns {[string, Draft][]} */
export function drafts() {
  adoptReleased();
  return keysFrom(PREFIX)
    .map((key) => /** @type {[string, Draft]} */ ([key, recall(key)]))
    .filter(([, draft]) => draft?.format === FORMAT && Array.isArray(draft.work?.moves))
    .sort(([, one], [, other]) => one.made - other.made);
}

/** Release 0.1.0 kept a list of work, newest first. The newest from each link is the one that the link opens. */
function adoptReleased() {
  const list = recall(RELEASED_KEY);
  if (!Array.isArray(list)) return;
  const works = list.filter((work) => work?.study?.fen && Array.isArray(work.study.plies));
  const left = works.filter((released, index) => {
    const { id, source, study, orientation, firstSeat, pupil, place } = released;
    const { fen, tags, comment, review } = study;
    if (!study.plies.length && !comment && fen === RELEASED_BLANK) return false;
    const isLinked =
      source && source.length <= LONGEST_ORIGIN && works.find((each) => each.source === source) === released;
    const work = { fen, tags, comment, review, moves: listed(study), orientation, first_seat: firstSeat, pupil, place };
    return !keepDraft({ id: "", version: 0, origin: isLinked ? source : `0.1.0 ${id}`, base: null, work }, "", -index);
  });
  if (left.length) remember(RELEASED_KEY, left);
  else forget(RELEASED_KEY);
}
