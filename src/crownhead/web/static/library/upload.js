/** The form that sends PDN files, one after another, to a new collection or to the page's. */

import { ApiError, sentenceFor, unanswered } from "../base/api.js";
import { find } from "../base/dom.js";
import { becomeGuest } from "../base/guest.js";
import { _ } from "../base/language.js";
import { oneAtATime } from "../base/presses.js";
import { randomKey } from "../base/random-key.js";
import { worded } from "../base/terms.js";

/** @param {(collection: string) => void} done Hears that the files have arrived. They are read after that. */
export function offerUpload(done) {
  const form = find("#upload", HTMLFormElement);
  const dialog = find("#import-games", HTMLDialogElement);
  const files = find("[name=files]", HTMLInputElement, form);
  const name = /** @type {HTMLInputElement | null} */ (form.querySelector("[name=name]"));
  const submit = find(".primary", HTMLElement, form);
  const problem = find("#upload-problem", HTMLElement);
  const progress = find("#upload-progress", HTMLElement);
  /** Once the first file has made the collection, the others go to it, also at a second try. */
  let collection = form.dataset.collection ?? "";
  /** So that a second try after a lost reply makes no second collection. */
  const key = randomKey();
  let hasNews = false;
  let sending = new AbortController();

  /** @param {File} file */
  async function send(file) {
    if (file.size > Number(form.dataset.mostBytes))
      throw new ApiError("too_large", find("#upload-too-large", HTMLTemplateElement).content.textContent ?? "");
    const { value: variant } = find("[name=variant]", HTMLSelectElement, form);
    const query = new URLSearchParams({ file: file.name, ...(variant && { variant }) });
    if (name && !collection) {
      query.set("name", name.value.trim() || name.placeholder);
      query.set("key", key);
    }
    find("label span", HTMLElement, progress).textContent = _("Sending {file}", { file: file.name });
    const bar = Object.assign(find("progress", HTMLProgressElement, progress), { value: 0 });
    await becomeGuest();
    const path = collection ? `/api/collections/${collection}/imports` : "/api/collections";
    collection = (await post(`${path}?${query}`, file, sending.signal, bar)).id;
    hasNews = true;
  }

  async function sendAll() {
    const problems = [];
    sending = new AbortController();
    problem.textContent = "";
    progress.hidden = false;
    for (const file of [...(files.files ?? [])]) {
      try {
        await send(file);
      } catch (error) {
        if (sending.signal.aborted) break;
        problems.push(_("{file}: {problem}", { file: file.name, problem: sentenceFor(error) }));
      }
    }
    if (progress.contains(document.activeElement)) submit.focus();
    progress.hidden = true;
    problem.textContent = problems.join("\n");
    if (problems.length) dialog.showModal();
    else if (hasNews) {
      dialog.close();
      finish();
    }
  }

  /** While a file is on its way, leaving the page would end it. */
  function finish() {
    if (!hasNews || !progress.hidden) return;
    hasNews = false;
    form.reset();
    problem.textContent = "";
    done(collection);
  }

  files.addEventListener("change", () => {
    problem.textContent = "";
    if (name) name.placeholder = files.files?.[0]?.name.replace(/\.\w+$/, "").slice(0, name.maxLength) || _("My games");
  });
  form.addEventListener("submit", oneAtATime(submit, sendAll));
  dialog.addEventListener("close", finish);
  find("button", HTMLElement, progress).addEventListener("click", () => sending.abort());
  addEventListener("beforeunload", (event) => !progress.hidden && event.preventDefault());
}

/**
 * Only XMLHttpRequest tells how much of a body has gone.
 * @param {string} path @param {File} file @param {AbortSignal} signal @param {HTMLProgressElement} bar
 * @returns {Promise<{id: string}>}
 */
function post(path, file, signal, bar) {
  signal.throwIfAborted();
  const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
  request.open("POST", path);
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    bar.value = loaded / (total || 1);
  });
  signal.addEventListener("abort", () => request.abort());
  return new Promise((resolve, reject) => {
    request.addEventListener("loadend", () => {
      const { status, response: answer } = request;
      if (status === 200 && answer) resolve(answer);
      else reject(answer?.wording ? new ApiError(answer.error, worded(answer.wording)) : unanswered());
    });
    request.send(file);
  });
}
