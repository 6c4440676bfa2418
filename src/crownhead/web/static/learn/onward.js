import { find } from "../base/dom.js";
import { _ } from "../base/language.js";
import { oneAtATime } from "../base/presses.js";
import { flush } from "./outbox.js";

/** Makes the page's `data-onward` links wait until its answers are saved, since what comes next depends on them. */
export function leadOnward() {
  const problem = find("#practice-problem", HTMLElement);
  for (const link of document.querySelectorAll("a[data-onward]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const leave = async () => {
      problem.textContent = "";
      if ((await flush()) && navigator.onLine) return link.href;
      problem.textContent = _(
        "The server cannot be reached just now. Your answers are kept, so try again in a moment.",
      );
    };
    link.addEventListener("click", oneAtATime(link, leave));
  }
  addEventListener("online", () => problem.replaceChildren());
}

/** Whether the visitor has come on from this part of the site, so that the board should keep the focus. */
export function followsAnother() {
  return document.referrer.startsWith(`${location.origin}/${location.pathname.split("/")[1]}`);
}
