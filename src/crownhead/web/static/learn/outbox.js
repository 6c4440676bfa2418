/** Results on their way to the server. Each is kept until it is confirmed, and does no harm if it is sent twice. */

import { ApiError, api } from "../base/api.js";
import { becomeGuest } from "../base/guest.js";
import { _ } from "../base/language.js";
import { randomKey } from "../base/random-key.js";
import { recall, remember } from "../base/storage.js";

/** @typedef {{id: string, path: string, body: any}} Letter */

const KEY = "unsent-results";
const SAVED_AT = "results-saved-at";
const RETRY_MS = 3000;

/** This page's own, which wait here too in case storage is blocked. @type {Map<string, Letter & {done: Function}>} */
const own = new Map();
/** @type {Set<(letter: Letter, reply: any) => void>} */
const listeners = new Set();
let sending = Promise.resolve(true);
let retry = 0;

/** Read afresh each time, since all tabs share them. @returns {Letter[]} */
function stored() {
  const letters = recall(KEY)?.letters;
  return Array.isArray(letters) ? letters.filter((letter) => letter?.path?.startsWith?.("/api/")) : [];
}

/** @param {Letter[]} letters */
function store(letters) {
  remember(KEY, letters.length ? { version: 1, letters } : null);
}

/** The oldest first. @returns {Letter[]} */
export function unsent() {
  return [...new Map([...stored(), ...own.values()].map((letter) => [letter.id, letter])).values()];
}

/** Gives the reply, whenever it comes. It never comes if the server refuses for good.
 * @param {string} path @param {unknown} body @param {string} [id] @returns {Promise<any>} */
export function post(path, body, id = randomKey()) {
  return new Promise((done) => {
    own.set(id, { id, path, body, done });
    store(unsent());
    say(_("Saving…"));
    flush();
  });
}

/** Hears of every reply, also to what an earlier page left. @param {(letter: Letter, reply: any) => void} listener */
export function onSaved(listener) {
  listeners.add(listener);
}

/** Whether a result was saved after this page was asked for, so that it may be neither in the page nor waiting here. */
export function isPageBehind() {
  return recall(SAVED_AT) >= Date.now() - performance.now();
}

/** Resolves to whether everything has been sent. */
export function flush() {
  sending = sending.then(sendAll);
  return sending;
}

async function sendAll() {
  clearTimeout(retry);
  for (let [letter] = unsent(); letter; [letter] = unsent()) {
    try {
      await becomeGuest();
      const reply = await api("POST", letter.path, letter.body);
      own.get(letter.id)?.done(reply);
      remember(SAVED_AT, Date.now());
      drop(letter);
      for (const listener of listeners) listener(letter, reply);
      say(_("Saved"));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.willPass || error.code === "server_fault") {
        say(_("Not saved yet. It will be as soon as the server can be reached."));
        retry = setTimeout(flush, RETRY_MS);
        return false;
      }
      drop(letter);
      say(error.message);
    }
  }
  return true;
}

/** @param {Letter} letter */
function drop({ id }) {
  own.delete(id);
  store(stored().filter((letter) => letter.id !== id));
}

/** @param {string} text */
function say(text) {
  for (const note of document.querySelectorAll(".saving")) if (note.textContent !== text) note.textContent = text;
}

addEventListener("online", flush);
flush();
