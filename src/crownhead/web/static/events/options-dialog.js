/** Where the organiser changes the plan, adds players by name, and ends or deletes the event. */

import { confirmed } from "../base/confirm.js";
import { find } from "../base/dom.js";
import { _, counted } from "../base/language.js";
import { oneAtATime } from "../base/presses.js";
import { ask, deleteEvent, live } from "./live.js";

const dialog = find("#options", HTMLDialogElement);
const form = find("form.stack", HTMLFormElement, dialog);
const problem = find(".problem", HTMLElement, dialog);
const name = find("#option-name", HTMLInputElement);
const rounds = find("#option-rounds", HTMLInputElement);
const pause = find("#option-pause", HTMLSelectElement);
const isOpen = find("[name=open]", HTMLInputElement, form);
const end = find("#end-event", HTMLElement);
const remove = find("#delete-event", HTMLElement);

const adding = find("#add-players", HTMLDialogElement);
const addForm = find("form.stack", HTMLFormElement, adding);

/** A field follows its default only until something is typed, so what was not saved stays. */
function open() {
  const { event } = live;
  name.defaultValue = event.name;
  Object.assign(rounds, { defaultValue: event.most_rounds, min: Math.max(1, event.round) });
  isOpen.defaultChecked = event.open;
  pause.value = String(event.pause ?? "");
  if (event.pause && !pause.value) {
    const label = counted("By itself, after {count} second", "By itself, after {count} seconds", event.pause);
    pause.add(new Option(label, String(event.pause), false, true));
  }
  end.hidden = event.round === 0 || event.round === event.rounds;
  end.textContent = event.status === "playing" ? _("End after this round") : _("End now");
  problem.textContent = "";
  dialog.showModal();
}

/** @param {object} change */
async function send(change) {
  if (!(await ask(problem, "PUT", "", change))) return;
  form.reset();
  dialog.close();
}

function save() {
  const plan = { name: name.value, rounds: rounds.valueAsNumber, pause: Number(pause.value) || null };
  return send({ ...plan, open: isOpen.checked });
}

async function askToDelete() {
  const question = {
    title: _("Delete this event?"),
    text: _("Its standings will be gone for good, for everybody. Players keep their own games."),
    action: _("Delete"),
  };
  if (await confirmed(question)) await deleteEvent(problem);
}

async function addPlayers() {
  const names = find("textarea", HTMLTextAreaElement, adding)
    .value.split("\n")
    .filter((line) => line.trim());
  if (names.length && !(await ask(find(".problem", HTMLElement, adding), "POST", "/players", { names }))) return;
  addForm.reset();
  adding.close();
}

find("#open-options", HTMLElement).addEventListener("click", open);
form.addEventListener("submit", oneAtATime(find("button", HTMLElement, form), save));
end.addEventListener(
  "click",
  oneAtATime(end, () => send({ rounds: live.event.round })),
);
remove.addEventListener("click", oneAtATime(remove, askToDelete));
addForm.addEventListener("submit", oneAtATime(find("button", HTMLElement, addForm), addPlayers));
