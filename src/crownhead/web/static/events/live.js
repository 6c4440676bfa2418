/** The event that this page is about, kept up to date. */

import { api, sentenceFor } from "../base/api.js";
import { find, pageData } from "../base/dom.js";
import { _, sentences } from "../base/language.js";
import { onSettingsChange } from "../base/settings.js";
import { worded } from "../base/terms.js";
import { Connection } from "../play/connection.js";

/** @import { EventView } from "./view.js" */

export const live = {
  /** @type {EventView} */
  event: pageData("first-view"),
  arrived: performance.now(),
  /** FENs by game. @type {Record<string, string>} */
  boards: {},
};

const path = `/api/events/${live.event.id}`;
const trouble = find("#connection", HTMLElement);

/** @type {(() => void)[]} */
const listeners = [];
/** @type {Connection | undefined} */
let connection;
let isDeleting = false;

/** Calls back now, and whenever the event or a setting changes. @param {() => void} draw */
export function onEventChange(draw) {
  listeners.push(draw);
  onSettingsChange(draw);
  draw();
}

/** @param {() => void} boardsChanged */
export function connect(boardsChanged) {
  connection = new Connection(`${path}/socket?show=boards`, {
    message(message) {
      trouble.textContent = message.type === "refusal" ? worded(message.wording) : "";
      if (message.type === "event") adopt(message);
      if (message.type === "boards") {
        live.boards = message.boards;
        boardsChanged();
      }
      if (message.error === "no_such_event") {
        connection?.close();
        if (isDeleting) location.replace("/events");
        else location.reload();
      }
    },
    lost(failures) {
      const cause = navigator.onLine ? _("The server is not answering.") : _("Your connection is down.");
      if (failures > 1 || !navigator.onLine) trouble.textContent = sentences(cause, _("Reconnecting…"));
    },
  });
}

/** For a visitor who has just got their cookie, which the open socket knows nothing of. */
export function reconnect() {
  connection?.reopen();
}

/**
 * Calls one of the event's routes. Resolves to the answer, or to null once `problem` says what went wrong.
 * @param {HTMLElement} problem @param {Parameters<typeof api>[0]} method @param {string} route @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(problem, method, route, body) {
  problem.textContent = "";
  try {
    const answer = await api(method, `${path}${route}`, body);
    if (answer?.standings) adopt(answer);
    return answer ?? {};
  } catch (error) {
    problem.textContent = sentenceFor(error);
    return null;
  }
}

/** The socket may tell of it before the reply does. @param {HTMLElement} problem */
export async function deleteEvent(problem) {
  isDeleting = true;
  isDeleting = Boolean(await ask(problem, "DELETE", ""));
  if (!isDeleting) return;
  connection?.close();
  location.replace("/events");
}

/** A reply and the socket can overtake each other. @param {EventView} event */
function adopt(event) {
  if (event.version < live.event.version) return;
  Object.assign(live, { event, arrived: performance.now() });
  for (const draw of listeners) draw();
}
