/** The work on the analysis board as a value, as in views/works.py. */

/** @import { Wording } from "../base/terms.js" */
/** @import { Side } from "../board/geometry.js" */
/** @import { MoveView } from "../board/placement.js" */
/** @typedef {"inaccuracy" | "mistake" | "blunder"} Judgement */
/** @typedef {{judgement: Judgement, sentence: string, better: string[], refutation: string[], cause?: {kind: string}}} BareFault */
/** @typedef {BareFault & {wording: Wording, names_better: boolean, better_effects: MoveView[], refutation_effects: MoveView[]}} Fault */
/** @typedef {{move: string, side: Side, loss: number | null, fault: Fault | null}} ReviewedMove */
/** @typedef {{chances: number[], moves: ReviewedMove[], accuracy: Record<Side, number | null>}} Review */
/** @typedef {{theme: string, notation: "letters" | "numbers", is_set_aside?: boolean}} Terms */
/** @typedef {{move: string, after: number, preface?: string, comment?: string, glyphs?: number[], effect?: MoveView}} Step
 * `after` is the number in the list, from 1, of the move that it follows. */
/** @typedef {{comment?: string, plies: {move: string, comment?: string, glyphs?: number[], variations?: Variation[]}[]}} Variation */

/**
 * @typedef {object} Work
 * @property {string} [variant]
 * @property {string} fen
 * @property {Step[]} moves
 * @property {string} [comment]
 * @property {Record<string, string>} [tags]
 * @property {string[]} [notes]
 * @property {Terms | null} [terms]
 * @property {string[] | null} [played]
 * @property {Review | null} [review]
 * @property {Side | null} [orientation]
 * @property {Side | null} [first_seat]
 * @property {Side | null} [pupil]
 * @property {number[]} [place]
 */

/** A line with its variations inside it, as PDN has them, as a list. @param {Variation} line @param {Step[]} steps */
export function listed({ plies }, after = 0, preface = "", steps = []) {
  let parent = after;
  for (const { move, comment = "", glyphs = [], variations = [] } of plies) {
    const number = steps.push({ move, after: parent, ...remarks(parent === after ? preface : "", comment, glyphs) });
    for (const variation of variations) listed(variation, parent, variation.comment, steps);
    parent = number;
  }
  return steps;
}

/** Without those that are empty. @param {string} preface @param {string} comment @param {number[]} glyphs */
export function remarks(preface, comment, glyphs) {
  return { ...(preface && { preface }), ...(comment && { comment }), ...(glyphs.length && { glyphs }) };
}

/** Without all that the server makes again. Half of a character, which it would refuse, is replaced. @param {Work} work */
export function bare(work) {
  const whole = (/** @type {string} */ text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
  const moves = work.moves.map(({ move, after, preface = "", comment = "", glyphs = [] }) => ({
    move,
    after,
    ...remarks(whole(preface), whole(comment), glyphs),
  }));
  return { ...work, comment: whole(work.comment ?? ""), moves, review: bareReview(work.review) };
}

/** A number that stands for the moves and all that is written about them (FNV-1a). @param {Work} work */
export function fingerprint(work) {
  const { comment, moves } = bare(work);
  const bytes = new TextEncoder().encode(JSON.stringify([comment, moves]));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}

/** @param {Review | null} [review] */
export function bareReview(review) {
  if (!review) return null;
  const moves = review.moves.map((move) => {
    if (!move.fault) return move;
    const { judgement, cause, sentence, better, refutation } = move.fault;
    return { ...move, fault: { judgement, cause, sentence, better, refutation } };
  });
  return { ...review, moves };
}
