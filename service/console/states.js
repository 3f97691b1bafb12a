// What a part of the page shows while it waits, when it is empty, and when a request fails.

import { button, fill, h } from "./dom.js";

const NOTICE_MILLISECONDS = 8000;

const newest = new WeakMap();
let noticeTimer;

/** Fill an element with what `draw` gives, or with its problem. A later call overrules this one. */
export async function load(element, draw) {
  const turn = Symbol();
  newest.set(element, turn);
  element.setAttribute("aria-busy", "true");
  const content = await draw().catch((error) =>
    problem(error, mayPass(error) && button("Try again", () => load(element, draw))),
  );
  if (newest.get(element) !== turn) return;
  const hadFocus = element.contains(document.activeElement);
  fill(element, content).removeAttribute("aria-busy");
  if (hadFocus) {
    element.tabIndex = -1; // The keyboard would otherwise start again from the top of the page.
    element.focus({ preventScroll: true });
  }
}

/** The element, which fills itself. */
export function loading(element, draw) {
  load(element, draw);
  return element;
}

export function problem(error, remedy) {
  if (error.status === undefined) reportError(error); // The console's own fault.
  return h("div.problem", { role: "alert" }, h("p.sentence", error.message), remedy);
}

export const empty = (title, ...advice) => h("div.empty", h("h2", title), advice);

/** Say something in passing. */
export function announce(...words) {
  const notice = fill(document.getElementById("notice"), words);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(notice), NOTICE_MILLISECONDS);
}

const mayPass = ({ status }) => status === 0 || status === 429 || status >= 500;
