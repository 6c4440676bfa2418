/** Keeps the download links in step with the form at once, and the previews as soon as the server has drawn them. */

import { fetchPage } from "../base/api.js";
import { find } from "../base/dom.js";
import { selectLastGame } from "../base/last-game.js";
import { prefersLetter } from "./paper.js";

/** The links are never replaced, since one may be under a finger. */
const DRAWN = "#printouts .printout > :not(a)";

const form = find("#print-options", HTMLFormElement);
const links = [...find("#printouts", HTMLElement).querySelectorAll("a")];
let latest = "";

function query() {
  return String(new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)])));
}

function updateLinks() {
  for (const link of links) link.search = query();
}

async function refresh() {
  if (!form.checkValidity()) return;
  updateLinks();
  const search = query();
  const address = `/print?${search}`;
  latest = address;
  const page = await fetchPage(address);
  if (address !== latest) return;
  find("#print-offline", HTMLElement).hidden = page !== null;
  if (!page) return;
  const fresh = page.querySelectorAll(DRAWN);
  for (const [index, part] of document.querySelectorAll(DRAWN).entries()) part.replaceWith(fresh[index]);
  for (const id of ["#batch", "#batch-help"]) {
    find(id, HTMLElement).replaceChildren(...find(id, HTMLElement, page).childNodes);
  }
  find("#batch", HTMLSelectElement).value = new URLSearchParams(search).get("batch") ?? "";
  history.replaceState(null, "", address);
}

form.addEventListener("input", refresh);
form.addEventListener("change", () => form.reportValidity());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
for (const link of links) {
  link.dataset.once = "";
  // Back and reload refill the form without an event.
  link.addEventListener("click", (event) => (form.reportValidity() ? updateLinks() : event.preventDefault()));
}

// What the address leaves open follows the visitor.
const named = new URLSearchParams(location.search);
const takesLetter = prefersLetter && !named.has("paper");
const takesLastGame = !named.has("variant") && selectLastGame(find("#variant", HTMLSelectElement));
if (takesLetter) find("[name=paper][value=letter]", HTMLInputElement).checked = true;
if (takesLetter || takesLastGame) refresh();
