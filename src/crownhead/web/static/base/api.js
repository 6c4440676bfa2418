/** Calls to the server. Every failure becomes an ApiError whose message can be shown to a player. */

import { _ } from "./language.js";
import { worded } from "./terms.js";

const PASSING = ["unreachable", "database_unavailable", "stopping", "too_many_messages", "too_many_uploads"];

export class ApiError extends Error {
  /** @param {string} code @param {string} message @param {number[]} [squares] */
  constructor(code, message, squares = []) {
    super(message);
    this.code = code;
    this.squares = squares;
    /** Nothing is wrong with the request, which can be sent again in a moment. */
    this.willPass = PASSING.includes(code);
  }
}

/**
 * A Blob is sent as it is, and any other body as JSON. PDN and SVG come back as text.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method @param {string} path @param {unknown} [body]
 * @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function api(method, path, body, signal) {
  const json = () => ({ body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
  const content = body === undefined || body instanceof Blob ? { body } : json();
  const response = await fetch(path, { method, signal, ...content }).catch(() => null);
  if (response?.headers.has("Crownhead-Signed-Out")) await import("./signed-out.js");
  const isText = response?.ok && /pdn|svg/.test(response.headers.get("Content-Type") ?? "");
  const answer = await (isText ? response?.text() : response?.json())?.catch(() => null);
  signal?.throwIfAborted();
  if (response?.ok) return answer;
  if (answer?.wording) throw new ApiError(answer.error, worded(answer.wording), answer.squares);
  throw unanswered();
}

/** The error for a call that got no answer from the server itself. */
export function unanswered() {
  return new ApiError(
    "unreachable",
    navigator.onLine
      ? _("The server is not answering. Try again in a moment.")
      : _("You are offline. Check your connection and try again."),
  );
}

/** The sentence for a failed call. Any other error is a bug, and is thrown on. @param {unknown} error */
export function sentenceFor(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** A page as the server draws it now, or null if it cannot be had. @param {string} path */
export async function fetchPage(path) {
  const html = await fetch(path)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  return html === null ? null : new DOMParser().parseFromString(html, "text/html");
}

/** @param {string} path */
export function openSocket(path) {
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}`);
}
