/** Which games the explorer looks at: a collection, perhaps one player's in it, or the visitor's own. */

import { ApiError, api } from "../base/api.js";
import { element, find } from "../base/dom.js";
import { onSettingsChange } from "../base/settings.js";
import { recall, remember } from "../base/storage.js";
import { colourName } from "../base/terms.js";
import { suggestPlayers } from "./players.js";

/** @import { Study } from "../analysis/study.js" */
/** @typedef {{id: string, name: string, variants: Record<string, number>}} Collection */

export class Source {
  #form = find("#explorer-source", HTMLFormElement);
  #collection = find("[name=collection]", HTMLSelectElement, this.#form);
  #player = find("[name=player]", HTMLInputElement, this.#form);
  #side = find("[name=side]", HTMLSelectElement, this.#form);
  #more = find("#explorer-player", HTMLElement);
  /** The name as it was last entered, which is not every letter on the way. */
  #name = "";
  /** @type {Promise<void> | null} */
  #loading = null;
  #wanted;
  #study;

  /** @param {Study} study @param {string | null} linked @param {() => void} changed */
  constructor(study, linked, changed) {
    this.#study = study;
    this.#wanted = linked ?? recall("explorer")?.collection;
    const toggle = find("[aria-expanded]", HTMLElement, this.#form);
    const take = () => {
      this.#name = this.#player.value.trim();
      this.#player.hidden = !this.collection;
      changed();
    };
    toggle.addEventListener("click", () => {
      this.#more.hidden = !this.#more.hidden;
      toggle.ariaExpanded = String(!this.#more.hidden);
      take();
    });
    this.#form.addEventListener("change", take);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#collection.addEventListener("change", () => remember("explorer", { collection: this.collection }));
    suggestPlayers(this.#player, () => this.collection);
    study.on("load", () => this.#nameSides());
    onSettingsChange(() => this.#nameSides());
  }

  /** Its id, or "" for the visitor's own games. */
  get collection() {
    return this.#collection.value;
  }

  /** A player and a side count only while they are on show. @returns {{player?: string, side?: string}} */
  get filter() {
    const [player, side] = [this.collection && this.#name, this.#side.value];
    return this.#more.hidden
      ? {}
      : { ...(player && { player }), ...(side && (player || !this.collection) && { side }) };
  }

  get movesPath() {
    const root = this.collection ? `/api/collections/${this.collection}` : "/api/guest";
    return `${root}/moves?${new URLSearchParams({ ...this.#position, ...this.filter })}`;
  }

  /** The collection's page, listing the same games. */
  get listPath() {
    const { player, side } = this.filter;
    const query = { ...this.#position, ...(player && { player: `"${player}"` }), ...(side && { side }) };
    return `/library/${this.collection}?${new URLSearchParams(query)}#results`;
  }

  /** Fills in the collections when they are first needed. Resolves to whether another one is then chosen. */
  async load() {
    const before = this.collection;
    this.#loading ??= this.#list();
    await this.#loading;
    return this.collection !== before;
  }

  /** The list is fetched again, since a collection may have gone. */
  forgetFailure() {
    this.#wanted = this.collection || this.#wanted;
    this.#loading = null;
  }

  get #position() {
    return { fen: this.#study.current.fen, variant: this.#study.variant };
  }

  async #list() {
    /** @type {Collection[]} */
    const collections = (await api("GET", "/api/collections")).collections;
    const wanted = this.#wanted;
    if (wanted && !collections.some(({ id }) => id === wanted)) collections.push(...(await sharedByLink(wanted)));
    const options = collections.map(({ id, name }) => element("option", { value: id, translate: "no" }, name));
    this.#collection.replaceChildren(this.#collection.options[0], ...options);
    const fitting = collections.find(({ variants }) => variants[this.#study.variant]);
    const isOffered = wanted === "" || collections.some(({ id }) => id === wanted);
    this.#collection.value = isOffered ? wanted : (fitting?.id ?? "");
    this.#player.hidden = !this.collection;
    if (isOffered) remember("explorer", { collection: wanted });
  }

  #nameSides() {
    for (const option of this.#side.options) if (option.value) option.text = colourName(option.value);
  }
}

/** @param {string} id @returns {Promise<Collection[]>} */
async function sharedByLink(id) {
  try {
    return [await api("GET", `/api/collections/${encodeURIComponent(id)}`)];
  } catch (error) {
    if (error instanceof ApiError && !error.willPass) return [];
    throw error;
  }
}
