/** What the explorer shows of one position: its moves with their results and book scores, and some games. */

import { moveName, sidesOf } from "../analysis/games.js";
import { element } from "../base/dom.js";
import { _, counted, facts, locale, withNodes } from "../base/language.js";
import { colour } from "../base/terms.js";
import { turnIn } from "../board/geometry.js";

/** @import { MoveView } from "../board/placement.js" */
/** @import { Source } from "./source.js" */
/** @typedef {{move: string, effect: MoveView, games?: number, wins?: number, draws?: number, losses?: number}} Played */
/** @typedef {{black: string, white: string, date: string, result: string, move: string | null, url: string}} Sample */
/** @typedef {{fen: string, opening: string | null, games: number, moves: Played[], book: (Played & {score: number})[], samples: Sample[]}} Explored */

const MEN = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, signDisplay: "exceptZero" });
const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });
/** A smaller part of a bar has no room for its figure. */
const LABELLED_SHARE = 0.2;
/** A bar of one part has no neighbour to tell it by. @type {Record<string, string>} */
const ALL_ALIKE = { wins: _("Only wins"), draws: _("Only draws"), losses: _("Only losses") };

/** @param {Explored} answer @param {Source} source @param {(move: MoveView) => void} play */
export function findings(answer, source, play) {
  const { opening, games, moves, book, samples } = answer;
  const rows = [...moves, ...book.filter(({ move }) => !moves.some((played) => played.move === move))];
  const all = counted("Show it in the collection", "List all {count} games", games);
  return [
    opening && element("h2", {}, opening),
    rows.length && movesTable(answer, rows, play),
    !games && element("p", {}, ...whyNone(source)),
    games && element("ul", { "aria-label": _("Games with this position") }, ...samples.map(sampleItem)),
    games && source.collection && element("a", { class: "all-games", href: source.listPath }, all),
  ].filter((part) => part instanceof Element);
}

/** For a screen reader. @param {Explored} answer */
export function summaryOf({ games }) {
  return counted("{count} game has this position.", "{count} games have this position.", games);
}

/** @param {Explored} answer @param {Played[]} rows @param {(move: MoveView) => void} play */
function movesTable({ fen, book }, rows, play) {
  const side = colour(turnIn(fen));
  const titles = [_("Move"), _("Games"), _("{side} wins, draws, loses", { side }), ...(book.length ? [_("Book")] : [])];
  const body = rows.map((played) => {
    const score = book.find(({ move }) => move === played.move)?.score;
    const row = element(
      "tr",
      { "data-once": true },
      element("th", { scope: "row" }, element("button", {}, moveName(played.move))),
      element("td", {}, played.games?.toLocaleString(locale) ?? ""),
      element("td", {}, bar(played)),
      ...(book.length ? [element("td", {}, score === undefined ? "" : MEN.format(score / 100))] : []),
    );
    row.addEventListener("click", () => play(played.effect));
    return row;
  });
  const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
}

/** Of the games that have a result. @param {Played} played */
function bar({ wins = 0, draws = 0, losses = 0 }) {
  const total = wins + draws + losses;
  if (!total) return "";
  const label = _("Wins: {wins}. Draws: {draws}. Losses: {losses}.", { wins, draws, losses });
  const parts = Object.entries({ wins, draws, losses })
    .filter(([, count]) => count)
    .map(([kind, count]) => {
      const share = PERCENT.format(count / total);
      const part = element("span", { class: kind }, count / total >= LABELLED_SHARE ? share : "");
      if (count === total) part.textContent = ALL_ALIKE[kind];
      part.style.flexGrow = String(count);
      return part;
    });
  return element("div", { class: "results-bar", role: "img", "aria-label": label, title: label }, ...parts);
}

/** @param {Sample} game */
function sampleItem(game) {
  const names = sidesOf().map((side) => element("bdi", { translate: game[side] && "no" }, game[side] || _("Unknown")));
  const result = game.result === "*" ? "" : game.result.replaceAll("1/2", "½").replace("-", "–");
  const about = facts(game.move && moveName(game.move), result, game.date.slice(0, 4));
  const players = element("span", {}, ...withNodes("{first} – {second}", { first: names[0], second: names[1] }));
  return element("li", {}, element("a", { href: game.url }, players, element("small", {}, about)));
}

/** @param {Source} source */
function whyNone({ collection, filter: { player } }) {
  if (player) return [_("No game of {player} here has this position.", { player })];
  if (collection) return [_("No game in this collection has this position.")];
  const link = element("a", { href: "/library" });
  return withNodes(
    "None of your finished games has this position. <link>Import games</link> to see what others played.",
    { link },
  );
}
