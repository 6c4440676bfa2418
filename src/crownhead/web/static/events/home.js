/** The way into events: finding one by its code, creating one, and the visitor's own. */

import { api, sentenceFor } from "../base/api.js";
import { element, find } from "../base/dom.js";
import { becomeGuest } from "../base/guest.js";
import { _, facts, locale } from "../base/language.js";
import { selectLastGame } from "../base/last-game.js";
import { oneAtATime } from "../base/presses.js";
import { randomKey } from "../base/random-key.js";
import { controlName } from "../play/clocks.js";
import { nameNode, playerCount, stageOf } from "./words.js";

/** @typedef {import("./view.js").Progress & {organiser: boolean, players: number, created: number}} Listed */

const finding = find("#find", HTMLFormElement);
const creating = find("#create", HTMLFormElement);
const own = find("#own", HTMLElement);
const again = find("button", HTMLElement, own);
const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });

/** By request, so that sending one again after a lost reply makes no second event. @type {Map<string, string>} */
const keys = new Map();

/** Fields that do not apply are disabled, and so are left out. */
function chosen() {
  return /** @type {Record<string, string | undefined>} */ (Object.fromEntries(new FormData(creating)));
}

function chosenClock() {
  const { clock = "", minutes, increment } = chosen();
  if (clock.endsWith("s")) return { per_move: Number.parseInt(clock, 10) };
  const [base, added] = (clock === "other" ? [minutes, increment] : clock.split("+")).map(Number);
  return { base: base * 60, increment: added };
}

function showChoices() {
  const choices = chosen();
  for (const part of creating.querySelectorAll("[data-if]")) {
    const [name, value] = (part.getAttribute("data-if") ?? "").split("=");
    part.toggleAttribute("hidden", choices[name] !== value);
    for (const input of part.querySelectorAll("input")) input.disabled = choices[name] !== value;
  }
  const clock = chosenClock();
  find("#clock-note", HTMLElement).textContent = clock.per_move ? "" : controlName(clock);
}

async function create() {
  const { name, format, rounds, variant, pause, opening = "free", rated } = chosen();
  const request = {
    ...{ name, format, variant, clock: chosenClock(), rated: Boolean(rated) },
    ...(rounds && { rounds: Number(rounds) }),
    ...(pause && { pause: Number(pause) }),
    ...(opening !== "free" && { ballot: true, deck: opening }),
  };
  const key = keys.get(JSON.stringify(request)) ?? randomKey();
  keys.set(JSON.stringify(request), key);
  await becomeGuest();
  return api("POST", "/api/events", { ...request, key });
}

/** @param {HTMLFormElement} form @param {() => Promise<{id: string}>} reach */
function leadToEvent(form, reach) {
  const problem = find(".problem", HTMLElement, form);
  const go = async () => {
    problem.textContent = "";
    try {
      return `/events/${(await reach()).id}`;
    } catch (error) {
      problem.textContent = sentenceFor(error);
    }
  };
  form.addEventListener("submit", oneAtATime(find("button", HTMLElement, form), go));
  form.addEventListener("input", () => problem.replaceChildren());
}

/** @param {Listed} event */
function eventCard(event) {
  const about = facts(event.organiser && _("You organise it"), playerCount(event.players), day.format(event.created));
  const stage = element("span", { class: event.status === "finished" ? "badge" : "badge good" }, stageOf(event));
  const parts = [nameNode(event.name), stage, element("span", { class: "muted" }, about)];
  return element("li", {}, element("a", { class: "card", href: `/events/${event.id}` }, ...parts));
}

async function showOwnEvents() {
  const problem = find(".problem", HTMLElement, own);
  try {
    const { events } = await api("GET", "/api/events");
    find("ul", HTMLElement, own).replaceChildren(...events.map(eventCard));
    problem.textContent = "";
    own.hidden = events.length === 0;
  } catch (error) {
    problem.textContent = sentenceFor(error);
    own.hidden = false;
  }
  again.hidden = !problem.textContent;
}

leadToEvent(finding, () => api("POST", "/api/events/find", { code: find("input", HTMLInputElement, finding).value }));
leadToEvent(creating, create);
creating.addEventListener("input", showChoices);
again.addEventListener("click", showOwnEvents);
addEventListener("online", showOwnEvents);
addEventListener("pagehide", () => keys.clear());
// The browser may have put earlier choices back into the form by now.
addEventListener("pageshow", () => {
  showChoices();
  showOwnEvents();
});
selectLastGame(find("#event-variant", HTMLSelectElement));
showChoices();
