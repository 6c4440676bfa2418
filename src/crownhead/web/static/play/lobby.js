/** The home page: a board whose first move starts a game, the new-game form, and whatever waits for the visitor. */

import { api } from "../base/api.js";
import { find } from "../base/dom.js";
import { becomeGuest } from "../base/guest.js";
import { _, sentences } from "../base/language.js";
import { computerIsReady } from "../base/readiness.js";
import { playSound } from "../base/sound.js";
import { showGame } from "../base/terms.js";
import { CheckersBoard } from "../board/board.js";
import { geometryOf } from "../board/geometry.js";
import { BoardMessage } from "../board/message.js";
import {
  chosen,
  clockOf,
  form,
  openingMoves,
  rememberChoices,
  rememberGame,
  requestFor,
  restoreChoices,
  showChoices,
} from "./choices.js";
import { isSlow } from "./clocks.js";
import { searchForOpponent, stopSearching } from "./search.js";
import { startGame } from "./start.js";
import { strengthRequest } from "./strength.js";
import { Waiting } from "./waiting.js";

/** @import { MoveView } from "../board/placement.js" */

/** A refusal hides the page's advice, so it does not stay. */
const REFUSAL_SHOWN_MS = 6000;

const board = find("#board", CheckersBoard);
const message = find("board-message", BoardMessage);
const startButton = find("#start", HTMLElement);
const left = new AbortController();

/** @type {"choosing" | "starting" | "searching" | "closed"} */
let state = "closed";
let refusalTimer = 0;
let isSittingDown = false;
/** @type {Waiting} */
let waiting;
/** @type {typeof import("./table.js") | null} */
let table = null;

export function openLobby() {
  const { signal } = left;
  waiting = new Waiting((seek) => sitDown(`/api/seeks/${seek}/take`), drawAdvice);
  restoreChoices();
  enter("choosing");
  form.addEventListener("change", () => {
    rememberChoices();
    message.clear();
    drawLobby();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (state === "choosing") submit();
  });
  board.addEventListener("move", ({ detail }) => start(requestFor(chosen()), detail.played), { signal });
  find("#play-meanwhile", HTMLElement).addEventListener("click", () =>
    start({ opponent: "computer", variant: chosen().variant, ...strengthRequest(chosen()) }),
  );
  board.addEventListener("refuse", clearRefusalLater, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && waiting.refresh(), { signal });
}

function clearRefusalLater() {
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => message.clear(), REFUSAL_SHOWN_MS);
}

export function redraw() {
  drawLobby();
  table?.draw();
}

function drawLobby() {
  if (state === "closed" || state === "starting") return;
  showChoices();
  const { variant, opponent } = chosen();
  board.geometry = geometryOf(variant);
  showGame({ variant });
  drawAdvice();
  waiting.watchSeeks(opponent === "random");
  form.hidden = state === "searching";
  board.show({ fen: board.geometry.startFen, legalMoves: isReady() ? openingMoves() : [] });
}

/** Whether a move on the board starts a game. */
function isReady() {
  const { opponent, ballot, first_move } = requestFor(chosen());
  return state === "choosing" && ["computer", "local"].includes(opponent) && !ballot && first_move !== "opponent";
}

function drawAdvice() {
  const advice =
    state === "searching"
      ? _("The game starts when an opponent is found.")
      : _("Press “{button}” to begin.", { button: startButton.textContent ?? "" });
  const warmingUp = chosen().opponent === "computer" && !computerIsReady() && _("The computer is getting ready.");
  const usual = sentences(isReady() ? _("Move a piece to start.") : advice, warmingUp);
  find("#lobby-advice", HTMLElement).textContent = (state === "choosing" && waiting.reminder) || usual;
  message.idleReason = advice;
}

/** @param {typeof state} next */
function enter(next) {
  state = next;
  clearTimeout(refusalTimer);
  if (next !== "choosing") message.clear();
  drawLobby();
}

/** The first move needs none of a game's scripts. They come while the server is being asked for the game. */
async function fetchTable() {
  table = await import("./table.js").catch(() => null);
}

/** @param {import("./snapshot.js").Snapshot} game @param {MoveView} [firstMove] */
async function leaveFor(game, firstMove) {
  // A browser does not ask twice for a module that failed, so the game then gets a page of its own.
  if (!table && firstMove) await api("POST", `/api/games/${game.id}/moves`, { ply: game.ply, move: firstMove.text });
  left.abort();
  waiting.stop();
  rememberGame();
  if (!table) return location.assign(`/play/${game.id}`);
  enter("closed");
  table.openGame(game, firstMove);
}

/** @param {object} request @param {MoveView} [firstMove] */
async function start(request, firstMove) {
  const before = state;
  if (before === "starting") return;
  enter("starting");
  try {
    const [game] = await Promise.all([startGame(request), fetchTable()]);
    if (state !== "closed") await leaveFor(game, firstMove);
  } catch (error) {
    if (state !== "closed") enter(before);
    message.report(error);
  }
}

async function search() {
  enter("searching");
  fetchTable();
  try {
    const id = await searchForOpponent(chosen().variant, clockOf(chosen()));
    if (id) {
      const [game] = await Promise.all([api("GET", `/api/games/${id}`), fetchTable()]);
      if (location.pathname !== `/play/${id}`) await leaveFor(game);
      playSound("notify");
    }
  } catch (error) {
    message.report(error);
  }
  if (state !== "closed") enter("choosing");
  (state === "closed" ? board : startButton).focus();
}

/** A live search may be going on, which the server then ends with the same game.
 * @param {string} path @param {object} [request] */
async function sitDown(path, request) {
  if (isSittingDown) return;
  isSittingDown = true;
  message.clear();
  try {
    await Promise.all([becomeGuest(), fetchTable()]);
    const game = await api("POST", path, request);
    stopSearching();
    if (state !== "closed") await leaveFor(game);
  } catch (error) {
    message.report(error);
    clearRefusalLater();
    waiting.refresh();
  }
  isSittingDown = false;
}

function submit() {
  const choices = chosen();
  const clock = clockOf(choices);
  if (choices.opponent !== "random") start(requestFor(choices));
  else if (isSlow(clock)) sitDown("/api/seeks", { variant: choices.variant, clock });
  else search();
}
