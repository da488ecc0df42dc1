// What any page may use. Every page works without it, and it knows no rules.
// A form marked data-send is sent by fetch, and <main> is patched with the answer.
// Other scripts do the same with `load` and `update`. These events reach the window:
//
//   move:sending   { submitter }             The button has been pressed, and the move is on its way.
//   move:failed                              No answer came, so the move may or may not be made.
//   page:updating  { cause, page, waitFor }  `waitFor(promise)` delays the patch.
//   page:updated   { cause, page }           `cause` is "move", "action" or "poll". `page` is the answer.
import { patch, snapshot } from "./patch.js";
import { tabStorage } from "./storage.js";

const PAUSE_MS = 400;
const SLOW_DOUBLE_PRESS_MS = 750;
const TIMEOUT_MS = 15000;
const FAILED =
  "The server did not take that move, or its answer was lost. Try again: it cannot roll twice.";
const root = document.documentElement;
const randomWords = crypto.getRandomValues(new Uint32Array(3));
const randomPhrase = Array.from(randomWords, (word) => word.toString(36)).join("-");
let pauseTimer;

export const $ = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

export function say(text) {
  $("#news").textContent = text;
}

// Where one of these is missing, the plain form takes over.
export const canSend = [window.fetch, AbortSignal.timeout, window.SubmitEvent].every(Boolean);

// True from the sending of a move, or the arrival of a poll's page, until the page is patched.
export const isBusy = () => root.classList.contains("busy");

// One press is one move, so no move is sent just after something new has appeared.
// A button marked data-urgent is let through.
export function pause(milliseconds = PAUSE_MS) {
  clearTimeout(pauseTimer);
  root.classList.add("paused");
  pauseTimer = setTimeout(() => root.classList.remove("paused", "arriving"), milliseconds);
}

// Resolves to the page at an address, or to null for "204 No Content".
export async function load(address, options) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 204) return null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (response.status >= 500 || !$("#news", page)) throw new Error(response.statusText);
  const version = (within) => $("#page-script", within).getAttribute("src");
  if (version(page) !== version(document)) {
    // The server has been upgraded, and these scripts may not suit its pages.
    location.replace(location.pathname + location.search);
    return new Promise(() => {});
  }
  await fetchStyles(page);
  return page;
}

// The next page may have other styles. They are fetched first, and apply only once it is shown.
const stylesOf = (page) => $("[rel=stylesheet]", page).getAttribute("href");

function fetchStyles(page) {
  if ($(`link[href="${stylesOf(page)}"]`)) return null;
  const link = $("[rel=stylesheet]", page).cloneNode();
  return new Promise((resolve) => {
    document.head.append(
      Object.assign(link, { media: "not all", onload: resolve, onerror: resolve }),
    );
  });
}

function useStyles(page) {
  for (const link of all("[rel=stylesheet]")) {
    const media = link.getAttribute("href") === stylesOf(page) ? "" : "not all";
    if (link.media !== media) link.media = media;
  }
}

async function send(form, submitter) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  root.classList.add("busy");
  emit("move:sending", { submitter }, form);
  const sent = snapshot(form);
  const options = { method: "POST", body, headers: { Prefer: "return=representation" } };
  const page = await load(address, options).catch(() => null);
  if (page) {
    await update(page, "move", sent);
  } else {
    root.classList.remove("busy");
    showFailure(form, FAILED);
    emit("move:failed", {}, form);
  }
  pause();
}

export async function update(page, cause, sent) {
  root.classList.add("busy");
  const delays = [];
  emit("page:updating", { cause, page, waitFor: (promise) => delays.push(promise) });
  await Promise.allSettled(delays);
  revealScripted(page);
  // The status region speaks the news, so the focused control must not repeat it.
  for (const element of all("[aria-describedby~=news]", page)) dropDescription(element, "news");

  const focused = document.activeElement;
  patch($("main"), $("main", page), sent);
  useStyles(page);
  document.title = page.title;
  root.classList.remove("busy");
  fillPhrase();
  restoreFocus(focused, cause);
  if (cause === "move") {
    $(".alert")?.scrollIntoView({ block: "nearest" });
    say($("#news", page).textContent.trim());
  }
  emit("page:updated", { cause, page });
}

// The focus stays where it was, unless that has gone or a refused field needs it.
function restoreFocus(focused, cause) {
  const refused = cause === "move" && $(".alert") && $("[autofocus]");
  if (refused) refused.closest("details")?.setAttribute("open", "");
  const same = focused.isConnected ? focused : document.getElementById(focused.id);
  (refused || same)?.focus({ preventScroll: true });
  const isLost = document.activeElement === document.body;
  if (isLost && (cause === "move" || focused !== document.body)) {
    $("[autofocus]")?.focus({ preventScroll: true });
  }
}

export function emit(type, detail, target = window) {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}

// The alert goes into the form's data-alerts element, if it has one.
export function showFailure(form, text) {
  clearAlerts();
  const alert = document.createElement("p");
  Object.assign(alert, { className: "alert", textContent: text }).setAttribute("role", "alert");
  ($("[data-alerts]", form) ?? form).prepend(alert);
  alert.scrollIntoView({ block: "nearest" });
}

export function clearAlerts() {
  for (const message of all("form .alert, form .notice")) message.remove();
  for (const field of all("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    dropDescription(field, `${field.id}-error`);
  }
}

function dropDescription(element, id) {
  const ids = element.getAttribute("aria-describedby")?.split(" ") ?? [];
  element.setAttribute("aria-describedby", ids.filter((other) => other !== id).join(" "));
}

function revealScripted(page) {
  for (const element of all("[data-scripted]", page)) element.hidden = false;
}

const phraseKey = `${location.pathname} phrase`;

function fillPhrase() {
  const field = $("#phrase");
  if (field && !field.value && !$(".alert"))
    field.value = tabStorage.get(phraseKey) ?? randomPhrase;
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard API, only the older command.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = "Copied";
  say("Copied");
}

// The second press of the button that led to a page may land on one of its links.
function arrive() {
  root.classList.add("arriving");
  pause(Math.max(PAUSE_MS, SLOW_DOUBLE_PRESS_MS - performance.now()));
}

// A button marked data-urgent ignores the pause. While a page is on its way, its press is kept.
function guardMove(event) {
  const isUrgent = event.submitter?.matches("[data-urgent]");
  const isPaused = root.classList.contains("paused") && !isUrgent;
  if (event.target.method !== "post" || !(isPaused || isBusy())) return;
  if (isUrgent) {
    const press = () => event.submitter.isConnected && event.submitter.click();
    addEventListener("page:updated", press, { once: true });
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("submit", guardMove, { capture: true });
addEventListener("submit", (event) => {
  if (!canSend || event.defaultPrevented || !event.target.matches("[data-send]")) return;
  event.preventDefault();
  send(event.target, event.submitter);
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});
addEventListener("click", (event) => {
  if (event.target.closest(".arriving main a")) event.preventDefault();
  if (event.target.matches("[data-copy]")) copy(event.target);
});
addEventListener("input", ({ target }) => {
  if (target.id === "phrase") tabStorage.set(phraseKey, target.value);
});
// The random phrase is selected, so that typing replaces it.
for (const type of ["focusin", "click", "beforeinput"]) {
  addEventListener(type, ({ target }) => target.value === randomPhrase && target.select());
}
addEventListener("pageshow", (event) => event.persisted && arrive());

root.classList.add("scripted");
arrive();
revealScripted(document);
fillPhrase();
