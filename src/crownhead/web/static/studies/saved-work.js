/** One study between this page and the server. An edit is a draft in the browser until the server has confirmed it. */

import { ApiError, api, sentenceFor } from "../base/api.js";
import { becomeGuest } from "../base/guest.js";
import { randomKey } from "../base/random-key.js";
import { forget } from "../base/storage.js";
import { keepDraft } from "./drafts.js";
import { merged } from "./merge.js";
import { bare, fingerprint } from "./work.js";

/** @import { Edit } from "./drafts.js" */
/** @import { Work } from "./work.js" */

const PAUSE_MS = 500;
const RETRY_MS = { waiting: 3000, refused: 30_000 };

/** Those with an edit that the server does not have. @type {Set<SavedWork>} */
export const unconfirmed = new Set();

/** Sends `state` when that, the name or the id changes, and `merge` when `work` has taken in an edit from elsewhere. */
export class SavedWork extends EventTarget {
  /** It is `unsaved` while it has only been looked at. @type {"unsaved" | "saving" | "saved" | "waiting" | "refused"} */
  state;
  problem = "";
  name = "";
  /** The browser has no room for its latest edit. */
  isOnlyInMemory = false;
  #edits = 0;
  #timer = 0;
  /** @type {Promise<void> | null} */
  #sending = null;

  /** @param {Partial<Edit> & {work: Work}} edit @param {string} [draftKey] If it is one that was never confirmed. */
  constructor({ id = "", version = 0, origin = "", work, base = work, unanswered = [] }, draftKey = "") {
    super();
    this.id = id;
    this.version = version;
    this.origin = origin || randomKey();
    this.base = base;
    this.unanswered = new Set(unanswered);
    /** A page may replace it without `edit`, with what need not be saved for its own sake. */
    this.work = work;
    this.draftKey = draftKey;
    this.state = draftKey ? "saving" : id ? "saved" : "unsaved";
  }

  /** @param {string} id @param {string} [origin] */
  static async open(id, origin) {
    const { version, name, work } = await api("GET", `/api/studies/${encodeURIComponent(id)}/work`);
    return Object.assign(new SavedWork({ id, version, origin, work }), { name });
  }

  /** @param {Work} work */
  edit(work) {
    this.work = work;
    this.#edits++;
    unconfirmed.add(this);
    this.#keepDraft();
    this.#become(this.problem ? this.state : "saving", this.problem);
    this.#timer ||= setTimeout(() => this.send(), PAUSE_MS);
  }

  /** Settles when the server has every edit, or the attempt has failed and another is due. */
  send() {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  /** Takes in what another tab or device has saved. */
  async refresh() {
    const { id, version } = this;
    const isUntouched = () => this.state === "saved" && this.id === id && this.version === version;
    if (!isUntouched()) return;
    try {
      const summary = await api("GET", `/api/studies/${id}`);
      const stored = summary.version === version ? null : await api("GET", `/api/studies/${id}/work`);
      if (stored && isUntouched()) this.#takeIn(stored, stored.work);
      this.rename(summary.name);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "no_such_study" && isUntouched()) this.deleted();
    }
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    this.#become(this.state, this.problem);
  }

  /** It stays on the board, and is saved anew only if it is edited again. */
  deleted() {
    this.#detach();
    this.name = "";
    this.#dropDraft();
    this.#become("unsaved");
  }

  async #sendAll() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      while (unconfirmed.has(this)) await this.#sendOnce();
      if (this.id) this.#become("saved");
    } catch (error) {
      const state = error instanceof ApiError && error.willPass ? "waiting" : "refused";
      this.#become(state, sentenceFor(error));
      this.#timer ||= setTimeout(() => this.send(), RETRY_MS[state]);
    }
  }

  async #sendOnce() {
    const [edits, sent] = [this.#edits, this.work];
    this.unanswered.add(fingerprint(sent));
    try {
      const receipt = await this.#write(bare(sent));
      if (!receipt?.is_written) {
        this.id = receipt?.id ?? this.id;
        return await this.#mergeWithStored();
      }
      Object.assign(this, { id: receipt.id, version: receipt.version, base: sent });
      this.unanswered.clear();
      if (edits === this.#edits) this.#dropDraft();
      else this.#keepDraft();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "no_such_study")) throw error;
      this.#detach();
    }
  }

  /** Gives null if the study has been changed elsewhere. @param {object} work */
  async #write(work) {
    if (!this.id)
      return becomeGuest().then(() => api("POST", "/api/studies", { work, origin: this.origin, name: this.name }));
    return api("PUT", `/api/studies/${this.id}`, { work, version: this.version }).catch((error) => {
      if (error.code === "stale_study") return null;
      throw error;
    });
  }

  /** If a program has put another game in its place, there is nothing to merge, and both are kept. */
  async #mergeWithStored() {
    const stored = await api("GET", `/api/studies/${this.id}/work`);
    const { variant = stored.work.variant, fen } = this.work;
    if (variant === stored.work.variant && fen === stored.work.fen) {
      // What this page saved without hearing back is no rival edit: its later ones were made to that.
      const { moves, comment } = stored.work;
      const isOwn = this.unanswered.has(fingerprint(stored.work));
      const base = isOwn ? { ...(this.base ?? stored.work), moves, comment } : this.base;
      this.#takeIn(stored, merged(base, this.work, stored.work));
    } else {
      this.#detach();
      this.origin = randomKey();
    }
    this.#keepDraft();
  }

  /** @param {{version: number, name: string, work: Work}} stored @param {Work} work */
  #takeIn({ version, name, work: base }, work) {
    Object.assign(this, { version, name, base, work });
    this.unanswered.clear();
    this.dispatchEvent(new Event("merge"));
  }

  #detach() {
    Object.assign(this, { id: "", version: 0, base: null });
  }

  /** Without room for this draft the older one stays, which is better than none. */
  #keepDraft() {
    const { id, version, origin, work } = this;
    const base = this.base && { ...bare(this.base), review: null };
    const key = keepDraft({ id, version, origin, base, work, unanswered: [...this.unanswered] }, this.draftKey);
    this.isOnlyInMemory = !key;
    this.draftKey = key || this.draftKey;
  }

  #dropDraft() {
    unconfirmed.delete(this);
    forget(this.draftKey);
    this.draftKey = "";
    this.isOnlyInMemory = false;
  }

  /** @param {SavedWork["state"]} state */
  #become(state, problem = "") {
    Object.assign(this, { state, problem });
    this.dispatchEvent(new Event("state"));
  }
}
