/** How far each of a collection's files has got, followed for as long as any is being read. */

import { announce } from "../base/announce.js";
import { ApiError, api, sentenceFor } from "../base/api.js";
import { confirmed } from "../base/confirm.js";
import { element, find } from "../base/dom.js";
import { _, counted, facts } from "../base/language.js";
import { oneAtATime } from "../base/presses.js";

/**
 * @typedef {object} Import
 * @property {number} number
 * @property {string} file
 * @property {"uploading" | "reading" | "done" | "cancelled" | "failed"} status
 * @property {number} progress
 * @property {number} added
 * @property {number} duplicates
 * @property {number} bad
 * @property {string | null} problem
 */

const POLL_MS = 1000;

export class Imports {
  /** Each keeps its elements, so that a press or the focus is not lost. @type {Map<number, HTMLElement>} */
  #rows = new Map();
  #problem = find("#import-problem", HTMLElement);
  #timer = 0;
  #hasGames = false;
  #id;
  #changed;

  /** @param {{id: string, isImporting: boolean, imports: Import[]}} collection
   * @param {() => Promise<void>} changed Called when the first games are in, and when all are. */
  constructor({ id, isImporting, imports }, changed) {
    this.#id = id;
    this.#changed = changed;
    for (const [index, each] of imports.entries()) this.#show(each, index > 0 && !isUnderWay(each));
    if (isImporting) this.follow();
  }

  async follow() {
    clearTimeout(this.#timer);
    try {
      const { status, games, imports } = await api("GET", `/api/collections/${this.#id}`);
      this.#problem.textContent = "";
      for (const each of imports) this.#show(each);
      if (status === "ready" || (games && !this.#hasGames)) await this.#changed();
      this.#hasGames = games > 0;
      if (status === "ready")
        return announce(counted("The collection has {count} game.", "The collection has {count} games.", games));
    } catch (error) {
      const isGone = error instanceof ApiError && error.code === "no_such_collection";
      // An open dialog may be deleting it, and about to lead elsewhere.
      if (isGone && !document.querySelector("dialog[open]")) return location.reload();
      const sentence = sentenceFor(error);
      if (sentence !== this.#problem.textContent) this.#problem.textContent = sentence;
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.follow(), POLL_MS);
  }

  /** @param {Import} file */
  #show(file, isEarlier = false) {
    const row = this.#rows.get(file.number) ?? this.#add(file, isEarlier);
    const [progress, cancel] = [find("progress", HTMLProgressElement, row), find("button", HTMLElement, row)];
    if (!isUnderWay(file) && cancel === document.activeElement) row.focus();
    progress.hidden = cancel.hidden = !isUnderWay(file);
    if (file.progress) progress.value = file.progress;
    find(".state", HTMLElement, row).textContent = stateOf(file);
    find(".notice", HTMLElement, row).textContent = file.problem;
    Object.assign(find("a", HTMLElement, row), {
      hidden: !file.bad,
      textContent: counted("{count} game could not be read", "{count} games could not be read", file.bad),
    });
  }

  /** @param {Import} file @param {boolean} isEarlier */
  #add({ number, file }, isEarlier) {
    const name = file || _("File {number}", { number });
    const cancel = element("button", { class: "button", "data-once": true }, _("Cancel"));
    cancel.addEventListener(
      "click",
      oneAtATime(cancel, () => this.#cancel(number)),
    );
    const about = element(
      "div",
      {},
      element("bdi", { translate: file && "no" }, name),
      element("span", { class: "state muted" }),
      element("a", { href: `/library/${this.#id}/imports/${number}` }),
      element("progress", { "aria-label": _("Reading {file}", { file: name }) }),
      element("p", { class: "notice error" }),
    );
    const row = element("li", { class: "progress-row", tabindex: -1 }, about, cancel);
    const list = find(isEarlier ? "#earlier-imports" : "#recent-imports", HTMLElement);
    list.insertBefore(row, this.#rows.has(number - 1) ? list.firstChild : null);
    for (const holder of [list.parentElement, find("#imports", HTMLElement)]) holder?.removeAttribute("hidden");
    this.#rows.set(number, row);
    return row;
  }

  /** @param {number} number */
  async #cancel(number) {
    const text = _("The games that have been added so far will stay.");
    if (!(await confirmed({ title: _("Stop this import?"), text, action: _("Stop the import") }))) return;
    try {
      await api("DELETE", `/api/collections/${this.#id}/imports/${number}`);
      await this.follow();
    } catch (error) {
      this.#problem.textContent = sentenceFor(error);
    }
  }
}

/** @param {Import} file */
function isUnderWay({ status }) {
  return status === "uploading" || status === "reading";
}

/** @param {Import} file */
function stateOf({ status, progress, added, duplicates }) {
  if (status === "uploading") return _("Arriving…");
  if (status === "reading" && !progress) return _("Starting…");
  return facts(
    status === "cancelled" && _("Stopped"),
    counted("{count} game added", "{count} games added", added),
    duplicates && counted("{count} already there", "{count} already there", duplicates),
  );
}
