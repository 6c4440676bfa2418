/** What waits for the visitor on the home page: their games, challenges, and other players' seeks. */

import { api } from "../base/api.js";
import { find } from "../base/dom.js";
import { _ } from "../base/language.js";
import { LobbyWatch } from "../games/lobby-watch.js";

/** @import { Lobby } from "../games/lobby-watch.js" */
/** @import { Snapshot } from "./snapshot.js" */

const UNFINISHED_SHOWN = 3;

export class Waiting {
  /** @type {Lobby} */
  #lobby = { seeks: [], challenges: [], your_move: 0, turns: [] };
  /** @type {Snapshot[]} */
  #unfinished = [];
  /** The games and versions on show. */
  #drawn = "";
  #isWatched = false;
  /** Most visitors meet neither a seek nor a challenge, and never load their scripts. */
  #hasMetAnyone = false;
  #watch = new LobbyWatch((lobby) => this.#heed(lobby));
  #take;
  #onReminder;
  /** Stands in place of the page's advice, since a move on this board would begin another game. */
  reminder = "";

  /** @param {(seek: string) => void} take @param {() => void} onReminder */
  constructor(take, onReminder) {
    this.#take = take;
    this.#onReminder = onReminder;
    this.#loadUnfinished();
  }

  refresh() {
    this.#watch.look();
    this.#loadUnfinished();
  }

  /** @param {boolean} isWatched Whether the visitor wants a random opponent. */
  watchSeeks(isWatched) {
    this.#isWatched = isWatched;
    find("#seeks", HTMLElement).classList.toggle("watched", isWatched);
    this.#watch.setEager(isWatched);
  }

  stop() {
    this.#watch.stop();
  }

  /** @param {Lobby} lobby */
  async #heed(lobby) {
    if (this.#lobby.turns.some(({ id }) => !lobby.turns.some((game) => game.id === id))) this.#loadUnfinished();
    this.#lobby = lobby;
    this.#showGames();
    const reminder = lobby.turns.length ? _("Another game is waiting for you.") : "";
    if (reminder !== this.reminder) {
      this.reminder = reminder;
      this.#onReminder();
    }
    this.#hasMetAnyone ||= lobby.seeks.length + lobby.challenges.length > 0;
    if (!this.#hasMetAnyone) return;
    const [{ showSeeks }, { showChallenges }] = await Promise.all([
      import("./seek-list.js"),
      import("../games/challenges.js"),
    ]);
    showSeeks(this.#lobby.seeks, this.#take, this.#isWatched);
    showChallenges(this.#lobby.challenges);
  }

  /** The list is a convenience, so the page says nothing if it cannot be had. */
  async #loadUnfinished() {
    this.#unfinished = (await api("GET", "/api/games?status=unfinished").catch(() => ({ games: [] }))).games;
    this.#showGames();
  }

  #showGames() {
    const { turns, challenges } = this.#lobby;
    const others = this.#unfinished.filter(({ id }) => !turns.some((game) => game.id === id));
    const games = [...turns, ...others.slice(0, UNFINISHED_SHOWN)];
    const [first] = [...turns, ...challenges, ...others];
    const shortcut = find("#carry-on", HTMLAnchorElement);
    // Translators: A small button in the header. "Challenge" is a noun: one is waiting.
    const news = turns.length ? _("Your move") : challenges.length ? _("Challenge") : "";
    Object.assign(shortcut, { hidden: !first, textContent: news || _("Carry on") });
    shortcut.classList.toggle("pressing", news !== "");
    if (first) shortcut.href = `/play/${first.id}`;
    this.#showCards(games);
  }

  /** A first visit has no games, and never loads their script. @param {Snapshot[]} games */
  async #showCards(games) {
    const drawn = games.map(({ id, version }) => `${id} ${version}`).join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const cards = await import("../games/cards.js").catch(() => null);
    if (!cards || drawn !== this.#drawn) return;
    find("#unfinished ul", HTMLElement).replaceChildren(...games.map((game) => cards.gameCard(game)));
    find("#unfinished", HTMLElement).hidden = !games.length;
  }
}
